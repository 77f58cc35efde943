import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { LogFile } from '../src/stores/sqlite/log-file.ts';
import { httpLine, type Line, saturate, socketLine, times } from './load.ts';
import { figure, median, spread, table, verdict } from './report.ts';
import { type Contender, interleave, ratios, type Tally } from './rounds.ts';
import { settle, startBaseline, startWarroom } from './servers.ts';
import { CONNECTIONS, handoffRequests, MEMBERS, nextSummary, random } from './workload.ts';

/** Governed, durable handoffs, beside servers that do less. */

interface Target {
  url: string;
  tokens: string[];
}

export const WAYS = [
  { name: 'one handoff per HTTP request' },
  { name: 'handoffs over graphql-ws', socket: true },
  { name: 'handoffs, 20 to a request', perRequest: 20 },
];

const ACCEPTED = /"handoff":\{"id":"h(\d+)"/g;

/** Sends handoffs, and notes the position of each that is accepted. Only those count. */
export function sender(
  name: string,
  { url, tokens }: Target,
  { perRequest = 1, socket = false } = {},
): Contender & { accepted: number[] } {
  const request = handoffRequests(perRequest);
  const accepted: number[] = [];
  let turn = 0;
  return {
    name,
    accepted,
    async run(durationMs) {
      // A socket is one member's, so the senders change from round to round.
      const owners = Array.from({ length: CONNECTIONS }, () => turn++ % MEMBERS);
      const lines = await times(CONNECTIONS, (index) =>
        socket ? socketLine(url, tokens[owners[index] ?? 0] ?? '') : httpLine(url),
      );
      const rate = await saturate(lines, durationMs, async (line, index) => {
        const from = socket ? (owners[index] ?? 0) : Math.floor(random() * MEMBERS);
        const found = [...(await line.ask(tokens[from] ?? 'none', request(from))).matchAll(ACCEPTED)];
        for (const [, position] of found) accepted.push(Number(position));
        return found.length;
      });
      for (const line of lines) line.close();
      return rate;
    },
  };
}

function a2aSender(url: string): Contender {
  const send = async (line: Line): Promise<number> => {
    const message = `{"messageId":"${randomUUID()}","role":"ROLE_USER","parts":[{"text":${nextSummary()}}]}`;
    const reply = await line.ask(
      'none',
      `{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"message":${message}}}`,
    );
    assert.match(reply, /TASK_STATE_COMPLETED/);
    return 1;
  };
  return {
    name: 'A2A SDK with its SQLite task store',
    async run(durationMs) {
      const lines = await times(CONNECTIONS, () => httpLine(url, '/', 'a2a-version: 1.0\r\n'));
      const rate = await saturate(lines, durationMs, send);
      for (const line of lines) line.close();
      return rate;
    },
  };
}

const WARM_UP_MS = 3000;

/** Once a process has been idle, V8 collects what Yoga's optimised code relies on, and it is slower for good. This one never is. */
function freshYoga(): Contender & { stop(): Promise<void> } {
  let server: Awaited<ReturnType<typeof startBaseline>> | undefined;
  const run = (durationMs: number) => sender('', { url: server?.url ?? '', tokens: [] }).run(durationMs);
  const stop = async () => server?.stop();
  return {
    name: 'stock Yoga, in a new process',
    run,
    stop,
    async begin() {
      await stop();
      server = await startBaseline('yoga');
      await run(WARM_UP_MS);
    },
  };
}

export function checkLogged(data: string, swarm: string, positions: number[]): void {
  const log = new LogFile(join(data, 'log.db'));
  assert.equal(new Set(positions).size, positions.length, 'Two handoffs were given one position.');
  for (const position of positions)
    assert.equal(log.record(swarm, position)?.type, 'HandoffSent', `Handoff h${position} is not in the log.`);
  log.close();
}

export async function benchHandoffs(): Promise<void> {
  const baselines = await Promise.all([startBaseline('yoga'), startBaseline('yoga', 'insert'), startBaseline('a2a')]);
  const servers = await times(WAYS.length, () => startWarroom(MEMBERS));
  const fresh = freshYoga();
  try {
    const nothing = sender('stock Yoga, doing nothing', { url: baselines[0].url, tokens: [] });
    const inserting = sender('Yoga with one synced insert', { url: baselines[1].url, tokens: [] });
    const a2a = a2aSender(baselines[2].url);
    const ours = servers.map((server, index) => ({
      ...sender(WAYS[index].name, server, WAYS[index]),
      settle: () => settle(server.url),
    }));
    const [http, socket, batched] = ours;
    const tallies = await interleave([nothing, fresh, http, inserting, a2a, socket, batched]);
    const tally = (contender: Contender) => tallies.get(contender) as Tally;
    for (const [index, { data }] of servers.entries()) checkLogged(data, 'bench', ours[index].accepted);

    const comparisons: [Contender, Contender, number?][] = [
      [http, nothing, 2],
      [http, inserting, 3.5],
      [http, a2a, 6],
      [socket, nothing, 3],
      [batched, nothing, 7],
      [http, fresh],
      [socket, fresh],
      [batched, fresh],
    ];
    table(
      'Handoffs',
      ['work', 'a second', 'baseline', 'a second', 'ratio', 'target', 'index caught up after'],
      comparisons.map(([work, baseline, target]) => {
        const each = ratios(tally(work), tally(baseline));
        const rates = [work, baseline].flatMap((contender) => [contender.name, figure(median(tally(contender).rates))]);
        return [
          ...rates,
          spread(each, 2),
          target === undefined ? '' : `${target}: ${verdict(median(each) >= target)}`,
          `${figure(median(tally(work).settleMs))} ms`,
        ];
      }),
    );
    console.log(
      `\nAll ${figure(ours.reduce((sum, { accepted }) => sum + accepted.length, 0))} accepted handoffs are in the logs.`,
    );
  } finally {
    await Promise.all([
      ...[fresh, ...baselines].map((baseline) => baseline.stop()),
      ...servers.map((server) => server.stop('SIGKILL')),
    ]);
  }
}
