import { checkLogged, sender, WAYS } from './handoffs.ts';
import { figure, progress, table, timed } from './report.ts';
import { indexLag, settle, startBaseline, startWarroom } from './servers.ts';
import { MEMBERS } from './workload.ts';

/** The rate that a server keeps up once its index may fall no further behind, so that all its work is paid for. */

const LEAD_IN_MS = 25_000;
const MEASURED_MS = 10_000;
const BASELINE_MS = 3000;

/** No event has this word, so the search reads all that the index lacks. */
const SEARCH = '{ swarm { events(filter: { text: "jazz" }, newestFirst: true) { nodes { position } } } }';

export async function benchLasting(): Promise<void> {
  const rows: string[][] = [];
  const yoga = await startBaseline('yoga');
  try {
    const nothing = sender('', { url: yoga.url, tokens: [] });
    await nothing.run(BASELINE_MS);
    for (const way of WAYS) {
      progress(way.name);
      const server = await startWarroom(MEMBERS);
      try {
        const ours = sender(way.name, server, way);
        await ours.run(LEAD_IN_MS);
        const lagBefore = await indexLag(server.url);
        const rate = await ours.run(MEASURED_MS);
        const lags = `${figure(lagBefore)} to ${figure(await indexLag(server.url))}`;
        const [settledMs, searchMs] = await Promise.all([
          settle(server.url),
          timed(() => server.operator.query(SEARCH)),
        ]);
        checkLogged(server.data, 'bench', ours.accepted);
        await server.stop('SIGKILL');
        await nothing.run(BASELINE_MS);
        const baseline = await nothing.run(BASELINE_MS);
        rows.push([
          way.name,
          figure(rate),
          figure(baseline),
          figure(rate / baseline, 2),
          lags,
          `${figure(searchMs)} ms`,
          `${figure(settledMs)} ms`,
        ]);
      } finally {
        await server.stop('SIGKILL');
      }
    }
  } finally {
    await yoga.stop();
  }
  table(
    'Lasting load',
    ['work', 'a second', 'stock Yoga', 'ratio', 'events not indexed', 'a search of them all', 'index caught up after'],
    rows,
  );
}
