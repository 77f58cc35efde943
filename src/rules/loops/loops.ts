import { busiestConversation, conversationKeys, pairOf, repeatsOf } from '../../../projections/conversations.ts';
import type { Loop } from '../../../projections/loops.ts';
import { conversationIds } from '../../../projections/loops.ts';
import type { State } from '../../../projections/state.ts';
import type { DataOf, Draft } from '../../domain/events/index.ts';
import { backoff } from '../../domain/limits.ts';
import { counted, formatDuration, formatTime, listed } from '../../domain/text.ts';
import { type Concern, raise, resolve } from '../escalations/routing.ts';
import { escalateInstead, type Refused, refuse } from '../kernel/command.ts';
import { defineTimer, on } from '../kernel/reactions.ts';
import type { Contact } from '../work/contact.ts';

/** The two loop rules, between agents only: a burst of messages, and the same words again and again. */

const onTasks = (taskIds: readonly string[]): string => (taskIds.length > 0 ? ` on ${listed(taskIds, 3)}` : '');

const changeCourse = ({ to, taskIds }: Contact) =>
  escalateInstead(
    `My exchange with ${to.id}${onTasks(taskIds)} is going round in circles.`,
    'It is not moving the work on.',
    taskIds,
  );

function loopOn(state: State, from: string, to: string, taskIds: readonly string[]): Loop | undefined {
  if (state.loops.size === 0) return undefined;
  const loops = conversationIds(from, to, taskIds).flatMap((id) => state.loops.list('conversation', id));
  return loops.sort((a, b) => (b.shutUntil ?? 0) - (a.shutUntil ?? 0))[0];
}

const positionsOf = (messages: { position: number }[]): number[] => messages.map(({ position }) => position);

function shut(
  state: State,
  contact: Contact,
  rule: 'BURST' | 'REPEAT',
  messages: number[],
  cause: string,
  now: number,
): Refused {
  const { from, to, taskIds } = contact;
  const loop = loopOn(state, from.id, to.id, taskIds);
  const limits = state.limitsOf(from);
  const memory = limits.repeat ? limits.repeat.quiet : limits.cooldown;
  const relapses = loop?.shutUntil && now < loop.shutUntil + Math.max(memory, limits.cooldown) ? loop.strikes : 0;
  const cooldown = backoff(limits.cooldown, relapses);
  const data: DataOf<'LoopDetected'> = {
    id: loop?.id ?? `loop${state.nextPosition}`,
    rule,
    from: from.id,
    to: to.id,
    taskIds: [...taskIds],
    messages,
    shutUntil: now + cooldown,
    strikes: relapses + 1,
  };
  const message = `${cause} This was not delivered, and your talk with ${to.id}${onTasks(taskIds)} is shut for ${formatDuration(cooldown)}. Try another approach, or escalate.`;
  return { ...refuse('LOOP_DETECTED', message, changeCourse(contact)), events: [{ type: 'LoopDetected', data }] };
}

export function checkLoops(
  state: State,
  contact: Contact,
  fingerprint: string | null,
  now: number,
): Refused | undefined {
  if (fingerprint === null) return undefined;
  const { from, to, taskIds } = contact;
  const shutUntil = loopOn(state, from.id, to.id, taskIds)?.shutUntil;
  if (shutUntil && shutUntil > now) {
    const message = `Your talk with ${to.id}${onTasks(taskIds)} was looping. It is shut until ${formatTime(shutUntil)}, or until its escalation is resolved.`;
    return refuse('LOOP_DETECTED', message, changeCourse(contact));
  }
  const { repeat, burst } = state.limitsOf(from);
  const same = repeat ? repeatsOf(state, from.id, to.id, fingerprint, now - repeat.quiet) : [];
  if (repeat && same.length + 1 >= repeat.times) {
    const cause = `You have already sent ${to.id} this same text ${counted(same.length, 'time')}.`;
    return shut(state, contact, 'REPEAT', same, cause, now);
  }
  if (!burst) return undefined;
  const recent = busiestConversation(state, from.id, to.id, taskIds, now - burst.within);
  if (recent.length < burst.refuseAbove) return undefined;
  const cause = `You and ${to.id} have exchanged ${recent.length} messages within ${formatDuration(burst.within)}, which is the limit.`;
  return shut(state, contact, 'BURST', positionsOf(recent), cause, now);
}

