import type { Rows } from './rows.ts';
import { type Groups, type Row, Table } from './table.ts';

/** The characters that a row holds in memory, and whose account they go on. */
export interface Load {
  account: string;
  characters: number;
}

/** A table that sums its rows' loads by account. A row's load must not change while it is in the table. */
export class WeighedTable<R extends Row, Group extends string> extends Table<R, Group> {
  private readonly sums = new Map<string, number>();
  private readonly loadOf: (row: R) => Load | null;

  constructor(loadOf: (row: R) => Load | null, groups: Groups<R, Group>, rows?: Rows<R>) {
    super(groups, rows);
    this.loadOf = loadOf;
  }

  charactersOf(account: string): number {
    return this.sums.get(account) ?? 0;
  }

  override add(row: R): R {
    super.add(row);
    this.tally(row, 1);
    return row;
  }

  override remove(row: R | undefined): void {
    super.remove(row);
    if (row) this.tally(row, -1);
  }

  private tally(row: R, sign: 1 | -1): void {
    const load = this.loadOf(row);
    if (!load) return;
    const sum = this.charactersOf(load.account) + sign * load.characters;
    if (sum > 0) this.sums.set(load.account, sum);
    else this.sums.delete(load.account);
  }
}
