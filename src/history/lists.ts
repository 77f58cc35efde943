import { setImmediate as breathe } from 'node:timers/promises';
import type { Archived, ArchivedKind } from '../../projections/state.ts';
import type { Table } from '../../projections/table.ts';
import { LIMITS } from '../domain/limits.ts';
import type { Replica } from './aggregate.ts';
import type { RowCursor } from './index-file.ts';
import { compare, orderOf, type RowPaging, walk } from './order.ts';
import type { Page } from './search.ts';

/** Pages of rows, open and closed. A page costs about its own length, or else is made in turns, however long the list. */

/** Which rows are wanted. `test` decides; the rest only says where to look. */
export interface Listing<Row extends RowCursor> {
  test(row: Row): boolean;
  /** Open rows among which are all that pass, if those are few or none. By default, the whole table. */
  open?: readonly Row[] | undefined;
  /** The facets that hold the closed rows that pass. */
  facets: readonly string[];
  openedAfter?: number | undefined;
  closedAfter?: number | undefined;
}

/** A group of up to this many rows is sorted for each page. A larger one is dense enough to be picked from its table. */
const FEW = 2000;
const ROWS_AT_ONCE = 200;
/** Where few open rows pass, so many are tested before other calls get a turn. */
const ROWS_PER_TURN = 5000;

/** A group's rows, if they are few. */
export const ifFew = <Row extends RowCursor, Group extends string>(
  table: Table<Row, Group>,
  group: Group,
  key: string | null | undefined,
): Row[] | undefined => (key == null || table.count(group, key) > FEW ? undefined : table.list(group, key));

/** A row that may have left its texts in the log has their `weight`. */
function textLength(row: object): number {
  let length = (row as { weight?: number }).weight ?? 0;
  for (const value of Object.values(row)) if (typeof value === 'string') length += value.length;
  return length;
}

/** Cuts rows, which are in order, down to a page. */
function cut<Row extends RowCursor>(rows: Row[], most: number): Page<Row> {
  let characters = 0;
  for (const [index, row] of rows.entries()) {
    if (index >= most || characters >= LIMITS.pageCharacters) return { items: rows.slice(0, index), more: true };
    characters += textLength(row);
  }
  return { items: rows, more: false };
}

/** A page of rows that are all in memory. Give a whole table as itself, which is then never sorted again. */
export const pageOf = <Row extends RowCursor>(
  rows: Table<Row> | Iterable<Row>,
  paging: RowPaging,
  test: (row: Row) => boolean = () => true,
): Page<Row> => cut(walk(rows, paging, test).found, paging.most);

/** A page of the rows that are open now, and of those that have closed. It never waits for the index. */
export async function listRows<Kind extends ArchivedKind>(
  replica: Replica,
  kind: Kind,
  listing: Listing<Archived[Kind]>,
  paging: RowPaging,
): Promise<Page<Archived[Kind]>> {
  const { archive, name, state } = replica;
  const { test, facets, openedAfter = 0, closedAfter = 0 } = listing;
  const { newestFirst, most } = paging;
  const table = state.table(kind);
  const passed = new Map<string, Archived[Kind]>();
  for (let { after } = paging; ; await breathe()) {
    const left = { after, newestFirst, most: most - passed.size };
    const { found, rest } = walk(listing.open ?? table, left, test, ROWS_PER_TURN);
    // These may close meanwhile, and a list must not show a row that its own filter turns down.
    for (const row of found) passed.set(row.id, { ...row });
    if (!rest) break;
    after = rest;
  }
  const inOrder = orderOf(newestFirst);
  const page = () => cut([...passed.values()].sort(inOrder), most);
  if (facets.length === 0) return page();

  const asOf = state.meta.position;
  // A task can open again, and is then listed only where it last did.
  const isClosed = ({ id }: RowCursor): boolean => (table.get(id)?.position ?? Number.POSITIVE_INFINITY) > asOf;
  const unindexed = walk(replica.unindexed(kind).filter(test), paging, isClosed).found;
  const edge = { position: (newestFirst ? asOf : openedAfter) + 1, id: '' };
  let from = paging.after && inOrder(paging.after, edge) > 0 ? paging.after : edge;
  const closed: Archived[Kind][] = [];
  let characters = 0;
  const isFull = (): boolean => closed.length > most || characters >= 2 * LIMITS.pageCharacters;

  for (let more = true; more && !isFull(); ) {
    const shelf = { from, newestFirst, openedAfter, closedAfter, asOf, most: ROWS_AT_ONCE };
    archive.read(name, (index, number) => {
      const places = facets.flatMap((facet) => index.shelf(number, { ...shelf, facet })).sort(inOrder);
      more = places.length >= ROWS_AT_ONCE;
      for (const place of places.slice(0, ROWS_AT_ONCE)) {
        if (isFull()) break;
        if (compare(place, from) === 0) continue;
        from = place;
        const row = isClosed(place) ? replica.closed(kind, place.id, asOf) : undefined;
        if (row?.position !== place.position || !test(row)) continue;
        closed.push(row);
        characters += textLength(row);
      }
    });
    if (more) await breathe();
  }
  for (const row of [...unindexed, ...closed]) if (!passed.has(row.id)) passed.set(row.id, row);
  return page();
}
