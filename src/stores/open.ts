import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UnreadableLogError } from '../domain/codec.ts';
import { Database } from './eventstore/database.ts';
import { EventStoreDbStore } from './eventstore/store.ts';
import { LOG_FILE, SqliteStore } from './sqlite/store.ts';
import type { SharedStore } from './store.ts';

/** The one place that knows which kind of store an address names. */

export const isSharedStore = (location: string): boolean => location.includes('://');

export const openSharedStore = (address: string): SharedStore => new EventStoreDbStore(new Database(address));

export const openFolder = (folder: string): SqliteStore => new SqliteStore(folder);

export { hasLog } from './sqlite/store.ts';

/** A node's copy of a shared store. One that cannot be read is emptied, since it can be made again. */
export function openLocalCopy(folder: string, onDamage: (error: Error) => void): SqliteStore {
  try {
    return new SqliteStore(folder, 'NORMAL');
  } catch (error) {
    if (!(error instanceof UnreadableLogError)) throw error;
    onDamage(error);
    for (const file of readdirSync(folder)) if (file.startsWith(LOG_FILE)) rmSync(join(folder, file));
    return new SqliteStore(folder, 'NORMAL');
  }
}
