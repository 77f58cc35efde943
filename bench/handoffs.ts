import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { LogFile } from '../src/stores/sqlite/log-file.ts';
import { httpLine, type Line, saturate, times } from './load.ts';
import { figure, median, progress, spread, table, verdict } from './report.ts';
import { lastingRate, SECONDS, startBaseline, startWarroom } from './servers.ts';
import { CONNECTIONS, handoffInput, MEMBERS, mutation, nextSummary, random } from './workload.ts';

/** Governed, durable handoffs under a load that lasts, beside servers that do less. Each is newly started for its turn. */

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const WARM_UP_MS = 5000;

/** Sends one handoff, and gives its position if it was accepted. */
async function sendHandoff(line: Line, tokens: string[]): Promise<number> {
  const from = Math.floor(random() * MEMBERS);
  const reply = await line.ask(tokens[from] ?? 'none', mutation('handoffSend', handoffInput(from), 'handoff { id }'));
  return Number(/"handoff":\{"id":"h(\d+)"/.exec(reply)?.[1] ?? 0);
}

/** Only accepted handoffs count, and each is then looked up in the log. */
export async function handoffRate(server: { url: string; data: string }, tokens: string[]): Promise<number> {
  const positions: number[] = [];
  const rate = await lastingRate(server.url, 1, async (line) => {
    const position = await sendHandoff(line, tokens);
    if (position > 0) positions.push(position);
    return Math.sign(position);
  });
  const log = new LogFile(join(server.data, 'log.db'));
  assert.equal(new Set(positions).size, positions.length, 'Two handoffs were given one position.');
  for (const position of positions)
    assert.equal(log.record('bench', position)?.type, 'HandoffSent', `Handoff h${position} is not in the log.`);
  log.close();
  return rate;
}

async function warroomRate(): Promise<number> {
  const server = await startWarroom(MEMBERS);
  return handoffRate(server, server.tokens).finally(() => server.stop('SIGKILL'));
}

const BASELINES = {
  yoga: {
    title: 'stock GraphQL Yoga, doing nothing',
    floor: 1.5,
    connect: (url: string) => httpLine(url),
    send: async (line: Line) => Math.sign(await sendHandoff(line, [])),
  },
  a2a: {
    title: 'the A2A SDK, with its SQLite task store',
    floor: 6,
    connect: (url: string) => httpLine(url, '/', 'a2a-version: 1.0\r\n'),
    async send(line: Line) {
      const message = `{"messageId":"${randomUUID()}","role":"ROLE_USER","parts":[{"text":${nextSummary()}}]}`;
      const request = `{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"message":${message}}}`;
      assert.match(await line.ask('none', request), /TASK_STATE_COMPLETED/);
      return 1;
    },
  },
};

async function baselineRate(name: keyof typeof BASELINES): Promise<number> {
  const { connect, send } = BASELINES[name];
  const server = await startBaseline(name);
  const lines = await times(CONNECTIONS, () => connect(server.url));
  try {
    await saturate(lines, WARM_UP_MS, send);
    return await saturate(lines, SECONDS * 1000, send);
  } finally {
    for (const line of lines) line.close();
    await server.stop();
  }
}

export async function benchHandoffs(): Promise<void> {
  const rounds = [];
  for (let round = 1; round <= ROUNDS; round++) {
    rounds.push({ yoga: await baselineRate('yoga'), warroom: await warroomRate(), a2a: await baselineRate('a2a') });
    progress(JSON.stringify(rounds.at(-1), (_, value) => (typeof value === 'number' ? Math.round(value) : value)));
  }
  const rateOf = (name: string): string => figure(median(rounds.map((round) => round[name])));
  table(
    'Handoffs',
    ['Warroom, a second', 'baseline', 'a second', 'ratio', 'floor'],
    Object.entries(BASELINES).map(([name, { title, floor }]) => {
      const ratios = rounds.map((round) => round.warroom / round[name]);
      return [
        rateOf('warroom'),
        title,
        rateOf(name),
        spread(ratios, 2),
        `${floor}: ${verdict(median(ratios) >= floor)}`,
      ];
    }),
  );
}
