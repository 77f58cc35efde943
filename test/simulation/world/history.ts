import { deserialize, serialize } from 'node:v8';
import { fold } from '../../../projections/fold.ts';
import { partsOf } from '../../../projections/snapshot.ts';
import { closedId, State } from '../../../projections/state.ts';
import { CommandAssembler } from '../../../src/domain/codec.ts';
import type { LogRecord } from '../../../src/domain/record.ts';

/** Small and odd, so that commands often straddle two batches. */
const BATCH_RECORDS = 97;

/** Stands in for the index and its thread. It falls behind the log until it is asked, or told, to catch up. */
export class MemoryHistory {
  /** The log folded from its first event, never from a snapshot. */
  readonly replayed = new State();
  readonly snapshots: { position: number; body: Buffer }[] = [];
  private readonly records: LogRecord[];
  private readonly assembler = new CommandAssembler();
  private readonly closings = new Map<string, { position: number; body: string }[]>();
  private folded = 0;

  constructor(records: LogRecord[]) {
    this.records = records;
    this.replayed.onClose((kind, row) => {
      const key = `${kind} ${closedId(kind, row.id)}`;
      const closing = { position: this.replayed.meta.position, body: JSON.stringify(row) };
      this.closings.set(key, [...(this.closings.get(key) ?? []), closing]);
    });
  }

  readonly log = {
    record: (_swarm, position) => this.records[position - 1],
    batches: (_swarm, after, through) => this.batches(after, through),
  };

  private readonly index = {
    closed: (_number, kind, id, asOf) => {
      const closing = this.closings.get(`${kind} ${closedId(kind, id)}`)?.findLast((each) => each.position <= asOf);
      return closing && JSON.parse(closing.body);
    },
    snapshots: {
      before: (_number, position) => this.snapshots.findLast((each) => each.position <= position),
      // Like the real one, it finds damage only as its parts are read.
      *read(_number, { body }) {
        yield* deserialize(body);
      },
    },
    // An index only proposes events, so proposing them all is correct.
    search: (_number, _terms, after, through, _newestFirst, most) =>
      Array.from({ length: Math.min(most, through - after) }, (_, index) => after + 1 + index),
  };

  indexed(): number {
    return this.replayed.meta.position;
  }

  read(_swarm, reading) {
    return reading(this.index, 1);
  }

  async open(): Promise<void> {}

  pauseMs(): number {
    return 0;
  }

  notify(): void {}

  catchUp(): void {
    for (const event of this.assembler.add(this.records.slice(this.folded))) fold(this.replayed, event);
    this.folded = this.records.length;
  }

  takeSnapshot(): void {
    this.catchUp();
    if (this.indexed() === 0) return;
    this.snapshots.push({ position: this.indexed(), body: serialize([...partsOf(this.replayed)]) });
  }

  damageSnapshot(): void {
    if (this.snapshots.length > 0) this.snapshots.at(-1).body = Buffer.from('damaged');
  }

  private *batches(after: number, through = this.records.length): Generator<LogRecord[]> {
    for (let start = after; start < through; start += BATCH_RECORDS) {
      yield this.records.slice(start, Math.min(through, start + BATCH_RECORDS));
    }
  }
}
