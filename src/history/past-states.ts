import { LRUCache } from 'lru-cache';
import { rowCount } from '../../projections/snapshot.ts';
import { MINUTE_MS } from '../domain/limits.ts';
import type { Aggregate } from './aggregate.ts';
import { commandEnd } from './command-bounds.ts';
import { PastAggregate } from './past-aggregate.ts';

/** The state this many events before the one asked for is cached too, so that stepping backwards is quick. */
const WAYPOINT_EVENTS = 1000;

/** Past states are shared by all who ask for them, and so never change: the next is folded on a copy. */
const recent = new LRUCache<string, PastAggregate>({
  max: 64,
  maxSize: 500_000,
  sizeCalculation: ({ state }) => 1 + rowCount(state),
  ttl: 5 * MINUTE_MS,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

/** Each swarm makes one at a time, so that many callers cost the memory of one, and each builds on the last. */
const queues = new WeakMap<Aggregate, Promise<unknown>>();
const numbers = new WeakMap<Aggregate, number>();
let writers = 0;

/** Keys begin with a number for the writer's aggregate, since a swarm that is loaded again may have another log. */
function prefixOf(live: Aggregate): string {
  if (!numbers.has(live)) numbers.set(live, ++writers);
  return `${numbers.get(live)}:`;
}

/** The state once the command that holds a position, which must be on disk, had taken effect. */
export async function pastState(live: Aggregate, position: number): Promise<PastAggregate> {
  const end = commandEnd(live, position);
  const cached = recent.get(prefixOf(live) + end);
  if (cached) return cached;
  const made = (queues.get(live) ?? Promise.resolve()).then(() => recent.get(prefixOf(live) + end) ?? make(live, end));
  queues.set(
    live,
    made.then(
      () => {},
      () => {},
    ),
  );
  return made;
}

async function make(live: Aggregate, position: number): Promise<PastAggregate> {
  const { name, history } = live;
  const prefix = prefixOf(live);
  const snapshot = history.read(name, ({ snapshots }, number) => snapshots.before(number, position, false));
  let nearest: PastAggregate | undefined;
  for (const [key, each] of recent.entries()) {
    const least = nearest?.head.position ?? snapshot?.position ?? 0;
    if (key.startsWith(prefix) && each.head.position >= least && each.head.position <= position) nearest = each;
  }
  const aggregate = await (nearest?.copy() ?? PastAggregate.load(live, position, 'view'));

  const waypoint = commandEnd(live, Math.max(0, position - WAYPOINT_EVENTS));
  const distance = waypoint - aggregate.head.position;
  if (distance > WAYPOINT_EVENTS && waypoint < position) {
    await aggregate.advanceTo(waypoint, 'view');
    // Copying a row takes about as long as folding an event.
    if (distance > 4 * rowCount(aggregate.state)) recent.set(prefix + waypoint, await aggregate.copy());
  }
  await aggregate.advanceTo(position, 'view');
  recent.set(prefix + position, aggregate);
  return aggregate;
}
