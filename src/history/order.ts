import { Table } from '../../projections/table.ts';
import type { RowCursor } from './index-file.ts';

/** Lists are in the order in which their rows opened and, within one event, by id as SQLite sorts text. */
export const compare = (a: RowCursor, b: RowCursor): number =>
  a.position - b.position || (a.id === b.id ? 0 : Buffer.compare(Buffer.from(a.id), Buffer.from(b.id)));

export const orderOf = (newestFirst: boolean): typeof compare => (newestFirst ? (a, b) => compare(b, a) : compare);

export interface Pagination {
  after: RowCursor | undefined;
  newestFirst: boolean;
  most: number;
}

/**
 * A page of the rows that pass a test, and one more, so as to know whether more follow. If it has tested `mostTested`
 * before that, it stops, and `rest` is the cursor from which to go on.
 */
export function walk<Row extends RowCursor>(
  rows: Table<Row> | Iterable<Row>,
  { after, newestFirst, most }: Pagination,
  test: (row: Row) => boolean,
  mostTested = Number.POSITIVE_INFINITY,
): { found: Row[]; rest: RowCursor | undefined } {
  const inOrder = orderOf(newestFirst);
  const found: Row[] = [];
  let position = after?.position ?? (newestFirst ? Number.POSITIVE_INFINITY : 0);
  let tested = 0;
  let rest: RowCursor | undefined;
  for (const row of rows instanceof Table ? rows.from(position, newestFirst) : [...rows].sort(inOrder)) {
    if (after && inOrder(after, row) >= 0) continue;
    // A table gives the rows of one event in any order, so a walk ends only between events.
    if (row.position !== position) {
      if (found.length > most) break;
      if (tested >= mostTested) rest = { position: Math.max(position, row.position), id: '' };
      if (rest) break;
      position = row.position;
    }
    tested++;
    if (test(row)) found.push(row);
  }
  return { found: found.sort(inOrder).slice(0, most + 1), rest };
}
