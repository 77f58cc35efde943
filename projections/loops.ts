import type { DataOf } from '../src/domain/events/index.ts';
import { keyOf } from '../src/domain/text.ts';
import { conversationKeys, pairOf } from './conversations.ts';
import type { EscalationState } from './escalations.ts';
import type { Folds } from './swarm.ts';
import { Table } from './table.ts';

/** A loop that has been noticed, and has neither died down nor been decided on. */
export interface Loop extends DataOf<'LoopDetected'> {
  conversations: string[];
  escalation: string | null;
}

export const loopTable = () =>
  new Table({
    conversation: (loop: Loop) => loop.conversations,
    pair: (loop) => pairOf(loop.from, loop.to),
    member: (loop) => [loop.from, loop.to],
    escalation: (loop) => loop.escalation,
  });

export interface LoopState extends EscalationState {
  loops: ReturnType<typeof loopTable>;
}

export const conversationIds = (from: string, to: string, taskIds: readonly string[]): string[] =>
  conversationKeys(taskIds).map((key) => keyOf(pairOf(from, to), key));

/** Links a loop to its escalation, and shows the loop's latest turn in the escalation. */
function link({ loops, escalations }: LoopState, loop: Loop | undefined, escalationId: string | null): void {
  const escalation = escalations.get(escalationId);
  if (!loop || !escalation) return;
  loops.update(loop, { escalation: escalation.id });
  escalation.loop = { id: loop.id, members: [loop.from, loop.to], messages: loop.messages, shutUntil: loop.shutUntil };
}

export const loopFolds: Folds<LoopState> = {
  LoopDetected(state, { data }) {
    const earlier = state.loops.get(data.id);
    const conversations = data.rule === 'REVISIT' ? [] : conversationIds(data.from, data.to, data.taskIds);
    const loop = {
      ...data,
      conversations: [...new Set([...(earlier?.conversations ?? []), ...conversations])],
      escalation: null,
    };
    link(state, state.loops.add(loop), earlier?.escalation ?? null);
  },
  EscalationRaised: (state, { data }) => link(state, state.loops.get(data.loop), data.id),
  // A sub-agent takes its role's limits with it, and an alert's end is read from those.
  MemberRetired({ loops }, { data }) {
    for (const loop of loops.where('member', data.member)) loops.touch(loop);
  },
  LoopEnded({ loops }, { data }) {
    loops.remove(loops.get(data.id));
    // The pair's conversations are forgotten, which ends its other alerts sooner.
    if (data.reopened) for (const loop of loops.where('pair', pairOf(data.from, data.to))) loops.touch(loop);
  },
};
