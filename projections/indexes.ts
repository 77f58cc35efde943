import sortedBtree from 'sorted-btree';

/** A table's secondary indexes. Each finds rows by keys that it reads from them. */

/** A row's keys: none, one or several. */
export type Keys = string | readonly string[] | null;

const listOf = (keys: Keys): readonly string[] => (keys === null ? [] : typeof keys === 'string' ? [keys] : keys);

/** What an index keeps for one key. */
interface Group<R> {
  readonly size: number;
  add(row: R): void;
  delete(row: R): void;
}

export class Index<R, Rows extends Group<R> = Group<R>> {
  readonly keysOf: (row: R) => Keys;
  readonly groups = new Map<string, Rows>();
  private readonly newGroup: () => Rows;

  constructor(keysOf: (row: R) => Keys, newGroup: () => Rows) {
    this.keysOf = keysOf;
    this.newGroup = newGroup;
  }

  add(row: R, keys = this.keysOf(row)): void {
    for (const key of listOf(keys)) {
      const group = this.groups.get(key) ?? this.newGroup();
      if (group.size === 0) this.groups.set(key, group);
      group.add(row);
    }
  }

  remove(row: R, keys = this.keysOf(row)): void {
    for (const key of listOf(keys)) {
      const group = this.groups.get(key);
      group?.delete(row);
      if (group?.size === 0) this.groups.delete(key);
    }
  }

  /** For a row that has changed, and had the keys `before`. It keeps its place under those that it still has. */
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

/** Rows in the order of their positions, of which no two may be the same. */
class SortedRows<R extends { position: number }> implements Group<R> {
  private readonly tree = new sortedBtree.default<number, R>(undefined, (a, b) => a - b);

  get size(): number {
    return this.tree.size;
  }

  add(row: R): void {
    this.tree.set(row.position, row);
  }

  delete(row: R): void {
    this.tree.delete(row.position);
  }

  values(from?: number): IterableIterator<R> {
    return this.tree.values(from);
  }
}

/** How many rows there are, and the sum of a number that never changes while a row is counted. */
export class Total<R> implements Group<R> {
  size = 0;
  sum = 0;
  private readonly amountOf: (row: R) => number;

  constructor(amountOf: (row: R) => number) {
    this.amountOf = amountOf;
  }

  add(row: R): void {
    this.size++;
    this.sum += this.amountOf(row);
  }

  delete(row: R): void {
    this.size--;
    this.sum -= this.amountOf(row);
  }
}

export const sortedBy = <R extends { position: number }>(keysOf: (row: R) => Keys): Index<R> =>
  new Index(keysOf, () => new SortedRows<R>());

/** An index that has only `count` and `sum`, and cannot list its rows. */
export const totalBy = <R>(keysOf: (row: R) => Keys, amountOf: (row: R) => number): Index<R> =>
  new Index(keysOf, () => new Total(amountOf));
