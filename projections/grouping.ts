import type { MapOfTexts } from './text-map.ts';

/** The groups that a row is in: none, one or several. */
export type Keys = string | readonly string[] | null;

const NONE: readonly never[] = [];

/** Rows by key, in the order in which they joined. Most groups hold one row, and need no collection. */
export class Grouping<R extends object> {
  readonly keysOf: (row: R) => Keys;
  private readonly groups: MapOfTexts<R | Set<R>>;

  constructor(keysOf: (row: R) => Keys, groups: MapOfTexts<R | Set<R>> = new Map()) {
    this.keysOf = keysOf;
    this.groups = groups;
  }

  keys(): IterableIterator<string> {
    return this.groups.keys();
  }

  rows(key: string): Iterable<R> {
    const group = this.groups.get(key);
    return group === undefined ? NONE : group instanceof Set ? group : [group];
  }

  first(key: string): R | undefined {
    const group = this.groups.get(key);
    return group instanceof Set ? group.values().next().value : group;
  }

  count(key: string): number {
    const group = this.groups.get(key);
    return group === undefined ? 0 : group instanceof Set ? group.size : 1;
  }

  join(row: R, keys: Keys): void {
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

  leave(row: R, keys: Keys): void {
    if (keys === null) return;
    if (typeof keys !== 'string') {
      for (const key of keys) this.leave(row, key);
      return;
    }
    const group = this.groups.get(keys);
    if (group instanceof Set ? group.delete(row) && group.size === 0 : group === row) this.groups.delete(keys);
  }
}
