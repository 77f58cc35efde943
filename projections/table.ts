import { Grouping, type Keys } from './grouping.ts';
import { firstOf, type Row, type Rows, RowsById } from './rows.ts';

export type { Row };

export interface Watcher<R> {
  changed(row: R): void;
  removed(row: R): void;
}

type Groups<R extends Row, Group extends string> = Record<Group, ((row: R) => Keys) | Grouping<R>>;

/**
 * The open rows of one projection, updated in place. Rows are plain data. Their groupings are derived, so a snapshot
 * holds rows alone, and no lookup grows with the table.
 */
export class Table<R extends Row, Group extends string = never> {
  /** Told of every change, so that timers can follow the state. */
  watcher: Watcher<R> | undefined;
  /** Given each row that leaves memory for the archive. */
  onClose: ((row: R) => void) | undefined;
  /** Given each row that is added, for lists that keep an order of their own. */
  onAdd: ((row: R) => void) | undefined;
  private readonly rows: Rows<R>;
  private readonly by: Record<Group, Grouping<R>>;
  private readonly groupings: Grouping<R>[];

  constructor(groups: Groups<R, Group>, rows: Rows<R> = new RowsById()) {
    const named = Object.entries<Groups<R, Group>[Group]>(groups).map(
      ([name, by]) => [name, by instanceof Grouping ? by : new Grouping(by)] as const,
    );
    this.rows = rows;
    this.by = Object.fromEntries(named) as Record<Group, Grouping<R>>;
    this.groupings = named.map(([, grouping]) => grouping);
  }

  get size(): number {
    return this.rows.size;
  }

  get(id: string | null): R | undefined {
    return id === null ? undefined : this.rows.get(id);
  }

  /** A row that must exist: its absence is a bug. */
  need(id: string): R {
    const row = this.rows.get(id);
    if (!row) throw new Error(`No open row ${id}.`);
    return row;
  }

  values(): IterableIterator<R> {
    return this.rows.values();
  }

  /** A live view: copy it before changing the rows in it. */
  where(group: Group, key: string): Iterable<R> {
    return this.by[group].rows(key);
  }

  /** A copy of a group's first rows. */
  list(group: Group, key: string, most = Number.POSITIVE_INFINITY): R[] {
    return firstOf(this.where(group, key), most);
  }

  first(group: Group, key: string): R | undefined {
    return this.by[group].first(key);
  }

  count(group: Group, key: string): number {
    return this.by[group].count(key);
  }

  keys(group: Group): IterableIterator<string> {
    return this.by[group].keys();
  }

  add(row: R): R {
    this.remove(this.rows.get(row.id));
    this.rows.add(row);
    this.onAdd?.(row);
    for (const grouping of this.groupings) grouping.join(row, grouping.keysOf(row));
    this.touch(row);
    return row;
  }

  update(row: R, changes: Partial<R>): void {
    const before = this.groupings.map((grouping) => grouping.keysOf(row));
    Object.assign(row, changes);
    this.groupings.forEach((grouping, index) => {
      const [from, to] = [before[index] ?? null, grouping.keysOf(row)];
      if (from === to) return;
      grouping.leave(row, from);
      grouping.join(row, to);
    });
    this.touch(row);
  }

  /** Says that something which the row's timers read has changed. */
  touch(row: R | undefined): void {
    if (row) this.watcher?.changed(row);
  }

  remove(row: R | undefined): void {
    if (!row) return;
    this.rows.delete(row);
    for (const grouping of this.groupings) grouping.leave(row, grouping.keysOf(row));
    this.watcher?.removed(row);
  }

  /** Moves a row out of memory, with its last changes. It never changes again. */
  close(row: R, changes: Partial<R>): void {
    this.remove(row);
    Object.assign(row, changes);
    this.onClose?.(row);
  }
}
