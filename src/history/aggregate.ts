import { setImmediate as nextTurn } from 'node:timers/promises';
import { loadPart, type Part } from '../../projections/snapshot.ts';
import { closedRowKey, type RowKind, type RowsByKind, State } from '../../projections/state.ts';
import type { Row } from '../../projections/table.ts';
import { CommandAssembler, decode, type LoggedEvent } from '../domain/codec.ts';
import { EMPTY_HEAD, type Head } from '../domain/record.ts';
import type { Records } from '../rules/kernel/command.ts';
import type { History } from './history.ts';
import type { Purpose } from './snapshots.ts';

/**
 * A swarm's state at some point of its log, with the way to all that has left memory by then. The writer has one
 * (`LiveAggregate`), and so does each past state (`PastAggregate`).
 */
export class Aggregate implements Records {
  readonly name: string;
  readonly history: History;
  readonly state: State;
  /** The last record that was read, or is on disk. Beyond the state's position lies only an unfinished command. */
  head: Head;
  /** The fields of one row often ask for the same event in turn. */
  private lastRead: LoggedEvent | undefined;
  protected readonly assembler = new CommandAssembler();
  /** Rows that have closed since the index was last brought up to date, oldest first. */
  protected readonly justClosed = new Map<string, { kind: RowKind; row: Row; position: number }>();

  constructor(name: string, history: History, state = new State()) {
    this.name = name;
    this.history = history;
    this.state = state;
    this.head = history.log.record(name, state.meta.position) ?? EMPTY_HEAD;
    state.onClose((kind, row) => {
      const { position } = state.meta;
      const key = closedRowKey(kind, row.id);
      this.justClosed.delete(key);
      if (position > history.indexed(name)) this.justClosed.set(key, { kind, row, position });
    });
  }

  /** Lets go of the closed rows that the index now has. */
  releaseIndexed(): void {
    const indexed = this.history.indexed(this.name);
    for (const [key, { position }] of this.justClosed) {
      if (position > indexed) break;
      this.justClosed.delete(key);
    }
  }

  closed<Kind extends RowKind>(kind: Kind, id: string, asOf = this.state.meta.position): RowsByKind[Kind] | undefined {
    const recent = this.justClosed.get(closedRowKey(kind, id));
    if (recent && recent.position <= asOf) return recent.row as RowsByKind[Kind];
    return this.history.read(this.name, (index, number) => index.closed(number, kind, id, asOf));
  }

  /** The closed rows that the index may not have yet. */
  unindexed<Kind extends RowKind>(kind: Kind): RowsByKind[Kind][] {
    const rows: Row[] = [];
    for (const closing of this.justClosed.values()) if (closing.kind === kind) rows.push(closing.row);
    return rows as RowsByKind[Kind][];
  }

  /** Closed rows by id, in one transaction. */
  closedRows<Kind extends RowKind>(kind: Kind, ids: readonly string[]): (RowsByKind[Kind] | undefined)[] {
    const each = () => ids.map((id) => this.closed(kind, id));
    return ids.length === 1 ? each() : this.history.read(this.name, ({ database }) => database.transaction(each)());
  }

  event(position: number): LoggedEvent | undefined {
    if (position > this.state.meta.position || this.state.isVoided(position)) return undefined;
    if (this.lastRead?.position === position) return this.lastRead;
    const record = this.history.log.record(this.name, position);
    this.lastRead = record && decode(record);
    return this.lastRead;
  }
}

/** Loads a state in small steps, so that it holds nothing else up. */
export async function loadState(parts: Iterable<Part>): Promise<State> {
  const state = new State();
  for (const part of parts) {
    loadPart(state, part);
    await nextTurn();
  }
  return state;
}

/** The state at the newest sound snapshot at or before a position, or else before the first event. */
export async function loadSnapshot(history: History, name: string, before: number, purpose: Purpose): Promise<State> {
  const snapshot = history.read(name, ({ snapshots }, number) => snapshots.before(number, before, purpose === 'start'));
  if (!snapshot) return new State();
  const head = history.log.record(name, snapshot.position) ?? EMPTY_HEAD;
  const parts = history.read(name, ({ snapshots }, number) => snapshots.read(number, snapshot, head, purpose));
  return loadState(parts).catch(() => loadSnapshot(history, name, snapshot.position - 1, purpose));
}
