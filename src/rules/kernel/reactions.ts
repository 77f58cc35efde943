import type { State } from '../../../projections/state.ts';
import type { Row, Table } from '../../../projections/table.ts';
import type { Draft, Event, EventType } from '../../domain/events/index.ts';
import type { Records } from './command.ts';

/**
 * Events that follow from something. Each is folded as soon as it is yielded, so a generator sees its own earlier
 * events in the state, and must copy any group of rows that they change before it walks it.
 */
export type Drafts = Iterable<Draft>;

/** What follows from an event. Other events may have come since, so it judges by the state as it is now. */
export interface Reaction {
  types: readonly EventType[];
  react(state: State, event: Event, now: number, records: Records): Drafts;
}

export const on = <Type extends EventType>(
  types: readonly Type[],
  react: (state: State, event: Event<Type>, now: number, records: Records) => Drafts,
): Reaction => ({ types, react: react as Reaction['react'] });

/** What follows from time. It keeps nothing: when a row is due is read from the state. */
export interface Timer<R extends Row = Row> {
  table(state: State): Pick<Table<R>, 'values' | 'watcher'>;
  dueAt(state: State, row: R): number | null;
  /** Must yield an event that moves or ends the row's deadline. */
  fire(state: State, row: R, now: number): Drafts;
}

export const defineTimer = <R extends Row>(timer: Timer<R>): Timer => timer as unknown as Timer;

/** A check that reads the whole swarm. So it runs once a second at most, if anything has changed, and not after each command. */
export interface Sweep {
  applies(state: State): boolean;
  run(state: State, now: number): Drafts;
}
