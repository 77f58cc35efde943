import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type CopiedSwarm, type CopyProgress, copyLog, DivergedError } from '../stores/copy.ts';
import { LogFile } from '../stores/sqlite/log-file.ts';
import { hasLog, LOG_FILE, SqliteStore } from '../stores/sqlite/store.ts';
import type { Store } from '../stores/store.ts';
import { SECRET_FILES, saveSecret } from './secret-file.ts';

function syncFolder(path: string): void {
  // Windows cannot open a folder, and needs no such sync.
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

async function copyLogs(log: LogFile, copy: SqliteStore, progress: CopyProgress): Promise<CopiedSwarm[]> {
  // One read transaction sees every swarm at the same moment, and holds up no write.
  log.database.exec('BEGIN');
  const source: Store = {
    swarms: async () => log.swarms(),
    head: async (swarm) => log.head(swarm),
    async *read(swarm, after) {
      yield* log.batches(swarm, after);
    },
    append: () => Promise.reject(new Error('A backup only reads its source.')),
    close: async () => log.close(),
  };
  const names = log.swarms();
  const stranger = copy.file.swarms().find((swarm) => !names.includes(swarm));
  if (stranger !== undefined) throw new DivergedError(`It has a swarm, ${stranger}, that the server does not.`);
  const swarms = names.map((swarm) => {
    const { position, hash } = log.head(swarm);
    return { swarm, events: position, copied: position - copy.file.head(swarm).position, hash };
  });
  progress.start(
    swarms.reduce((sum, { copied }) => sum + copied, 0),
    0,
  );
  for (const { swarm } of swarms) await copyLog(source, copy, swarm, (count) => progress.increment(count));
  return swarms;
}

/** Makes a folder into a copy of a data folder, which may be in use, or brings an earlier copy up to date. */
export async function backUp(data: string, folder: string, progress: CopyProgress): Promise<CopiedSwarm[]> {
  if (!hasLog(data)) {
    throw new Error(
      `${data} has no ${LOG_FILE}. Name the server's folder with --data. If the server has a --store, back up EventStoreDB itself.`,
    );
  }
  const isNew = !existsSync(folder);
  if (!isNew && realpathSync(folder) === realpathSync(data)) throw new Error('The backup needs a folder of its own.');
  if (!isNew && !hasLog(folder) && readdirSync(folder).some((name) => name !== 'lock'))
    throw new Error(`${folder} is not empty, and is not an earlier backup. Choose another folder.`);

  // A first copy gets its name only once it is whole, so that an interrupted one is never taken for a backup.
  const target = isNew ? `${resolve(folder)}.partial` : folder;
  const log = new LogFile(join(data, LOG_FILE));
  const copy = new SqliteStore(target);
  const swarms = await copyLogs(log, copy, progress)
    .catch((error) => {
      if (!(error instanceof DivergedError)) throw error;
      throw new Error(`${target} is not an earlier backup of ${data}. ${error.message} Choose another folder.`);
    })
    .finally(() => {
      log.close();
      return copy.close();
    });
  for (const name of Object.values(SECRET_FILES).filter((name) => existsSync(join(data, name))))
    saveSecret(join(target, name), readFileSync(join(data, name), 'utf8').trim());
  syncFolder(target);
  if (isNew) {
    renameSync(target, folder);
    syncFolder(dirname(target));
  }
  return swarms;
}
