import { State } from './state.ts';
import type { Meta } from './swarm.ts';
import { type Row, Table } from './table.ts';

/** A piece of a state, small enough to be saved or loaded without holding anything up. */
export type Part = { meta: Meta } | { table: string; rows: Row[] };

const ROWS_PER_PART = 500;

const tablesOf = (state: State) =>
  new Map(Object.entries(state).filter((entry): entry is [string, Table<Row>] => entry[1] instanceof Table));

export const rowCount = (state: State): number =>
  [...tablesOf(state).values()].reduce((sum, { size }) => sum + size, 0);

/** The parts share their rows with the state, so they must be saved before it folds another event. */
export function* partsOf(state: State): Generator<Part> {
  yield { meta: state.meta };
  for (const [name, table] of tablesOf(state)) {
    const rows = [...table.values()];
    for (let start = 0; start < rows.length; start += ROWS_PER_PART)
      yield { table: name, rows: rows.slice(start, start + ROWS_PER_PART) };
  }
}

export function loadPart(state: State, part: Part): void {
  if ('meta' in part) {
    state.meta = part.meta;
    return;
  }
  const table = tablesOf(state).get(part.table);
  if (!table) throw new Error(`A snapshot holds the unknown table ${part.table}.`);
  for (const row of part.rows) table.add(row);
}

export function stateFrom(parts: Iterable<Part>): State {
  const state = new State();
  for (const part of parts) loadPart(state, part);
  return state;
}
