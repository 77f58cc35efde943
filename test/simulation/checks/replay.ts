import { isDeepStrictEqual } from 'node:util';
import { partsOf } from '../../../projections/snapshot.ts';
import type { State } from '../../../projections/state.ts';
import { LiveAggregate } from '../../../src/engine/live-aggregate.ts';
import { mayReadEscalation, mayReadHandoff, mayReadNotice } from '../../../src/rules/kernel/access.ts';
import { ensure, Violation } from '../violation.ts';
import { SWARM } from '../world/charters.ts';
import type { MemoryHistory } from '../world/history.ts';
import type { Model } from './model.ts';

/** The checks that read a whole state, and so run only now and then. */

function checkSame(live: State, other: State, invariant: string): void {
  const [ours, theirs] = [live, other].map((state) => [...partsOf(state)].flatMap((part) => part.rows ?? part));
  for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
    if (!isDeepStrictEqual(ours[index], theirs[index])) throw new Violation(invariant, [ours[index], theirs[index]]);
  }
}

function checkRowsAreSecret(state: State, { roster, secrets }: Model): void {
  const readers = roster.active().map(({ name }) => state.members.get(name));
  const tables = [
    [state.handoffs, mayReadHandoff],
    [state.notices, mayReadNotice],
    [state.escalations, mayReadEscalation],
    [state.items, (reader, item) => item.member === reader.id],
  ];
  for (const [table, mayRead] of tables) {
    for (const row of table.values()) {
      const shown = JSON.stringify(row);
      for (const reader of readers) if (mayRead(reader, row)) secrets.checkShown(reader.id, shown);
    }
  }
}

/** `live` must hold nothing unsaved. */
export async function checkReplay(live: State, history: MemoryHistory, model: Model): Promise<void> {
  history.catchUp();
  ensure(live.meta.position === model.position, 'the state has every whole command', live.meta.position);
  checkSame(live, history.replayed, 'live state equals replay');
  checkRowsAreSecret(live, model);
  if (history.snapshots.length === 0) return;
  // A call that waited may change the live state while this loads. The replayed one stays as it is.
  const { state } = await LiveAggregate.load(SWARM, history);
  checkSame(history.replayed, state, 'live state equals snapshot plus tail');
}
