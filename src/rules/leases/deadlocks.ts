import { type Lease, type Waiter, waiterOf } from '../../../projections/leases.ts';
import type { State } from '../../../projections/state.ts';
import type { Wait } from '../../domain/events/escalations.ts';
import { LIMITS } from '../../domain/limits.ts';
import { formatDuration, listed } from '../../domain/text.ts';
import { endEpisode } from '../escalations/episodes.ts';
import { raise } from '../escalations/routing.ts';
import { type Drafts, defineTimer, on } from '../kernel/reactions.ts';

/** Members that wait for each other's leases in a circle, and any one wait that lasts too long. */

const DEADLOCK = { trigger: 'DEADLOCK', severity: 'BLOCKER', route: 'WAR_ROOM' } as const;
const SUGGESTED = 'Give one of them priority (leaseArbitrate).';

/** The waits that led to a member, from the one where the search began. */
function chainTo(reachedBy: Map<string, Wait>, start: string): Wait[] {
  const chain: Wait[] = [];
  let wait = reachedBy.get(start);
  while (wait) {
    chain.push(wait);
    wait = wait.member === start ? undefined : reachedBy.get(wait.member);
  }
  return chain.reverse();
}

/** The shortest chain of waits that leads from a member back to itself, by way of the holder of `through` if given. */
function cycleFrom(state: State, start: string, through?: string): Wait[] | undefined {
  const reachedBy = new Map<string, Wait>();
  const queue = [start];
  for (const member of queue) {
    for (const { resource } of state.waits.where('member', member)) {
      if (member === start && through !== undefined && resource !== through) continue;
      const holder = state.leases.get(resource)?.holder;
      if (!holder || reachedBy.has(holder)) continue;
      reachedBy.set(holder, { member, resource, holder });
      if (holder === start) return chainTo(reachedBy, start);
      queue.push(holder);
    }
  }
  return undefined;
}

function* reportCycle(state: State, member: string, now: number, through?: string): Drafts {
  const waits = cycleFrom(state, member, through);
  if (!waits) return;
  const edges = waits.map((wait) => JSON.stringify([wait.member, wait.resource])).sort();
  const episode = `deadlock:${edges.join()}`;
  if (state.episodes.get(episode)) return;
  const found = `Deadlock: ${listed(waits.map((wait) => `${wait.member} waits for ${wait.resource} (held by ${wait.holder})`))}.`;
  yield raise(
    state,
    { ...DEADLOCK, episode, waits, found, why: 'None of them can go on until one gives way.', suggested: SUGGESTED },
    now,
  );
}

const stillWaits = (state: State, { member, resource, holder }: Wait): boolean =>
  waiterOf(state, resource, member) !== undefined && (holder === null || state.leases.get(resource)?.holder === holder);

/** Arbitration can put newer waiters first, but only as many as one call may name. */
const WAITERS_COMPARED = LIMITS.itemsPerCall + 1;

const patienceEndsAt = (state: State, { since, member }: Waiter): number =>
  since + state.limitsOf(state.members.get(member)).leaseWait;

/** Roles may differ in `leaseWait`, so this need not be the one that has waited longest. */
const firstOverdue = (state: State, resource: string) =>
  state.waits
    .list('resource', resource, WAITERS_COMPARED)
    .sort((a, b) => patienceEndsAt(state, a) - patienceEndsAt(state, b))[0];

/** An open escalation about a wait for anything else that this member holds. One stuck holder is one incident. */
function otherWaitFor({ leases, episodes, escalations }: State, holder: string | null): string | undefined {
  for (const lease of leases.where('holder', holder ?? '')) {
    const escalation = escalations.get(episodes.first('resource', lease.id)?.escalation ?? null);
    if (escalation) return escalation.id;
  }
  return undefined;
}

export const longWait = defineTimer<Lease>({
  table: (state) => state.leases,
  dueAt(state, { id }) {
    const waiter = state.episodes.count('resource', id) > 0 ? undefined : firstOverdue(state, id);
    return waiter ? patienceEndsAt(state, waiter) : null;
  },
  *fire(state, { id: resource, holder }, now) {
    const { member = '', since = now } = firstOverdue(state, resource) ?? {};
    const found = `${member} has waited ${formatDuration(now - since)} for ${resource}, which ${holder} holds.`;
    const waits = [{ member, resource, holder: null }];
    const follows = otherWaitFor(state, holder);
    const why = 'Its work has stopped.';
    yield raise(
      state,
      { ...DEADLOCK, episode: `wait:${resource}`, waits, found, why, suggested: SUGGESTED, follows },
      now,
    );
  },
});

export const deadlockReactions = [
  on(['LeaseEnded', 'LeaseGranted'], function* (state, { data }, now) {
    for (const { id, waits } of state.episodes.list('resource', data.resource)) {
      if (waits.every((wait) => stillWaits(state, wait))) continue;
      yield* endEpisode(state, id, 'The wait ended.');
      // Breaking the shortest circle may leave a longer one.
      for (const wait of waits) yield* reportCycle(state, wait.member, now);
    }
  }),
  on(['LeaseQueued'], (state, { data }, now) => reportCycle(state, data.member, now, data.resource)),
  on(['LeaseGranted'], (state, { data }, now) => reportCycle(state, data.member, now)),
];
