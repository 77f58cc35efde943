import { rmSync } from 'node:fs';
import { client, serve, tempFolder } from '../test/support/server.ts';
import { checkLogged, sender } from './handoffs.ts';
import { buildLargeLog } from './large-log.ts';
import { figure, median, progress, spread, table, timed, verdict } from './report.ts';
import { interleave, ratios } from './rounds.ts';
import { settle } from './servers.ts';
import { agentName, MEMBERS } from './workload.ts';

/** That a long history costs neither a call nor a restart. */

async function withLogs(
  sizes: number[],
  work: (logs: { data: string; tokens: Record<string, string> }[]) => Promise<void>,
) {
  const folders = sizes.map(tempFolder);
  try {
    const logs = [];
    for (const [index, data] of folders.entries()) {
      progress(`writing a log of ${figure(sizes[index])} events`);
      logs.push({ data, ...(await buildLargeLog(data, { events: sizes[index] })) });
    }
    await work(logs);
  } finally {
    for (const folder of folders) rmSync(folder, { recursive: true });
  }
}

export const benchLongLog = (): Promise<void> =>
  withLogs([0, Number(process.env.BENCH_EVENTS ?? 5_000_000)], async (logs) => {
    const servers = await Promise.all(logs.map(({ data }) => serve({ data })));
    try {
      const contenders = logs.map(({ tokens }, index) => {
        const { url } = servers[index];
        const agents = Array.from({ length: MEMBERS }, (_, agent) => tokens[agentName(agent)]);
        return {
          ...sender(index ? 'a long log' : 'an empty log', { url, tokens: agents }),
          settle: () => settle(url),
        };
      });
      const [empty, long] = (await interleave(contenders)).values();
      for (const [index, { data }] of logs.entries()) checkLogged(data, 'bench', contenders[index].accepted);
      const each = ratios(long, empty);
      table(
        'Handoffs on a long log',
        ['events', 'a second', 'on an empty log', 'ratio', 'target'],
        [
          [
            figure(logs[1].events),
            figure(median(long.rates)),
            figure(median(empty.rates)),
            spread(each, 2),
            `0.8: ${verdict(median(each) >= 0.8)}`,
          ],
        ],
      );
    } finally {
      await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    }
  });

export const benchRestart = (): Promise<void> =>
  withLogs([100_000, 1_000_000], async (logs) => {
    const taken: number[][] = logs.map(() => []);
    for (let round = 0; round < 7; round++) {
      for (const [index, { data, tokens }] of logs.entries()) {
        let server: Awaited<ReturnType<typeof serve>> | undefined;
        const start = async () => {
          server = await serve({ data });
          await client(server.url, tokens[agentName(0)]).call('runLog', {
            key: `round-${round}`,
            action: 'Back.',
            status: 'done',
          });
        };
        taken[index].push(await timed(start));
        await server?.stop();
      }
    }
    const each = taken[1].map((ms, round) => ms / taken[0][round]);
    table(
      'From starting the process to its first accepted call',
      ['after 100,000 closed events', 'after 1,000,000', 'ratio', 'target'],
      [
        [
          ...taken.map((times) => `${figure(median(times))} ms`),
          spread(each, 2),
          `1.5: ${verdict(median(each) <= 1.5)}`,
        ],
      ],
    );
  });
