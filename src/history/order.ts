import type { RowCursor } from '../../projections/table.ts';
import { compareRows, Table } from '../../projections/table.ts';

export const orderOf = (newestFirst: boolean): typeof compareRows =>
  newestFirst ? (a, b) => compareRows(b, a) : compareRows;

export interface Pagination {
  after: RowCursor | undefined;
  newestFirst: boolean;
  most: number;
}

/**
 * The next rows that pass a test, and one more, so as to know whether more follow. If it has tested `mostTested` before
 * that, it stops, and `rest` is the cursor from which to go on.
 */
export function scan<Row extends RowCursor>(
  rows: Table<Row> | Iterable<Row>,
  { after, newestFirst, most }: Pagination,
  test: (row: Row) => boolean,
  mostTested = Number.POSITIVE_INFINITY,
): { found: Row[]; rest?: RowCursor } {
  const inOrder = orderOf(newestFirst);
  const ordered =
    rows instanceof Table
      ? rows.after(after, newestFirst)
      : [...rows].filter((row) => !after || inOrder(after, row) < 0).sort(inOrder);
  const found: Row[] = [];
  let tested = 0;
  for (const row of ordered) {
    if (test(row) && found.push(row) > most) break;
    if (++tested >= mostTested) return { found, rest: row };
  }
  return { found };
}
