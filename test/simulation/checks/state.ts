import type { State } from '../../../projections/state.ts';
import { LIMITS } from '../../../src/domain/limits.ts';
import type { Swarm } from '../../../src/engine/swarm.ts';
import { TIMERS } from '../../../src/rules/index.ts';
import { ensure } from '../violation.ts';
import { GAUGES } from '../world/charters.ts';
import type { Model } from './model.ts';

/** Checks on the state in memory, saved or not. */

/** No row is due before the schedule next looks at it. */
export function checkSchedule({ state, governor }: Swarm, now: number): void {
  const { nextDueAt } = governor;
  if (nextDueAt <= now) return;
  for (const { id, activeAt } of state.tasks.values()) {
    if (activeAt !== null) ensure(nextDueAt <= activeAt + LIMITS.taskRestMs, 'no task misses its rest', id);
  }
  for (const [index, timer] of TIMERS.entries()) {
    for (const row of timer.table(state).values()) {
      const dueAt = timer.dueAt(state, row);
      if (dueAt !== null && !(nextDueAt <= dueAt)) {
        ensure(false, `the schedule misses no deadline of TIMERS[${index}]`, { row: row.id, dueAt, nextDueAt });
      }
    }
  }
}

const isOwed = ({ items }: State, member: string, id: string): boolean =>
  items.list('all', member).some((item) => item.ref === id && item.owed);

/** What is owed is in an inbox, and nothing else is owed. */
function checkInboxes(state: State): void {
  const { items, handoffs, notices, escalations, members } = state;
  for (const { id, to } of handoffs.values()) ensure(isOwed(state, to, id), 'a pending handoff is in an inbox', id);
  for (const { id, awaiting } of notices.values()) {
    for (const member of awaiting) ensure(isOwed(state, member, id), 'an unacknowledged notice is in an inbox', id);
  }
  for (const item of items.values()) {
    const member = members.get(item.member);
    ensure(member?.retired === false, 'the retired have no inbox', item);
    if (!item.owed) continue;
    const open = handoffs.get(item.ref) ?? notices.get(item.ref) ?? escalations.get(item.ref)?.decision === null;
    ensure(open, 'what is answered leaves the inbox', item);
    ensure(!member.silent, 'nothing is owed by a silent member', item);
  }
}

/** Counts that folds keep up agree with what they count. */
function checkCounts({ tasks, incidents, escalations }: State): void {
  for (const { id, blockers } of tasks.values()) {
    ensure(blockers === escalations.count('blocks', id), 'a task counts its blockers', id);
  }
  for (const { id, open } of incidents.values()) {
    ensure(open > 0 && open === escalations.count('incident', id), 'an incident is open while its escalations are', id);
  }
}

/** A standing condition has been escalated, for as long as it stands and no longer. */
function checkEpisodes(state: State): void {
  const { members, episodes, tasks } = state;
  for (const member of members.values()) {
    const { id, normalizedName, retired, fellSilent, unresponsive, budget, spent } = member;
    if (retired) continue;
    const dead = fellSilent || unresponsive;
    ensure(dead === Boolean(episodes.get(`down:${id}`)), 'a death is escalated while it lasts', id);
    const ownerless = dead && tasks.count('owner', id) > 0;
    ensure(ownerless === Boolean(episodes.get(`ownerless:${id}`)), 'a dead owner is escalated while it lasts', id);
    const overloaded = tasks.count('blockedFor', normalizedName) >= state.limitsOf(member).overload;
    ensure(
      overloaded === Boolean(episodes.get(`overload:${normalizedName}`)),
      'overload is escalated while it lasts',
      id,
    );
    const overspent = budget !== null && spent > budget.amount;
    ensure(overspent === Boolean(episodes.get(`budget:${id}`)), 'overspending is escalated while it lasts', id);
  }
}

/** For when the timers have just run. Items are looked at one by one, in whatever order they fall due. */
export function checkOverdue(state: State, now: number): void {
  const { members, items, episodes, waits } = state;
  for (const { member, resource, since } of waits.values()) {
    const patient = now - since < state.limitsOf(members.get(member)).leaseWait;
    ensure(patient || episodes.count('resource', resource) > 0, 'a long wait is escalated', { member, resource });
  }
  for (const { id } of members.values()) {
    const late = items.list('all', id).some(({ dueAt }) => dueAt !== null && dueAt <= now);
    ensure(late === Boolean(episodes.get(`overdue:${id}`)), 'an overdue answer is escalated while it lasts', id);
  }
}

export function checkState(state: State): void {
  checkInboxes(state);
  checkCounts(state);
  checkEpisodes(state);
}

function checkThresholds({ gauges, episodes }: State, charter): void {
  for (const gauge of GAUGES) {
    const readings = gauges.list('name', gauge);
    const crossed = (charter?.thresholds ?? []).filter(
      (each) => each.gauge === gauge && readings.filter(({ value }) => value < each.below).length >= each.subjects,
    );
    const reported = [...episodes.values()].some(({ id }) => id.startsWith(`threshold:${gauge}:`));
    ensure(reported === crossed.length > 0, 'a crossed threshold is escalated while it lasts', gauge);
  }
}

/** The projections, which the API shows, say what the model says. */
export function checkAgainstModel(state: State, { roster, escalations, leases, work, inboxes }: Model): void {
  for (const member of roster.active()) {
    const row = state.members.get(member.name);
    for (const field of ['retired', 'manager', 'human', 'silent', 'readsAll', 'quarantined', 'fellSilent', 'trust']) {
      if (row?.[field] !== member[field]) ensure(false, `the state has each member's ${field}`, member);
    }
  }
  for (const { id, assignee, assignedBy } of escalations.open.values()) {
    const row = state.escalations.get(id);
    ensure(row?.assignee === assignee, 'the state has each open escalation', id);
    const knows = row.grouped || assignedBy === assignee || isOwed(state, assignee, id);
    ensure(knows, "an open escalation is in its assignee's inbox", id);
  }
  for (const [id, { owner }] of work.tasks) ensure(state.tasks.get(id)?.owner === owner, 'the state has each task', id);
  for (const [id, { holder, queue }] of leases.resources) {
    const waiters = state.waits.list('resource', id).map(({ member }) => member);
    const same = (state.leases.get(id)?.holder ?? null) === holder && waiters.join() === queue.join();
    ensure(same, 'the state has each lease and its queue', id);
  }
  for (const [name, positions] of inboxes.unread) {
    const unread = new Set(state.items.list('unread', name).map(({ position }) => position));
    for (const position of positions) ensure(unread.has(position), 'news stays in an inbox until read', position);
  }
  checkThresholds(state, roster.charter);
  const deadlocked = leases.deadlocked();
  const reported = [...state.episodes.values()].filter(({ id }) => id.startsWith('deadlock:'));
  ensure(deadlocked.length > 0 === reported.length > 0, 'a deadlock is escalated while it lasts', deadlocked);
}
