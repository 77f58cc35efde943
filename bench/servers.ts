import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { ADMIN_TOKEN, client, createSwarm, serve, tempFolder } from '../test/support/server.ts';
import { httpLine, type Line, saturate, times } from './load.ts';
import { timed } from './report.ts';
import { agentName, CONNECTIONS, charter } from './workload.ts';

/** The servers under test, each in a process of its own. */

export async function startBaseline(name: 'yoga' | 'a2a') {
  const folder = tempFolder();
  const script = fileURLToPath(new URL(`baselines/${name}.ts`, import.meta.url));
  const child = spawn(process.execPath, ['--import', 'tsx', script, folder], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const [port] = await once(child.stdout, 'data');
  const stop = async (): Promise<void> => {
    child.kill();
    await once(child, 'exit');
    rmSync(folder, { recursive: true });
  };
  return { url: `http://127.0.0.1:${String(port).trim()}`, child, stop };
}

/** `warroom serve` with its defaults, and one swarm whose agents have booted. */
export async function startWarroom(agents: number, more: object = {}) {
  const server = await serve();
  const members = await createSwarm(server.url, charter(agents, 'bench', more), { boot: false });
  const tokens = Array.from({ length: agents }, (_, index): string => members[agentName(index)].token);
  await inParallel(tokens, (token) => client(server.url, token).call('boot'));
  return { ...server, tokens, operator: members.operator };
}

async function inParallel<Item>(
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  const queue = items.entries();
  await Promise.all(
    Array.from({ length: 32 }, async () => {
      for (const [index, item] of queue) await work(item, index);
    }),
  );
}

/** How many events a server has yet to index, in all its swarms. */
async function indexLag(url: string): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } })).text();
  const lags = Array.from(metrics.matchAll(/^warroom_index_lag\{.*\} (\d+)$/gm), ([, events]) => Number(events));
  assert.notEqual(lags.length, 0, 'The server reports no lag.');
  return lags.reduce((sum, events) => sum + events);
}

/** Waits for a server's background work, and gives how long that took. */
export const settle = (url: string): Promise<number> =>
  timed(async () => {
    while ((await indexLag(url)) > 0) await sleep(50);
  });

/** How long a rate is measured for. */
export const SECONDS = Number(process.env.BENCH_SECONDS ?? 20);
const LEAD_IN_MS = 10_000;

/**
 * How many steps a second a server keeps up. Indexing is part of the work, so steps are taken off for as far as the
 * index fell behind meanwhile.
 */
export async function lastingRate(
  url: string,
  eventsPerStep: number,
  step: (line: Line) => Promise<number>,
): Promise<number> {
  const lines = await times(CONNECTIONS, () => httpLine(url));
  try {
    await saturate(lines, LEAD_IN_MS, step);
    const lagBefore = await indexLag(url);
    const rate = await saturate(lines, SECONDS * 1000, step);
    return rate - Math.max(0, (await indexLag(url)) - lagBefore) / eventsPerStep / SECONDS;
  } finally {
    for (const line of lines) line.close();
  }
}

/** A process's resident memory and processor time, from Linux's /proc. */
export function usageOf(pid: number | undefined): { megabytes: number; cpuMs: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').map(Number) ?? [];
  const kilobytes = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return { megabytes: Number(kilobytes) / 1024, cpuMs: ((fields[11] ?? 0) + (fields[12] ?? 0)) * 10 };
}
