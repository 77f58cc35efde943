import type { Head, LogRecord } from '../domain/record.ts';
import type { Pack } from './pack.ts';

/** Where logs are kept: one append-only stream of records per swarm. */
export interface Store {
  /** The swarms that have a log. */
  swarms(): Promise<string[]>;
  /** The last record's position and hash; `EMPTY_HEAD` for a swarm with no log. */
  head(swarm: string): Promise<Head>;
  /** The records after a position, in order, in batches of bounded size. */
  read(swarm: string, after: number): AsyncIterable<LogRecord[]>;
  /**
   * Adds records to the end of a log, and resolves once they are on disk. The first record's position states where the
   * log is expected to end; if it ends elsewhere, this rejects with `ConflictError`. Keep one append in flight per swarm.
   * After any other rejection the log may hold some first part of the records, so a writer must read it again.
   */
  append(swarm: string, records: readonly LogRecord[]): Promise<void>;
  close(): Promise<void>;
}

/** What a swarm's writer needs of a store. */
export interface Appender {
  /** An `append` to a log that ends at `head`, for which the store makes the hashes. It gives those. */
  extend(swarm: string, head: Head, pack: Pack): Promise<string[]>;
  /** Settles what has finished, without waiting for a busy event loop to come round to it. */
  poll?(): void;
}

/** For a store that has no thread of its own to hash on. */
export const appenderOf = (store: Pick<Store, 'append'>): Appender => ({
  async extend(swarm, head, pack) {
    const records = pack.records(head);
    await store.append(swarm, records);
    return records.map(({ hash }) => hash);
  },
});

/** Something else has written to the log. */
export class ConflictError extends Error {
  override name = 'ConflictError';
}
