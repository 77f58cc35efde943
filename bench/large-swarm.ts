import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { accepted, httpLine, type Line, paced, times } from './load.ts';
import { figure, table, verdict } from './report.ts';
import { settle, startWarroom, usageOf } from './servers.ts';
import { CONNECTIONS, mutation } from './workload.ts';

/** What the largest swarm costs while it only beats: memory, processor and disk. */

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

export async function benchLargeSwarm(): Promise<void> {
  const [agents, durationMs] = [9999, 60_000];
  const server = await startWarroom(agents);
  const lines = await times(CONNECTIONS, () => httpLine(server.url));
  try {
    const beat = (line: Line, count: number) =>
      accepted(line, server.tokens[count % agents], mutation('heartbeat', '{}'));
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
