import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import type { Head, LogRecord } from '../../domain/record.ts';
import type { LocalCopy } from '../store.ts';
import { ConflictError } from '../store.ts';
import { LogFile } from './log-file.ts';
import { Thread } from './worker-client.ts';
import type { WriteRequest, WriterOptions } from './writer-thread.ts';

export const LOG_FILE = 'log.db';

export const hasLog = (folder: string): boolean => existsSync(join(folder, LOG_FILE));

/** Takes a lock that the operating system gives back when the process ends, however it ends. */
function lockFolder(folder: string): { close(): void } {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Database(join(folder, 'lock'), { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new Error(`Another Warroom is using the folder ${folder}. Stop it, or give this one another folder.`);
  }
}

/** The default store: every swarm's log in one SQLite file, in a folder that one process at a time may use. */
export class SqliteStore implements LocalCopy {
  readonly file: LogFile;
  private readonly lock: { close(): void };
  private readonly writer: Thread<WriteRequest>;

  /** `NORMAL` skips the sync of each commit, which is safe only for a copy of a log that is durable elsewhere. */
  constructor(folder: string, synchronous: WriterOptions['synchronous'] = 'FULL') {
    this.lock = lockFolder(folder);
    try {
      this.file = new LogFile(join(folder, LOG_FILE));
    } catch (error) {
      this.lock.close();
      throw error;
    }
    this.writer = new Thread('stores/sqlite/writer-thread', {
      path: this.file.path,
      synchronous,
    } satisfies WriterOptions);
  }

  async swarms(): Promise<string[]> {
    return this.file.swarms();
  }

  async head(swarm: string): Promise<Head> {
    return this.file.head(swarm);
  }

  async *read(swarm: string, after: number): AsyncIterable<LogRecord[]> {
    yield* this.file.batches(swarm, after);
  }

  async append(swarm: string, records: readonly LogRecord[]): Promise<void> {
    try {
      if (records.length > 0) await this.writer.ask({ swarm, records });
    } catch (error) {
      throw (error as Error).name === 'ConflictError' ? new ConflictError((error as Error).message) : error;
    }
  }

  async setAside(swarm: string): Promise<string> {
    const folder = join(dirname(dirname(this.file.path)), `diverged-${this.file.head(swarm).hash.slice(0, 12)}`);
    const kept = new SqliteStore(folder);
    try {
      for await (const batch of this.read(swarm, (await kept.head(swarm)).position)) await kept.append(swarm, batch);
    } finally {
      await kept.close();
    }
    return folder;
  }

  async drop(swarm: string): Promise<void> {
    await this.writer.ask({ swarm, drop: true });
  }

  async close(): Promise<void> {
    this.file.close();
    await this.writer.stop();
    this.lock.close();
  }
}
