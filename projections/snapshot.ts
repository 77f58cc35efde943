import type { SavedKeys } from './keys.ts';
import { type Meta, State } from './state.ts';
import { type Row, Table } from './table.ts';
import type { SavedThreads } from './threads.ts';

/** Raise this whenever a row's shape or a fold changes: older snapshots and indexes are then rebuilt from the log. */
export const STATE_VERSION = 6;

/** A piece of a state, small enough to be saved or loaded without holding anything up. */
export type Part = { meta: Meta } | { keys: SavedKeys } | { threads: SavedThreads } | { table: string; rows: Row[] };

const ROWS_PER_PART = 500;

const tablesOf = (state: State) =>
  new Map(Object.entries(state).filter((entry): entry is [string, Table<Row>] => entry[1] instanceof Table));

/** The parts share their rows with the state, so they must be saved before it folds another event. */
export function* partsOf(state: State): Generator<Part> {
  yield { meta: state.meta };
  for (const [name, table] of tablesOf(state)) {
    let rows: Row[] = [];
    for (const row of table.values()) {
      if (rows.push(row) < ROWS_PER_PART) continue;
      yield { table: name, rows };
      rows = [];
    }
    if (rows.length > 0) yield { table: name, rows };
  }
  yield { threads: state.threads.save() };
  yield { keys: state.keys.save() };
}

export function loadPart(state: State, part: Part): void {
  if ('meta' in part) state.meta = part.meta;
  else if ('keys' in part) state.keys.load(part.keys);
  else if ('threads' in part) state.threads.load(part.threads);
  else {
    const table = tablesOf(state).get(part.table);
    if (!table) throw new Error(`A snapshot holds the unknown table ${part.table}.`);
    for (const row of part.rows) table.add(row);
  }
}

export function stateFrom(parts: Iterable<Part>): State {
  const state = new State();
  for (const part of parts) loadPart(state, part);
  return state;
}
