import { isDead, type Member, memberNamed } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { ownersOf } from '../../../projections/tasks.ts';
import { LIMITS } from '../../domain/limits.ts';
import { counted, listed, normalizeName } from '../../domain/text.ts';
import { track } from '../escalations/episodes.ts';
import type { Concern } from '../escalations/routing.ts';
import { type Drafts, on } from '../kernel/reactions.ts';

/** Ownership gaps: a dead owner, a task that the board shows with none, and an owner with too much blocked. */

const GAP = { trigger: 'OWNERSHIP_GAP', severity: 'ATTENTION', route: 'HUMAN' } as const;

const overloadEpisode = (normalizedName: string): string => `overload:${normalizedName}`;
const ownerlessEpisode = (member: string): string => `ownerless:${member}`;

/** The owner is a member, or someone whom only an outside board knows. */
function trackOverload(state: State, name: string, member: Member | undefined, now: number): Drafts {
  const normalizedName = member?.normalizedName ?? normalizeName(name);
  const blocked = state.tasks.count('blockedFor', normalizedName);
  const concern = (): Concern => {
    const taskIds = state.tasks.list('blockedFor', normalizedName, LIMITS.itemsPerCall).map(({ id }) => id);
    const found = `${name} has ${counted(blocked, 'blocked task')}: ${listed(taskIds, 10, blocked)}.`;
    return { ...GAP, about: member?.id ?? null, taskIds, found, why: 'One owner cannot clear that many at once.' };
  };
  const holds = blocked >= state.limitsOf(member).overload;
  const over = `${name} is no longer overloaded.`;
  return track(state, { episode: overloadEpisode(normalizedName), holds, concern, over }, now);
}

function trackDeadOwner(state: State, member: Member, now: number): Drafts {
  const owned = state.tasks.count('owner', member.id);
  const concern = (): Concern => {
    const taskIds = state.tasks.list('owner', member.id, LIMITS.itemsPerCall).map(({ id }) => id);
    const found = `${member.id} is dead, and owns ${counted(owned, 'open task')}: ${listed(taskIds, 10, owned)}.`;
    const suggested = `Restart ${member.id}, or reassign its tasks.`;
    return { ...GAP, about: member.id, taskIds, found, why: 'Nobody is working on them.', suggested };
  };
  const holds = isDead(member) && owned > 0;
  const over = `${member.id} is back, or owns nothing any more.`;
  return track(state, { episode: ownerlessEpisode(member.id), holds, concern, over }, now);
}

function* trackOwner(state: State, name: string, now: number): Drafts {
  const member = memberNamed(state, name);
  yield* trackOverload(state, name, member, now);
  if (member) yield* trackDeadOwner(state, member, now);
}

function* trackOwners(state: State, taskIds: readonly string[], formerly: readonly string[], now: number): Drafts {
  const names = new Set(formerly);
  for (const id of taskIds) {
    const task = state.tasks.get(id);
    if (task) for (const name of ownersOf(task)) names.add(name);
  }
  for (const name of names) yield* trackOwner(state, name, now);
}

const UNOWNED_TOLD_SINGLY = LIMITS.openEscalationsPerRaiser;
const MANY_UNOWNED = 'many-unowned';

function trackUnowned(state: State, id: string, near: string | null, now: number): Drafts {
  const concern = (): Concern => ({
    ...GAP,
    near,
    taskIds: [id],
    found: `The board shows no owner for ${id}.`,
    why: 'Nobody is responsible for it.',
  });
  const holds = state.tasks.get(id)?.board?.owner === null;
  return track(state, { episode: `unowned:${id}`, holds, concern, over: `${id} has an owner, or is closed.` }, now);
}

/** Each task without an owner has its own escalation, up to a limit. Past that, one stands for all the rest. */
function* trackBoard(state: State, id: string, near: string | null, now: number): Drafts {
  const wereMany = state.episodes.get(MANY_UNOWNED) !== undefined;
  const areMany = state.tasks.count('board', 'unowned') > UNOWNED_TOLD_SINGLY;
  if (!areMany || state.tasks.get(id)?.board?.owner !== null) yield* trackUnowned(state, id, near, now);
  const concern = (): Concern => ({
    ...GAP,
    near,
    found: `The board shows more than ${UNOWNED_TOLD_SINGLY} tasks with no owner. Further ones are not raised singly.`,
    why: 'Nobody is responsible for them, or the board is being mirrored wrongly.',
  });
  yield* track(state, { episode: MANY_UNOWNED, holds: areMany, concern, over: 'Each is now raised singly.' }, now);
  if (!wereMany || areMany) return;
  for (const task of state.tasks.list('board', 'unowned')) yield* trackUnowned(state, task.id, near, now);
}

export const ownershipReactions = [
  on(['MemberDied', 'MemberRecovered', 'MemberChanged'], (state, { data }, now) => trackOwner(state, data.member, now)),
  // A new charter may move `overload` either way.
  on(['CharterApplied'], function* (state, _, now) {
    for (const name of [...state.tasks.keys('blockedFor')]) yield* trackOwner(state, name, now);
  }),
  on(
    [
      'HandoffAccepted',
      'TaskDelegated',
      'TaskReassigned',
      'TaskCompleted',
      'TaskCancelled',
      'TaskReported',
      'TaskRested',
    ],
    (state, { data }, now) => trackOwners(state, data.taskIds, data.formerly, now),
  ),
  on(['EscalationRaised', 'EscalationReported', 'EscalationResolved'], (state, { data }, now) =>
    data.severity === 'BLOCKER' ? trackOwners(state, data.taskIds, [], now) : [],
  ),
  on(['TaskReported', 'TaskCompleted', 'TaskCancelled'], (state, { data, actor }, now) =>
    trackBoard(state, data.id, actor, now),
  ),
];
