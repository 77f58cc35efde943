import { randomUUID } from 'node:crypto';
import { accepted, httpLine, type Line, paced, times } from './load.ts';
import { figure, median, percentile, progress, table, verdict } from './report.ts';
import { lastingRate, startWarroom, usageOf } from './servers.ts';
import { CONNECTIONS, handoffInput, MEMBERS, mutation, random } from './workload.ts';

/** The whole life of a handoff: it is sent, read, accepted and completed, and its recipient beats. */

const CALLS_PER_CYCLE = 5;
const CALLS_PER_SECOND = 1000;
const MINUTES = Number(process.env.BENCH_MINUTES ?? 10);

/** Gives a function that makes the next call of one cycle after another. All but the heartbeat have keys, as the SDK's do. */
function cycles(line: Line, tokens: string[]): () => Promise<unknown> {
  async function* calls() {
    for (;;) {
      const from = Math.floor(random() * MEMBERS);
      const input = handoffInput(from);
      const [, to, task] = /"to":"agent-(\d+)","taskIds":\["(.*?)"/.exec(input) ?? [];
      const call = (name: string, more: object, fields?: string) =>
        accepted(line, tokens[Number(to)], mutation(name, JSON.stringify(more), fields));
      const [, position] =
        /"position":(\d+)/.exec(await accepted(line, tokens[from], mutation('handoffSend', input))) ?? [];
      yield;
      yield call('inboxRead', { key: randomUUID() }, 'items { id kind text }');
      yield call('handoffAccept', { key: randomUUID(), id: `h${position}` });
      yield call('taskComplete', { key: randomUUID(), id: task });
      yield call('heartbeat', {});
    }
  }
  const next = calls();
  return () => next.next();
}

function stepper(tokens: string[]): (line: Line) => Promise<unknown> {
  const steps = new Map<Line, () => Promise<unknown>>();
  return (line) => (steps.get(line) ?? steps.set(line, cycles(line, tokens)).get(line))();
}

export async function benchCycle(): Promise<void> {
  const server = await startWarroom(MEMBERS);
  const step = stepper(server.tokens);
  try {
    const rate = await lastingRate(server.url, 1, (line) => step(line).then(() => 1));
    table(
      'The whole cycle, as fast as it goes',
      ['calls a second', 'cycles a second', 'resident memory'],
      [[figure(rate), figure(rate / CALLS_PER_CYCLE), `${figure(usageOf(server.child.pid).megabytes)} MB`]],
    );
  } finally {
    await server.stop('SIGKILL');
  }
}

export async function benchMix(): Promise<void> {
  const server = await startWarroom(MEMBERS);
  const lines = await times(CONNECTIONS, () => httpLine(server.url));
  const step = stepper(server.tokens);
  const [delays, memory]: number[][] = [[], []];
  try {
    for (let minute = 1; minute <= MINUTES; minute++) {
      const start = delays.length;
      // From when a call was due, so that a stall counts against every call that it holds up.
      await paced(lines, CALLS_PER_SECOND, 60_000, (line, _, dueAt) =>
        step(line).then(() => delays.push(performance.now() - dueAt)),
      );
      memory.push(usageOf(server.child.pid).megabytes);
      progress(`minute ${minute}: ${figure(percentile(delays.slice(start), 0.99), 1)} ms, ${figure(memory.at(-1))} MB`);
    }
  } finally {
    for (const line of lines) line.close();
    await server.stop('SIGKILL');
  }
  const [p99, most] = [percentile(delays, 0.99), Math.max(...memory)];
  const lastThird = memory.slice(-Math.ceil(MINUTES / 3));
  table(
    `The whole cycle at ${figure(CALLS_PER_SECOND)} calls a second, for ${MINUTES} minutes`,
    ['measure', 'result', 'floor'],
    [
      ['median', `${figure(median(delays), 1)} ms`, ''],
      ['99th percentile', `${figure(p99, 1)} ms`, `20: ${verdict(p99 < 20)}`],
      ['most resident memory', `${figure(most)} MB`, `400: ${verdict(most < 400)}`],
      ['memory in the last third', `${figure(Math.min(...lastThird))} to ${figure(Math.max(...lastThird))} MB`, ''],
    ],
  );
}
