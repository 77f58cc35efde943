import { Grouping, type Keys } from './grouping.ts';
import { Lineup } from './lineup.ts';
import { firstOf, type Handle, type Placed, PlainRows, type Row, type Rows } from './rows.ts';
import type { MapOfTexts } from './text-map.ts';

export type { Row };

export interface Watcher<R> {
  changed(row: R): void;
  removed(row: R): void;
}

/** What a timer needs of a table. */
export type Watched<R extends Row> = Pick<Table<R>, 'values' | 'watcher'>;

/** How a table finds its rows by id. It keeps the order in which they came, and `set` is given only new ids. */
export type Ids = Omit<MapOfTexts<Handle>, 'keys'>;

type Groups<R extends Row, Group extends string> = Record<Group, ((row: R) => Keys) | Grouping<R>>;

/**
 * The open rows of one projection. Rows are plain data. Their groupings are derived, so a snapshot holds rows alone,
 * and no lookup grows with the table.
 */
export class Table<R extends Row, Group extends string = never> {
  /** GivenRefusal of every change, so that timers can follow the state. It knows a row by its identity, so none is packed. */
  watcher: Watcher<R> | undefined;
  /** Given each row that leaves memory for the history. */
  onClose: ((row: R) => void) | undefined;
  protected readonly rows: Rows<R>;
  private readonly ids: Ids;
  private readonly by: Record<Group, Grouping<R>>;
  private readonly groupings: Grouping<R>[];
  private byPosition: Lineup<Handle> | undefined;
  /** One command asks for the same row many times over. */
  private lastId: string | undefined;
  private last: Handle | undefined;

  constructor(groups: Groups<R, Group>, rows: Rows<R> = new PlainRows(), ids: Ids = new Map()) {
    const named = Object.entries<Groups<R, Group>[Group]>(groups).map(
      ([name, by]) => [name, by instanceof Grouping ? by : new Grouping(by)] as const,
    );
    this.rows = rows;
    this.ids = ids;
    this.by = Object.fromEntries(named) as Record<Group, Grouping<R>>;
    this.groupings = named.map(([, grouping]) => grouping);
  }

  get size(): number {
    return this.ids.size;
  }

  get(id: string | null): R | undefined {
    return this.rowAt(id === null ? undefined : this.find(id));
  }

  /** A row that must exist: its absence is a bug. */
  need(id: string): R {
    return this.rows.at(this.handleOf(id));
  }

  values(): IterableIterator<R> {
    return this.rows.each(this.ids.values());
  }

  /** The rows from a position on, or from it back. A table pays for that order only once it has been asked for it. */
  from(this: Table<R & Placed, Group>, position: number, backwards: boolean): IterableIterator<R> {
    if (!this.byPosition) {
      this.byPosition = new Lineup();
      for (const handle of this.ids.values()) this.byPosition.add(this.rows.positionAt(handle), handle);
    }
    return this.rows.each(backwards ? this.byPosition.backFrom(position) : this.byPosition.from(position));
  }

  /** A live view: copy it before changing the rows in it. */
  where(group: Group, key: string): Iterable<R> {
    return this.rows.each(this.by[group].handles(key));
  }

  /** A copy of a group's first rows. */
  list(group: Group, key: string, most = Number.POSITIVE_INFINITY): R[] {
    return this.count(group, key) > 0 ? firstOf(this.where(group, key), most) : [];
  }

  first(group: Group, key: string): R | undefined {
    return this.rowAt(this.by[group].first(key));
  }

  count(group: Group, key: string): number {
    return this.by[group].count(key);
  }

  keys(group: Group): IterableIterator<string> {
    return this.by[group].keys();
  }

  add(row: R): R {
    this.remove(this.get(row.id));
    const handle = this.rows.add(row);
    this.ids.set(row.id, handle);
    this.lastId = row.id;
    this.last = handle;
    this.byPosition?.add(this.rows.positionAt(handle), handle);
    for (const grouping of this.groupings) grouping.join(handle, grouping.keysOf(row));
    this.entered(row, handle);
    this.touch(row);
    return row;
  }

  update({ id }: R, changes: Partial<R>): void {
    const handle = this.handleOf(id);
    const row = this.rows.at(handle);
    const before = this.groupings.map((grouping) => grouping.keysOf(row));
    const changed = this.rows.change(handle, changes);
    this.groupings.forEach((grouping, index) => {
      const [from, to] = [before[index] ?? null, grouping.keysOf(changed)];
      if (from === to) return;
      grouping.leave(handle, from);
      grouping.join(handle, to);
    });
    this.touch(changed);
  }

  /** Says that something which the row's timers read has changed. */
  touch(row: R | undefined): void {
    if (row) this.watcher?.changed(row);
  }

  remove(row: R | undefined): void {
    if (row) this.rows.delete(this.unlist(row.id));
  }

  /** Moves a row out of memory, with its last changes. It never changes again. */
  close({ id }: R, changes: Partial<R>): void {
    const handle = this.unlist(id);
    const closed = this.rows.change(handle, changes);
    this.rows.delete(handle);
    this.onClose?.(closed);
  }

  /** For a table that keeps more than groupings. */
  protected entered(_row: R, _handle: Handle): void {}
  protected left(_row: R, _handle: Handle): void {}

  protected handleOf(id: string): Handle {
    const handle = this.find(id);
    if (handle === undefined) throw new Error(`No open row ${id}.`);
    return handle;
  }

  protected rowAt(handle: Handle | undefined): R | undefined {
    return handle === undefined ? undefined : this.rows.at(handle);
  }

  private find(id: string): Handle | undefined {
    if (id !== this.lastId) {
      this.lastId = id;
      this.last = this.ids.get(id);
    }
    return this.last;
  }

  /** Takes a row out of all that finds it. */
  private unlist(id: string): Handle {
    const handle = this.handleOf(id);
    const row = this.rows.at(handle);
    this.ids.delete(id);
    this.lastId = this.last = undefined;
    this.byPosition?.delete(this.rows.positionAt(handle), handle);
    for (const grouping of this.groupings) grouping.leave(handle, grouping.keysOf(row));
    this.left(row, handle);
    this.watcher?.removed(row);
    return handle;
  }
}
