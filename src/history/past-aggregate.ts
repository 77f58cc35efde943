import { setImmediate as nextTurn } from 'node:timers/promises';
import { fold } from '../../projections/fold.ts';
import { type Part, partsOf } from '../../projections/snapshot.ts';
import type { State } from '../../projections/state.ts';
import { Aggregate, loadSnapshot, loadState } from './aggregate.ts';
import type { Purpose } from './snapshots.ts';

type PastPurpose = Exclude<Purpose, 'start'>;

/** A swarm as it was. It has no idempotency keys, and leaves the hash chain for the indexer to check. */
export class PastAggregate extends Aggregate {
  /** The state at the newest snapshot at or before a position. */
  static async load({ name, history }: Aggregate, before: number, purpose: PastPurpose): Promise<PastAggregate> {
    return new PastAggregate(name, history, await loadSnapshot(history, name, before, purpose));
  }

  /** One that can move on without this one, which must stand still meanwhile. */
  async copy(): Promise<PastAggregate> {
    function* copiesOf(state: State): Generator<Part> {
      for (const part of partsOf(state)) yield structuredClone(part);
    }
    const copy = new PastAggregate(this.name, this.history, await loadState(copiesOf(this.state)));
    for (const [key, closing] of this.justClosed) copy.justClosed.set(key, closing);
    copy.releaseIndexed();
    return copy;
  }

  async advanceTo(through: number, purpose: PastPurpose): Promise<void> {
    for (const batch of this.history.log.batches(this.name, this.head.position, through)) {
      for (const event of this.assembler.add(batch)) {
        event.end = undefined;
        // No query shows what the loop rules remember, and without a fingerprint they remember nothing.
        if (purpose === 'view' && 'print' in event.data) event.data.print = null;
        fold(this.state, event);
      }
      this.head = batch.at(-1) ?? this.head;
      await nextTurn();
    }
  }
}