/** A task that keeps coming back is a loop too. It shuts nothing: the handoff itself is refused. */
export function revisitLoop(state: State, { from, to }: Contact, taskId: string): Draft[] {
  const id = `revisit:${taskId}`;
  if (state.loops.get(id)) return [];
  const data = { id, from: from.id, to: to.id, taskIds: [taskId], messages: [], shutUntil: null, strikes: 1 };
  return [{ type: 'LoopDetected', data: { ...data, rule: 'REVISIT' } }];
}

const ended = ({ id, from, to, taskIds }: Loop, reopened: boolean): Draft => ({
  type: 'LoopEnded',
  data: { id, from, to, taskIds, reopened },
});

const FINDINGS = {
  BURST: ({ from, to, taskIds, messages }) =>
    `${from} and ${to} exchanged ${messages.length} messages${onTasks(taskIds)} in quick succession.`,
  REPEAT: ({ from, to, taskIds }) => `${from} keeps sending ${to} the same text${onTasks(taskIds)}.`,
  REVISIT: ({ from, to, taskIds }) => `Task ${taskIds[0]} keeps coming back to ${to}, now from ${from}.`,
} satisfies Record<Loop['rule'], (loop: Loop) => string>;

const LOOPS_TOLD_SINGLY = 10;

/** A member that loops on task after task has one fault, so its further loops join an incident and fill no inbox. */
const earlierLoopOf = ({ loops }: State, member: string): string | null | undefined =>
  loops.count('member', member) > LOOPS_TOLD_SINGLY ? loops.first('member', member)?.escalation : undefined;

export const loopReactions = [
  on(['MessageSent', 'HandoffSent'], (state, { data }, now): Draft[] => {
    const { from, to, taskIds, print } = data;
    const { burst } = state.limitsOf(state.members.get(from));
    if (print === null || !burst) return [];
    const recent = busiestConversation(state, from, to, taskIds, now - burst.within);
    if (recent.length <= burst.messages || loopOn(state, from, to, taskIds)) return [];
    const loop = { id: `loop${state.nextPosition}`, from, to, taskIds, messages: positionsOf(recent) };
    return [{ type: 'LoopDetected', data: { ...loop, rule: 'BURST', shutUntil: null, strikes: 0 } }];
  }),
  on(['LoopDetected'], function* (state, { data }, now) {
    const loop = state.loops.need(data.id);
    if (state.escalations.get(loop.escalation)) return;
    const cited = loop.messages.length > 0 ? ` See positions ${listed(loop.messages.map(String))}.` : '';
    const concern: Concern = {
      trigger: 'LOOP_DETECTED',
      severity: 'ATTENTION',
      route: 'WAR_ROOM',
      loop: loop.id,
      follows: earlierLoopOf(state, loop.from),
      // A moderator who is in the loop must not be the one to reopen it.
      about: loop.to === state.settings.moderator ? loop.to : loop.from,
      taskIds: loop.taskIds,
      found: FINDINGS[loop.rule](loop) + cited,
      why: 'A loop spends time and money without moving the work on.',
      suggested: 'Tell them how to go on. Resolving this lets them talk again.',
    };
    yield raise(state, concern, now);
  }),
  // An alert that someone resolves lasts until the messages slow, or it would be raised again by the next message.
  on(['EscalationResolved'], function* (state, { data }) {
    for (const loop of state.loops.list('escalation', data.id)) if (loop.strikes > 0) yield ended(loop, true);
  }),
];

/** An alert alone is over once none of its conversations has more messages in the window than the rule allows. */
export const burstEnd = defineTimer<Loop>({
  table: (state) => state.loops,
  dueAt(state, loop) {
    if (loop.strikes > 0) return null;
    const { burst } = state.limitsOf(state.members.get(loop.from));
    if (!burst) return 0;
    // With one message fewer than would alert again, so that a pair at the edge of the limit does not flap.
    const pair = state.pairs.get(pairOf(loop.from, loop.to));
    const starts = conversationKeys(loop.taskIds).map(
      (key) => pair?.conversations.get(key)?.at(-burst.messages)?.at ?? 0,
    );
    return Math.max(...starts) + burst.within;
  },
  *fire(state, loop) {
    const escalation = state.escalations.get(loop.escalation);
    yield ended(loop, false);
    if (escalation) yield resolve(escalation, 'The talk slowed down.', null);
  },
});
