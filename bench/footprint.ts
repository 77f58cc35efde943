import assert from 'node:assert';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { sender } from './handoffs.ts';
import { httpLine, type Line, openSocket, saturate, times } from './load.ts';
import { figure, median, percentile, progress, table, verdict } from './report.ts';
import { settle, startWarroom, usageOf } from './servers.ts';
import { CONNECTIONS, handoffInput, handoffRequests, MEMBERS, random } from './workload.ts';

/** What a swarm costs while it just runs: memory, processor, disk, and the delay of an alarm. */

const call = (name: string, input: string): string => {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
  return `{"query":"mutation($input: ${type}!) { ${name}(input: $input) { position } }","variables":{"input":${input}}}`;
};

async function accepted(line: Line, token: string, body: string): Promise<string> {
  const reply = await line.ask(token, body);
  assert.match(reply, /"position":\d/);
  return reply;
}

/** Starts a step at a steady rate, spread over the lines, for a time. */
async function paced(
  lines: Line[],
  perSecond: number,
  durationMs: number,
  step: (line: Line, count: number) => Promise<unknown>,
): Promise<number> {
  const start = performance.now();
  let count = 0;
  await Promise.all(
    lines.map(async (line) => {
      for (let mine = count++; (mine * 1000) / perSecond < durationMs; mine = count++) {
        const early = start + (mine * 1000) / perSecond - performance.now();
        if (early > 0) await sleep(early);
        await step(line, mine);
      }
    }),
  );
  return count - lines.length;
}

/** The pages in use in all of a data folder's databases, whether they are in the file yet or in its journal. */
function bytesIn(folder: string): number {
  const sizes = readdirSync(folder).map((name) => {
    if (!name.endsWith('.db')) return /-(wal|shm)$/.test(name) ? 0 : statSync(join(folder, name)).size;
    const database = new Database(join(folder, name), { readonly: true });
    const bytes =
      Number(database.pragma('page_count', { simple: true })) * Number(database.pragma('page_size', { simple: true }));
    database.close();
    return bytes;
  });
  return sizes.reduce((sum, size) => sum + size, 0);
}

export async function benchHeartbeats(): Promise<void> {
  const [agents, durationMs] = [9999, 60_000];
  const server = await startWarroom(agents);
  const lines = await times(CONNECTIONS, () => httpLine(server.url));
  try {
    const beat = (line: Line, count: number) => accepted(line, server.tokens[count % agents], call('heartbeat', '{}'));
    await paced(lines, agents / 10, 10_000, beat);
    const before = usageOf(server.child.pid);
    await paced(lines, agents / 10, durationMs, beat);
    const after = usageOf(server.child.pid);
    const cores = (after.cpuMs - before.cpuMs) / durationMs;

    // Enough beats to take in several snapshots.
    await settle(server.url);
    const bytesBefore = bytesIn(server.data);
    const beats = await paced(lines, 100_000, 3000, beat);
    await settle(server.url);
    const bytes = (bytesIn(server.data) - bytesBefore) / beats;
    table(
      `${figure(agents)} agents beating every 10 s`,
      ['measure', 'result', 'target'],
      [
        ['resident memory', `${figure(after.megabytes)} MB`, `500: ${verdict(after.megabytes <= 500)}`],
        ['processor, all threads', `${figure(cores, 2)} of a core`, `0.33: ${verdict(cores <= 1 / 3)}`],
        [
          `disk for each of ${figure(beats)} beats, with index and snapshots`,
          `${figure(bytes)} bytes`,
          `300: ${verdict(bytes <= 300)}`,
        ],
      ],
    );
  } finally {
    for (const line of lines) line.close();
    await server.stop('SIGKILL');
  }
}

export async function benchSoak(): Promise<void> {
  const minutes = Number(process.env.BENCH_MINUTES ?? 10);
  const server = await startWarroom(MEMBERS);
  const lines = await times(CONNECTIONS, () => httpLine(server.url));
  const cycle = async (line: Line): Promise<number> => {
    const from = Math.floor(random() * MEMBERS);
    const input = handoffInput(from);
    const [, position] =
      /"position":(\d+)/.exec(await accepted(line, server.tokens[from], call('handoffSend', input))) ?? [];
    const [, to, task] = /"to":"agent-(\d+)","taskIds":\["(.*?)"/.exec(input) ?? [];
    await accepted(line, server.tokens[Number(to)], call('handoffAccept', `{"id":"h${position}"}`));
    await accepted(line, server.tokens[Number(to)], call('taskComplete', `{"id":"${task}"}`));
    return 1;
  };
  try {
    const rows: string[][] = [];
    for (let minute = 1; minute <= minutes; minute++) {
      const rate = await saturate(lines, 60_000, cycle);
      rows.push([`${minute}`, figure(rate), `${figure(usageOf(server.child.pid).megabytes)} MB`]);
      progress(rows.at(-1)?.join(', ') ?? '');
    }
    table(
      'Handoffs that are accepted and completed, as fast as they go',
      ['minute', 'handoffs a second', 'resident memory'],
      rows,
    );
  } finally {
    for (const line of lines) line.close();
    await server.stop('SIGKILL');
  }
}

export async function benchAlerts(): Promise<void> {
  const server = await startWarroom(MEMBERS);
  try {
    const flatOut = sender('handoffs', server);
    await flatOut.run(3000);
    const top = await flatOut.run(3000);
    await settle(server.url);

    const socket = await openSocket(server.url, server.operator.token);
    const query = 'subscription { warRoom { type data } }';
    socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }));
    const delays: number[] = [];
    socket.on('message', (message) => {
      const { type, data } = JSON.parse(String(message)).payload.data.warRoom;
      if (type === 'RedAlertRaised') delays.push(performance.now() - Number(data.found));
    });
    const [lines, alarms] = [
      await times(CONNECTIONS, () => httpLine(server.url)),
      await times(8, () => httpLine(server.url)),
    ];
    const request = handoffRequests(1);
    const [, raised] = await Promise.all([
      paced(lines, top / 2, 20_000, (line, count) =>
        accepted(line, server.tokens[count % MEMBERS], request(count % MEMBERS)),
      ),
      paced(alarms, 50, 20_000, (line, count) =>
        accepted(line, server.tokens[count % MEMBERS], call('redAlertRaise', `{"found":"${performance.now()}"}`)),
      ),
    ]);
    await sleep(1000);
    assert.equal(delays.length, raised, 'A red alert did not arrive.');
    const p99 = percentile(delays, 0.99);
    table(
      'From raising a red alert to its arrival, at half the top rate',
      ['handoffs a second', 'alerts', 'median', '99th percentile', 'target'],
      [
        [
          figure(top / 2),
          figure(raised),
          `${figure(median(delays), 1)} ms`,
          `${figure(p99, 1)} ms`,
          `100: ${verdict(p99 <= 100)}`,
        ],
      ],
    );
    socket.terminate();
    for (const line of [...lines, ...alarms]) line.close();
  } finally {
    await server.stop('SIGKILL');
  }
}
