import sortedBtree from 'sorted-btree';

/** A row's place in a list: the position of the event that opened it, and then its id. */
export interface RowCursor {
  position: number;
  id: string;
}

/** Ids are ordered as SQLite orders text, so that open rows and closed ones merge into one list. */
export const compareRows = (a: RowCursor, b: RowCursor): number =>
  a.position - b.position || (a.id === b.id ? 0 : Buffer.compare(Buffer.from(a.id), Buffer.from(b.id)));

export const sortedRows = <Value>() => new sortedBtree.default<RowCursor, Value>(undefined, compareRows);

/** The keys that a row is found by: none, one or several. */
export type Keys = string | readonly string[] | null;

export interface IndexOptions<R> {
  keysOf(row: R): Keys;
  /** Keeps each key's rows in the order of their positions. By default, they are in the order in which they got the key. */
  sorted?: R extends RowCursor ? true : never;
  /** Keeps a total of this for each key. It is read when a row gets the key. */
  sumOf?(row: R): number;
}

/** What a Map and a B-tree have in common. Each row's value is what it adds to the sum. */
interface Rows<R> {
  readonly size: number;
  get(row: R): number | undefined;
  set(row: R, value: number): unknown;
  delete(row: R): boolean;
  keys(from?: RowCursor): IterableIterator<R>;
}

const listOf = (keys: Keys): readonly string[] => (keys === null ? [] : typeof keys === 'string' ? [keys] : keys);

/** A secondary index: a table's rows by a key other than their id. */
export class TableIndex<R> {
  readonly keysOf: (row: R) => Keys;
  readonly groups = new Map<string, { rows: Rows<R>; sum: number }>();
  private readonly options: IndexOptions<R>;

  constructor(options: IndexOptions<R>) {
    this.keysOf = options.keysOf;
    this.options = options;
  }

  add(row: R, keys = this.keysOf(row)): void {
    const { sorted, sumOf } = this.options;
    for (const key of listOf(keys)) {
      let group = this.groups.get(key);
      if (!group) {
        group = { rows: (sorted ? sortedRows() : new Map()) as Rows<R>, sum: 0 };
        this.groups.set(key, group);
      }
      const value = sumOf?.(row) ?? 0;
      group.rows.set(row, value);
      group.sum += value;
    }
  }

  remove(row: R, keys = this.keysOf(row)): void {
    for (const key of listOf(keys)) {
      const group = this.groups.get(key);
      if (!group) continue;
      if (this.options.sumOf) group.sum -= group.rows.get(row) ?? 0;
      group.rows.delete(row);
      if (group.rows.size === 0) this.groups.delete(key);
    }
  }

  /** For a row that has changed, and had the keys `before`. */
  update(row: R, before: Keys): void {
    const after = this.keysOf(row);
    if (before === after) return;
    const [had, has] = [listOf(before), listOf(after)];
    this.remove(
      row,
      had.filter((key) => !has.includes(key)),
    );
    this.add(
      row,
      has.filter((key) => !had.includes(key)),
    );
  }
}
