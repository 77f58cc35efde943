import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { normalizeName } from '../../domain/text.ts';
import { rosterOf } from '../../engine/cluster/leadership.ts';
import { Peers } from '../../engine/cluster/peers.ts';
import { fromStored } from '../../engine/cluster/roster.ts';
import { pulseOf } from '../../engine/cluster/session.ts';
import { TIMING } from '../../engine/cluster/timing.ts';
import { type CopiedSwarm, type CopyProgress, copyLog, isCopyOf } from '../../stores/copy.ts';
import { hasLog, isSharedStore, openFolder, openSharedStore } from '../../stores/open.ts';
import type { SharedStore, Store } from '../../stores/store.ts';

/** Copies every swarm from one store to another, each a data folder or a connection string. It resumes where it ended. */
export async function copySwarms(from: string, to: string, progress: CopyProgress): Promise<CopiedSwarm[]> {
  if (resolve(from) === resolve(to)) throw new Error('--from and --to are the same.');
  if (!isSharedStore(from) && !hasLog(from)) {
    throw new Error(`There is no log.db in ${from}. Give a server's --data folder, or an esdb:// address.`);
  }
  const stores: Store[] = [];
  try {
    const source = await openStopped(from, stores);
    const swarms = await source.swarms();
    if (swarms.length === 0) throw new Error('The store after --from has no swarms.');
    const target = await openStopped(to, stores);
    const plan = await planOf(source, target, swarms);
    const sum = (count: (each: CopiedSwarm) => number): number => plan.reduce((total, each) => total + count(each), 0);
    progress.start(
      sum(({ events }) => events),
      sum(({ events, copied }) => events - copied),
    );
    for (const { swarm, hash } of plan) {
      await copyLog(source, target, swarm, (count) => progress.increment(count));
      const heads = [await source.head(swarm), await target.head(swarm)];
      if (heads.some((head) => head.hash !== hash)) throw new Error(`A server wrote to ${swarm} during the copy.`);
    }
    return plan;
  } finally {
    await Promise.all(stores.map((store) => store.close()));
  }
}

async function openStopped(location: string, opened: Store[]): Promise<Store> {
  // A folder is locked by whoever uses it.
  const shared = isSharedStore(location) ? openSharedStore(location) : undefined;
  const store = shared ?? openFolder(location);
  opened.push(store);
  if (shared) await checkStopped(shared);
  return store;
}

/** A node that was killed is still in the roster, so this watches for a pulse, as the nodes themselves do. */
async function checkStopped(store: SharedStore): Promise<void> {
  const { nodes } = fromStored((await rosterOf(store).read()).value);
  const peers = new Peers(store, TIMING.silenceMs);
  const firstSeen = new Map<string, number>();
  for (let open = [...nodes.keys()]; open.length > 0; ) {
    const ended = await peers.watch(open);
    open = open.filter((node) => !ended.includes(node));
    for (const node of open) {
      const { value, revision } = await pulseOf(store, node).read();
      if (!value?.ended && revision !== (firstSeen.get(node) ?? revision)) {
        throw new Error(`The node at ${nodes.get(node)} is using ${store.description}. Stop it first.`);
      }
      firstSeen.set(node, revision);
    }
    if (open.length > 0) await sleep(TIMING.watchMs);
  }
}

/** Looks at every swarm before any is written, so that a refusal changes nothing. */
async function planOf(source: Store, target: Store, swarms: string[]): Promise<CopiedSwarm[]> {
  const present = new Map((await target.swarms()).map((name) => [normalizeName(name), name]));
  const plan: CopiedSwarm[] = [];
  for (const swarm of swarms) {
    const namesake = present.get(normalizeName(swarm)) ?? swarm;
    if (namesake !== swarm || !(await isCopyOf(target, source, swarm))) {
      throw new Error(
        `The store after --to has a swarm ${namesake} with events that the other lacks. Nothing was copied.`,
      );
    }
    const { position, hash } = await source.head(swarm);
    plan.push({ swarm, events: position, copied: position - (await target.head(swarm)).position, hash });
  }
  return plan;
}
