import { fold } from '../../projections/fold.ts';
import { rowCount, stateFrom } from '../../projections/snapshot.ts';
import { type RowKind, type RowsByKind, State } from '../../projections/state.ts';
import { CommandAssembler } from '../domain/codec.ts';
import { EMPTY_HEAD, type Head, type LogRecord } from '../domain/record.ts';
import type { LogFile } from '../stores/sqlite/log-file.ts';
import { checkedBatches } from './chain.ts';
import type { IndexFile, Progress } from './index-file.ts';

/** The least log between two snapshots, in characters. Folding this much takes about a tenth of a second. */
const SPACING = 4 * 1024 * 1024;
/** Permanent snapshots are this many times their own size apart, so that they add little to the log's size on disk. */
const LOG_PER_SNAPSHOT = 5;
/** Saving and loading a byte of keys costs about half as much as folding a byte of log. */
const KEYS_PER_LOG = 2;

/** A guess at what a row that no snapshot has held yet will take. */
const NEW_ROW_BYTES = 300;

/** Folds one swarm's log, and puts its events, closed rows and snapshots in the index. */
export class Indexer {
  private readonly log: LogFile;
  private readonly index: IndexFile;
  private readonly name: string;
  private readonly number: number;
  private readonly assembler = new CommandAssembler();
  private state = new State();
  private read: Head = EMPTY_HEAD;
  /** The end of the last whole command that was read. */
  private folded: Head = EMPTY_HEAD;
  private indexed: Head;
  /** The size of the latest snapshot, to judge the next by. */
  private size = { rows: 0, rowBytes: 0, keyBytes: 0 };
  /** Characters of log since the latest permanent snapshot, and since the latest that a start can use. */
  private sincePermanent = 0;
  private sinceKeys = 0;

  constructor(log: LogFile, index: IndexFile, name: string, progress: Progress) {
    this.log = log;
    this.index = index;
    this.name = name;
    this.number = progress.number;
    this.indexed = progress;
    this.load();
    this.state.onClose((kind, row) => {
      const { position } = this.state.meta;
      if (position > this.indexed.position) index.addClosed(this.number, kind, row as RowsByKind[RowKind], position);
    });
  }

  get position(): number {
    return this.indexed.position;
  }

  /** Works until a time, or until it has reached the log's end, and then returns true. */
  work(deadline: number): boolean {
    let done = true;
    for (const batch of checkedBatches(this.log, this.name, this.read)) {
      this.add(batch);
      if (this.sincePermanent >= Math.max(SPACING, LOG_PER_SNAPSHOT * this.rowBytes())) this.savePermanent();
      done = performance.now() < deadline;
      if (!done) break;
    }
    this.index.setProgress(this.number, this.indexed);
    return done;
  }

  /** Saves the state for the next start, unless that would take far longer than folding what it spares. */
  saveForStart(): void {
    if (this.sinceKeys > 0 && this.sinceKeys >= Math.min(SPACING, this.rowBytes() / 100)) this.save(true);
  }

  private load(): void {
    const snapshot = this.index.snapshots.before(this.number, this.indexed.position, true);
    if (!snapshot) return;
    const head = this.log.record(this.name, snapshot.position) ?? EMPTY_HEAD;
    try {
      this.state = stateFrom(this.index.snapshots.read(this.number, snapshot, head, 'start'));
    } catch {
      this.index.snapshots.drop(this.number, snapshot.position);
      return;
    }
    this.read = this.folded = head;
    this.size = snapshot;
    this.sincePermanent = snapshot.sincePermanent;
  }

  private add(batch: LogRecord[]): void {
    for (const record of batch) {
      this.read = record;
      this.sincePermanent += record.body.length;
      this.sinceKeys += record.body.length;
    }
    for (const event of this.assembler.add(batch)) {
      fold(this.state, event);
      this.folded = event;
      if (event.position <= this.indexed.position) continue;
      this.index.addEvent(this.number, event);
      this.indexed = event;
    }
  }

  /** Estimates a snapshot's size. A state that grows as fast as its log gets no permanent one, since it would save no time. */
  private rowBytes(): number {
    const [rows, { rows: before, rowBytes }] = [rowCount(this.state), this.size];
    return rows < before ? (rowBytes * rows) / before : rowBytes + (rows - before) * NEW_ROW_BYTES;
  }

  private savePermanent(): void {
    // On a second pass over a range, the snapshots of the first are still there.
    if (this.folded.position < this.indexed.position) {
      const { position = 0 } = this.index.snapshots.before(this.number, this.indexed.position, false) ?? {};
      if (position >= this.folded.position) return;
    }
    this.sincePermanent = 0;
    this.save(this.sinceKeys * KEYS_PER_LOG >= this.size.keyBytes);
  }

  private save(withKeys: boolean): void {
    if (this.folded.position === 0) return;
    const saved = this.index.snapshots.add(this.number, this.state, this.folded, withKeys, this.sincePermanent);
    this.size = { ...saved, keyBytes: withKeys ? saved.keyBytes : this.size.keyBytes };
    if (withKeys) this.sinceKeys = 0;
  }
}
