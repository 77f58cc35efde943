import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RowKind, RowsByKind } from '../../projections/state.ts';
import type { RowCursor, Table } from '../../projections/table.ts';
import { compareRows } from '../../projections/table.ts';
import { LIMITS } from '../domain/limits.ts';
import type { Aggregate } from './aggregate.ts';
import { orderOf, type Pagination, scan } from './order.ts';
import type { Slice } from './search.ts';

/** Slices of rows, open and closed. A slice costs about its own length, or else is made in turns, however long the list. */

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

/** A group of up to this many rows is sorted for each slice. A larger one is dense enough to be picked from its table. */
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

/** A row that may have left its texts in the log has their `characters`. */
function textLength(row: object): number {
  let length = (row as { characters?: number }).characters ?? 0;
  for (const value of Object.values(row)) if (typeof value === 'string') length += value.length;
  return length;
}

/** Cuts rows, which are in order, down to a slice. */
function cut<Row extends RowCursor>(rows: Row[], most: number): Slice<Row> {
  let characters = 0;
  for (const [index, row] of rows.entries()) {
    if (index >= most || characters >= LIMITS.pageCharacters) return { items: rows.slice(0, index), more: true };
    characters += textLength(row);
  }
  return { items: rows, more: false };
}

/** A slice of rows that are all in memory. Give a whole table as itself, which is then never sorted again. */
export const sliceOf = <Row extends RowCursor>(
  rows: Table<Row> | Iterable<Row>,
  pagination: Pagination,
  test: (row: Row) => boolean = () => true,
): Slice<Row> => cut(scan(rows, pagination, test).found, pagination.most);

/** A slice of the rows that are open now, and of those that have closed. It never waits for the index. */
export async function listRows<Kind extends RowKind>(
  aggregate: Aggregate,
  kind: Kind,
  listing: Listing<RowsByKind[Kind]>,
  pagination: Pagination,
): Promise<Slice<RowsByKind[Kind]>> {
  const { history, name, state } = aggregate;
  const { test, facets, openedAfter = 0, closedAfter = 0 } = listing;
  const { newestFirst, most } = pagination;
  const table = state.table(kind);
  const passed = new Map<string, RowsByKind[Kind]>();
  for (let { after } = pagination; ; await nextTurn()) {
    const left = { after, newestFirst, most: most - passed.size };
    const { found, rest } = scan(listing.open ?? table, left, test, ROWS_PER_TURN);
    // These may close meanwhile, and a list must not show a row that its own filter turns down.
    for (const row of found) passed.set(row.id, { ...row });
    if (!rest) break;
    after = rest;
  }
  const inOrder = orderOf(newestFirst);
  const slice = () => cut([...passed.values()].sort(inOrder), most);
  if (facets.length === 0) return slice();

  const asOf = state.meta.position;
  // A task can open again, and is then listed only where it last did.
  const isClosed = ({ id }: RowCursor): boolean => (table.get(id)?.position ?? Number.POSITIVE_INFINITY) > asOf;
  const unindexed = scan(aggregate.unindexed(kind).filter(test), pagination, isClosed).found;
  const edge = { position: (newestFirst ? asOf : openedAfter) + 1, id: '' };
  let from = pagination.after && inOrder(pagination.after, edge) > 0 ? pagination.after : edge;
  const closed: RowsByKind[Kind][] = [];
  let characters = 0;
  const isFull = (): boolean => closed.length > most || characters >= 2 * LIMITS.pageCharacters;

  for (let more = true; more && !isFull(); ) {
    const facetRange = { from, newestFirst, openedAfter, closedAfter, asOf, most: ROWS_AT_ONCE };
    history.read(name, (index, number) => {
      const places = facets.flatMap((facet) => index.facetRange(number, { ...facetRange, facet })).sort(inOrder);
      more = places.length >= ROWS_AT_ONCE;
      for (const place of places.slice(0, ROWS_AT_ONCE)) {
        if (isFull()) break;
        if (compareRows(place, from) === 0) continue;
        from = place;
        const row = isClosed(place) ? aggregate.closed(kind, place.id, asOf) : undefined;
        if (row?.position !== place.position || !test(row)) continue;
        closed.push(row);
        characters += textLength(row);
      }
    });
    if (more) await nextTurn();
  }
  for (const row of [...unindexed, ...closed]) if (!passed.has(row.id)) passed.set(row.id, row);
  return slice();
}
