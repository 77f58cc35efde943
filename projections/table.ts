import { type IndexOptions, type Keys, type RowCursor, sortedRows, TableIndex } from './table-index.ts';

export interface Row {
  id: string;
}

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
export class Table<R extends Row, Index extends string = never> {
  /** Told of every change, so that timers can follow the state. */
  watcher: Watcher<R> | undefined;
  /** Given each row that closes. */
  onClose: ((row: R) => void) | undefined;
  private readonly rows = new Map<string, R>();
  private readonly indexes: TableIndex<R>[] = [];
  private readonly by = {} as Record<Index, TableIndex<R>>;
  /** Built when the table is first listed in order. */
  private ordered: ReturnType<typeof sortedRows<R>> | undefined;

  constructor(indexes: Record<Index, ((row: R) => Keys) | IndexOptions<R>>) {
    for (const name in indexes) {
      const given: ((row: R) => Keys) | IndexOptions<R> = indexes[name];
      this.by[name] = new TableIndex(typeof given === 'function' ? { keysOf: given } : given);
      this.indexes.push(this.by[name]);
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
  *after(this: Table<R & RowCursor, Index>, cursor: RowCursor | undefined, backwards: boolean): Generator<R> {
    if (!this.ordered) {
      this.ordered = sortedRows();
      for (const row of this.rows.values()) this.ordered.set(row, row);
    }
    for (const [key, row] of backwards ? this.ordered.entriesReversed(cursor) : this.ordered.entries(cursor))
      if (key.position !== cursor?.position || key.id !== cursor.id) yield row;
  }

  /** The rows with a key. A sorted index can start from a position. */
  where(index: Index, key: string, from = 0): Iterable<R> {
    return this.by[index].groups.get(key)?.rows.keys({ position: from, id: '' }) ?? [];
  }

  /** A copy of the first rows with a key. */
  list(index: Index, key: string, most = Number.POSITIVE_INFINITY): R[] {
    return firstOf(this.where(index, key), most);
  }

  first(index: Index, key: string): R | undefined {
    return this.list(index, key, 1)[0];
  }

  count(index: Index, key: string): number {
    return this.by[index].groups.get(key)?.rows.size ?? 0;
  }

  sum(index: Index, key: string): number {
    return this.by[index].groups.get(key)?.sum ?? 0;
  }

  keys(index: Index): IterableIterator<string> {
    return this.by[index].groups.keys();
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
}
