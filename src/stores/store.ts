import type { Head, LogRecord } from '../domain/record.ts';
import type { Register } from './register.ts';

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
export type Appender = Pick<Store, 'append'>;

/** A store that several nodes share. They agree through its registers on who writes each log. */
export interface SharedStore extends Store {
  /** What it is and where, such as "EventStoreDB at db:2113". It holds no password. */
  readonly description: string;
  /** Where it is, without what it is. */
  readonly hosts: string;
  /** `type` labels its values, for whoever browses the database. */
  register<Value extends object>(name: string, type: string): Register<Value>;
}

/** A node's own copy of a shared store's logs. */
export interface LocalCopy extends Store {
  /** Empties a log that no longer matches its original. */
  drop(swarm: string): Promise<void>;
  /** Saves a log in a folder of its own, and gives that folder. */
  setAside(swarm: string): Promise<string>;
}

/** The store did not do what was asked. The message names the cause, and never a password. */
export class StoreError extends Error {
  override name = 'StoreError';
}

/** Something else has written to the log. */
export class ConflictError extends Error {
  override name = 'ConflictError';
}
