import { Lineup } from './lineup.ts';

/** The groups that a row is in: none, one or several. */
export type Keys = string | readonly string[] | null;

/** A group's rows are in the order in which they joined it, unless each has a place. That suits groups that grow large. */
export type GroupedBy<R> = ((row: R) => Keys) | { key(row: R): string | null; place(row: R): number };

type Several<R extends object> = Set<R> | Lineup<R>;

const isSeveral = <R extends object>(group: R | Several<R> | undefined): group is Several<R> =>
  group instanceof Lineup || group instanceof Set;

const NONE: readonly never[] = [];

/** Rows by key. Most groups hold one row, and need no collection. */
export class Grouping<R extends object> {
  readonly keysOf: (row: R) => Keys;
  private readonly placeOf: ((row: R) => number) | undefined;
  private readonly groups = new Map<string, R | Several<R>>();

  constructor(by: GroupedBy<R>) {
    this.keysOf = typeof by === 'function' ? by : by.key;
    this.placeOf = typeof by === 'function' ? undefined : by.place;
  }

  keys(): IterableIterator<string> {
    return this.groups.keys();
  }

  /** `from` leaves out the rows before a place, in groups whose rows have one. */
  rows(key: string, from?: number): Iterable<R> {
    const group = this.groups.get(key);
    if (group === undefined) return NONE;
    if (from !== undefined && group instanceof Lineup) return group.from(from);
    if (isSeveral(group)) return group;
    return from !== undefined && this.placeOf && this.placeOf(group) < from ? NONE : [group];
  }

  first(key: string): R | undefined {
    const group = this.groups.get(key);
    if (group instanceof Lineup) return group.first;
    return group instanceof Set ? group.values().next().value : group;
  }

  count(key: string): number {
    const group = this.groups.get(key);
    return group === undefined ? 0 : isSeveral(group) ? group.size : 1;
  }

  join(row: R, keys: Keys): void {
    if (keys === null) return;
    if (typeof keys !== 'string') {
      for (const key of keys) this.join(row, key);
      return;
    }
    const group = this.groups.get(keys);
    if (group === undefined) this.groups.set(keys, row);
    else if (isSeveral(group)) group.add(row);
    else if (group !== row)
      this.groups.set(keys, (this.placeOf ? new Lineup(this.placeOf) : new Set<R>()).add(group).add(row));
  }

  leave(row: R, keys: Keys): void {
    if (keys === null) return;
    if (typeof keys !== 'string') {
      for (const key of keys) this.leave(row, key);
      return;
    }
    const group = this.groups.get(keys);
    if (isSeveral(group) ? group.delete(row) && group.size === 0 : group === row) this.groups.delete(keys);
  }
}
