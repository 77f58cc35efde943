import sortedBtree from 'sorted-btree';
import { Index, type Keys, type Total } from './indexes.ts';

export interface Row {
  id: string;
}

/** A row's place in a list: the position of the event that opened it, and then its id. */
export interface RowCursor {
  position: number;
  id: string;
}

/** Ids are ordered as SQLite orders text, so that open rows and closed ones merge into one list. */
export const compareRows = (a: RowCursor, b: RowCursor): number =>
  a.position - b.position || (a.id === b.id ? 0 : Buffer.compare(Buffer.from(a.id), Buffer.from(b.id)));

export interface Watcher<R> {
  changed(row: R): void;
  removed(row: R): void;
}

/** The first items of an iterable. It asks for none beyond them. */
export function firstOf<R>(rows: Iterable<R>, most: number): R[] {
  const found: R[] = [];
  if (most > 0) for (const row of rows) if (found.push(row) >= most) break;
  return found;
}

/**
 * The open rows of one projection. Rows are plain objects, which `update` changes in place. Indexes are derived, so a
 * snapshot holds rows alone. What iterates is a live view: copy it before you change the rows in it.
 */
export class Table<R extends Row, Name extends string = never> {
  /** Told of every change, so that timers can follow the state. */
  watcher: Watcher<R> | undefined;
  /** Given each row that closes. */
  onClose: ((row: R) => void) | undefined;
  private readonly rows = new Map<string, R>();
  /** Those that are kept up to date. A sorted index or a total joins them when it is first read. */
  private readonly indexes: Index<R>[] = [];
  private readonly by = {} as Record<Name, Index<R>>;
  /** Built when the table is first listed in order. */
  private ordered: sortedBtree.default<RowCursor, R> | undefined;

  /** An index that is given as a function keeps each key's rows in the order in which they got the key. */
  constructor(indexes: Record<Name, ((row: R) => Keys) | Index<R>>) {
    for (const name in indexes) {
      const given: ((row: R) => Keys) | Index<R> = indexes[name];
      this.by[name] = given instanceof Index ? given : new Index(given, () => new Set<R>());
      // This kind depends on the order of changes, so it must see them all.
      if (!(given instanceof Index)) this.indexes.push(this.by[name]);
    }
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

  /** In the order in which they were added. */
  values(): IterableIterator<R> {
    return this.rows.values();
  }

  /** The rows after a cursor, in the order of their positions or, with `backwards`, those before it. */
  *after(this: Table<R & RowCursor, Name>, cursor: RowCursor | undefined, backwards: boolean): Generator<R> {
    if (!this.ordered) {
      this.ordered = new sortedBtree.default(undefined, compareRows);
      for (const row of this.rows.values()) this.ordered.set(row, row);
    }
    for (const [key, row] of backwards ? this.ordered.entriesReversed(cursor) : this.ordered.entries(cursor))
      if (key.position !== cursor?.position || key.id !== cursor.id) yield row;
  }

  /** The rows with a key. A sorted index can start from a position. */
  where(index: Name, key: string, from?: number): Iterable<R> {
    return (this.groupsOf(index).get(key) as { values(from?: number): Iterable<R> } | undefined)?.values(from) ?? [];
  }

  /** A copy of the first rows with a key. */
  list(index: Name, key: string, most = Number.POSITIVE_INFINITY): R[] {
    return firstOf(this.where(index, key), most);
  }

  first(index: Name, key: string): R | undefined {
    return this.list(index, key, 1)[0];
  }

  count(index: Name, key: string): number {
    return this.groupsOf(index).get(key)?.size ?? 0;
  }

  sum(index: Name, key: string): number {
    return (this.groupsOf(index).get(key) as Total<R> | undefined)?.sum ?? 0;
  }

  keys(index: Name): IterableIterator<string> {
    return this.groupsOf(index).keys();
  }

  /** Adds a row at the end, in place of any that has its id. */
  add(row: R): R {
    this.remove(this.rows.get(row.id));
    this.rows.set(row.id, row);
    this.ordered?.set(row as R & RowCursor, row);
    for (const index of this.indexes) index.add(row);
    this.touch(row);
    return row;
  }

  update(row: R, changes: Partial<R>): void {
    const before = this.indexes.map((index) => index.keysOf(row));
    Object.assign(row, changes);
    for (const [number, index] of this.indexes.entries()) index.update(row, before[number] ?? null);
    this.touch(row);
  }

  /** Says that something which the row's timers read has changed. */
  touch(row: R | undefined): void {
    if (row) this.watcher?.changed(row);
  }

  remove(row: R | undefined): void {
    if (!row) return;
    this.rows.delete(row.id);
    this.ordered?.delete(row as R & RowCursor);
    for (const index of this.indexes) index.remove(row);
    this.watcher?.removed(row);
  }

  /** Moves a row out of memory and into the history, with its last changes. It never changes again. */
  close(row: R, changes: Partial<R>): void {
    this.remove(row);
    Object.assign(row, changes);
    this.onClose?.(row);
  }

  private groupsOf(name: Name): Index<R>['groups'] {
    const index = this.by[name];
    if (!this.indexes.includes(index)) {
      this.indexes.push(index);
      for (const row of this.rows.values()) index.add(row);
    }
    return index.groups;
  }
}
