import { setImmediate as nextTurn } from 'node:timers/promises';
import { fold } from '../../projections/fold.ts';
import { loadPart, type Part, partsOf } from '../../projections/snapshot.ts';
import { closedRowKey, type RowKind, type RowsByKind, State } from '../../projections/state.ts';
import type { Row } from '../../projections/table.ts';
import { CommandAssembler, decode, type LoggedEvent } from '../domain/codec.ts';
import { EMPTY_HEAD, type Head } from '../domain/record.ts';
import type { Records } from '../rules/kernel/command.ts';
import { checkedBatches } from './chain.ts';
import type { History } from './history.ts';
import type { Purpose } from './snapshots.ts';

/**
 * A swarm's state at some point of its log, with the way to all that has left memory by then. The writer's state is
 * one of these, and so is each past state. It loads in small steps, so that it holds nothing else up.
 */
export class Aggregate implements Records {
  readonly name: string;
  readonly history: History;
  readonly state: State;
  /** The last record that was read, or is on disk. Beyond the state's position lies only an unfinished command. */
  head: Head;
  /** Events that are folded and not yet in the log, oldest first. Only a writer has any. */
  unsaved: LoggedEvent[] = [];
  /** The fields of one row often ask for the same event in turn. */
  private lastRead: LoggedEvent | undefined;
  private readonly assembler = new CommandAssembler();
  /** Rows that have closed since the index was last brought up to date, oldest first. */
  private readonly justClosed = new Map<string, { kind: RowKind; row: Row; position: number }>();

  constructor(name: string, history: History, state = new State()) {
    this.name = name;
    this.history = history;
    this.state = state;
    this.head = history.log.record(name, state.meta.position) ?? EMPTY_HEAD;
    state.onClose((kind, row) => {
      const { position } = state.meta;
      const isNew = position > history.indexed(name);
      if (!isNew && this.justClosed.size === 0) return;
      const key = closedRowKey(kind, row.id);
      this.justClosed.delete(key);
      if (isNew) this.justClosed.set(key, { kind, row, position });
    });
  }

  /** The state at the log's end, with its idempotency keys. */
  static async latest(name: string, history: History): Promise<Aggregate> {
    await history.open(name);
    const aggregate = await Aggregate.fromSnapshot(name, history, history.indexed(name), 'start');
    await aggregate.catchUp();
    return aggregate;
  }

  /** The state at the newest sound snapshot at or before a position, or else before the first event. */
  static async fromSnapshot(name: string, history: History, before: number, purpose: Purpose): Promise<Aggregate> {
    const snapshot = history.read(name, ({ snapshots }, number) =>
      snapshots.before(number, before, purpose === 'start'),
    );
    if (!snapshot) return new Aggregate(name, history);
    const head = history.log.record(name, snapshot.position) ?? EMPTY_HEAD;
    const parts = history.read(name, ({ snapshots }, number) => snapshots.read(number, snapshot, head, purpose));
    return Aggregate.fromParts(name, history, parts).catch(() =>
      Aggregate.fromSnapshot(name, history, snapshot.position - 1, purpose),
    );
  }

  private static async fromParts(name: string, history: History, parts: Iterable<Part>): Promise<Aggregate> {
    const state = new State();
    for (const part of parts) {
      loadPart(state, part);
      await nextTurn();
    }
    return new Aggregate(name, history, state);
  }

  /** A aggregate that can move on without this one, which must stand still meanwhile. It has no keys. */
  async copy(): Promise<Aggregate> {
    function* copies(state: State): Generator<Part> {
      for (const part of partsOf(state)) if (!('keys' in part)) yield structuredClone(part);
    }
    const copy = await Aggregate.fromParts(this.name, this.history, copies(this.state));
    for (const [key, closing] of this.justClosed) copy.justClosed.set(key, closing);
    copy.releaseIndexed();
    return copy;
  }

  get unfinishedFrom(): number | null {
    return this.assembler.unfinishedFrom;
  }

  /** Folds the whole commands that the log has gained, up to a position if one is given. */
  async catchUp(through?: number): Promise<void> {
    for (const batch of checkedBatches(this.history.log, this.name, this.head, through)) {
      for (const event of this.assembler.add(batch)) fold(this.state, event);
      this.head = batch.at(-1) ?? this.head;
      await nextTurn();
    }
    this.releaseIndexed();
  }

  /** The same for a past state, which has no use for keys, and leaves the chain for the indexer to check. */
  async advanceTo(through: number, purpose: Exclude<Purpose, 'start'>): Promise<void> {
    for (const batch of this.history.log.batches(this.name, this.head.position, through)) {
      for (const event of this.assembler.add(batch)) {
        event.end = undefined;
        // No query shows what the loop rules remember, and without a print they remember nothing.
        if (purpose === 'view' && 'print' in event.data) event.data.print = null;
        fold(this.state, event);
      }
      this.head = batch.at(-1) ?? this.head;
      await nextTurn();
    }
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
    const unsaved = this.unsaved[position - (this.unsaved[0]?.position ?? 0)];
    if (unsaved) return unsaved;
    if (this.lastRead?.position === position) return this.lastRead;
    const record = this.history.log.record(this.name, position);
    this.lastRead = record && decode(record);
    return this.lastRead;
  }
}
