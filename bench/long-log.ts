import { client, serve } from '../test/support/server.ts';
import { handoffRate } from './handoffs.ts';
import { type LargeLog, withLog } from './log-builder.ts';
import { figure, median, table, verdict } from './report.ts';
import { agentName, MEMBERS } from './workload.ts';

/** That a long log slows neither a call nor a restart. */

const RESTARTS = 5;

async function measure(data: string, { tokens, events }: LargeLog) {
  const agents = Array.from({ length: MEMBERS }, (_, index) => tokens[agentName(index)]);
  const startsMs: number[] = [];
  for (let count = 0; count < RESTARTS; count++) {
    const start = performance.now();
    const server = await serve({ data });
    await client(server.url, agents[0]).call('runLog', { key: `start-${count}`, action: 'Back.', status: 'done' });
    startsMs.push(performance.now() - start);
    await server.stop();
  }
  const server = await serve({ data });
  const rate = await handoffRate(server, agents).finally(() => server.stop('SIGKILL'));
  return { events, rate, startMs: median(startsMs) };
}

export async function benchLongLog(): Promise<void> {
  const short = await withLog(0, measure);
  const long = await withLog(Number(process.env.BENCH_EVENTS ?? 5_000_000), measure);
  const [rate, start] = [long.rate / short.rate, long.startMs / short.startMs];
  table(
    'A long log',
    ['measure', 'a new swarm', `after ${figure(long.events)} events`, 'ratio', 'target'],
    [
      ['handoffs a second', figure(short.rate), figure(long.rate), figure(rate, 2), `0.8: ${verdict(rate >= 0.8)}`],
      [
        'ms from start to the first call',
        figure(short.startMs),
        figure(long.startMs),
        figure(start, 2),
        `1.5: ${verdict(start <= 1.5)}`,
      ],
    ],
  );
}
