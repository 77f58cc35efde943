import { Table } from '../../projections/table.ts';
import type { RowCursor } from './index-file.ts';

/** Lists are in the order in which their rows opened and, within one event, by id as SQLite sorts text. */
export const compare = (a: RowCursor, b: RowCursor): number =>
  a.position - b.position || (a.id === b.id ? 0 : Buffer.compare(Buffer.from(a.id), Buffer.from(b.id)));

export const orderOf = (newestFirst: boolean): typeof compare => (newestFirst ? (a, b) => compare(b, a) : compare);

export interface RowPaging {
  after: RowCursor | undefined;
  newestFirst: boolean;
  most: number;
}

/** A page of the rows that pass a test, and one more, so as to know whether more follow. */
export function walk<Row extends RowCursor>(
  rows: Table<Row> | Iterable<Row>,
  { after, newestFirst, most }: RowPaging,
  test: (row: Row) => boolean,
): Row[] {
  const inOrder = orderOf(newestFirst);
  const start = after?.position ?? (newestFirst ? Number.POSITIVE_INFINITY : 0);
  const found: Row[] = [];
  for (const row of rows instanceof Table ? rows.from(start, newestFirst) : [...rows].sort(inOrder)) {
    // A table gives the rows of one event in any order.
    if (found.length > most && row.position !== found.at(-1)?.position) break;
    if ((!after || inOrder(after, row) < 0) && test(row)) found.push(row);
  }
  return found.sort(inOrder).slice(0, most + 1);
}
