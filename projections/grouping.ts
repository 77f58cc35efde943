import type { Handle } from './rows.ts';
import type { MapOfTexts } from './text-map.ts';

/** The groups that a row is in: none, one or several. */
export type Keys = string | readonly string[] | null;

export type GroupMap = MapOfTexts<Handle | Set<Handle>>;

/** Rows by key, in the order in which they joined. Most groups hold one row, and need no collection. */
export class Grouping<R> {
  readonly keysOf: (row: R) => Keys;
  private readonly groups: GroupMap;

  constructor(keysOf: (row: R) => Keys, groups: GroupMap = new Map()) {
    this.keysOf = keysOf;
    this.groups = groups;
  }

  keys(): IterableIterator<string> {
    return this.groups.keys();
  }

  handles(key: string): IterableIterator<Handle> {
    const group = this.groups.get(key);
    return group instanceof Set ? group.values() : (group === undefined ? [] : [group]).values();
  }

  first(key: string): Handle | undefined {
    const group = this.groups.get(key);
    return group instanceof Set ? group.values().next().value : group;
  }

  count(key: string): number {
    const group = this.groups.get(key);
    return group === undefined ? 0 : group instanceof Set ? group.size : 1;
  }

  join(row: Handle, keys: Keys): void {
    if (keys === null) return;
    if (typeof keys !== 'string') {
      for (const key of keys) this.join(row, key);
      return;
    }
    const group = this.groups.get(keys);
    if (group === undefined) this.groups.set(keys, row);
    else if (group instanceof Set) group.add(row);
    else if (group !== row) this.groups.set(keys, new Set([group, row]));
  }

  leave(row: Handle, keys: Keys): void {
    if (keys === null) return;
    if (typeof keys !== 'string') {
      for (const key of keys) this.leave(row, key);
      return;
    }
    const group = this.groups.get(keys);
    if (group instanceof Set ? group.delete(row) && group.size === 0 : group === row) this.groups.delete(keys);
  }
}
