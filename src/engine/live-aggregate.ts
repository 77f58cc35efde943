import { setImmediate as nextTurn } from 'node:timers/promises';
import { fold } from '../../projections/fold.ts';
import type { LoggedEvent } from '../domain/codec.ts';
import { Aggregate, loadSnapshot } from '../history/aggregate.ts';
import { checkedBatches } from '../history/chain.ts';
import type { History } from '../history/history.ts';

/** The writer's state, which runs ahead of the log by the events that are on their way to disk. */
export class LiveAggregate extends Aggregate {
  /** Folded and not yet in the log, oldest first. */
  readonly unsaved: LoggedEvent[] = [];

  /** The state at the log's end, with its idempotency keys. */
  static async load(name: string, history: History): Promise<LiveAggregate> {
    await history.open(name);
    const live = new LiveAggregate(name, history, await loadSnapshot(history, name, history.indexed(name), 'start'));
    for (const batch of checkedBatches(history.log, name, live.head)) {
      for (const event of live.assembler.add(batch)) fold(live.state, event);
      live.head = batch.at(-1) ?? live.head;
      await nextTurn();
    }
    live.releaseIndexed();
    return live;
  }

  /** The first position of a command at the log's end that a crash cut short. */
  get unfinishedFrom(): number | null {
    return this.assembler.unfinishedFrom;
  }

  override event(position: number): LoggedEvent | undefined {
    return this.unsaved[position - (this.unsaved[0]?.position ?? 0)] ?? super.event(position);
  }
}
