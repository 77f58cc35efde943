import { type Escalation, isOpen } from '../../../projections/escalations.ts';
import { deciders, firstHuman, standIn } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { backoff } from '../../domain/limits.ts';
import { type Drafts, defineTimer, on } from '../kernel/reactions.ts';
import { canHold, headerOf, holderAbove, move, notificationOf, resolve } from './routing.ts';

/** No escalation waits for ever, or on someone who cannot decide it. */

export const escalationDeadline = defineTimer<Escalation>({
  table: (state) => state.escalations,
  dueAt: (_, escalation) => escalation.dueAt,
  *fire(state, escalation, now) {
    const assignee = state.members.get(escalation.assignee);
    const above = holderAbove(state, assignee, escalation);
    if (above) {
      yield move(state, escalation, above, 'DEADLINE', now);
      return;
    }
    // At the top, a blocker goes on reminding everyone. Anything less reminds its assignee once.
    const urgent = escalation.severity === 'BLOCKER';
    const called = notificationOf(state, escalation, urgent || !assignee ? deciders(state) : [assignee.id], true, now);
    const dueAt = urgent ? now + backoff(state.limitsOf(assignee).acknowledge, escalation.reminders + 1) : null;
    yield { type: 'EscalationReminded', data: { ...headerOf(escalation), ...called, dueAt } };
  },
});

/** Moves on each of these escalations whose assignee cannot decide it. `heir` is where a retired assignee's go. */
export function* reassignEscalations(state: State, escalations: Escalation[], now: number, heir?: string): Drafts {
  for (const escalation of escalations) {
    const assignee = state.members.get(escalation.assignee);
    // Only with a human may it rest without a deadline, or on reminders. A charter can make that human an agent.
    const stranded = !assignee?.human && (escalation.dueAt === null || escalation.reminders > 0);
    if (!isOpen(escalation) || (assignee && canHold(assignee, escalation) && !stranded)) continue;
    const successor = heir === undefined ? undefined : standIn(state, heir);
    const to =
      successor && canHold(successor, escalation) ? successor : holderAbove(state, successor ?? assignee, escalation);
    yield move(state, escalation, to ?? firstHuman(state), 'UNABLE', now);
  }
}

export const deadlineReactions = [
  // An assignee who reports the same thing becomes one of its raisers.
  on(['EscalationReported'], (state, { data }, now) =>
    reassignEscalations(state, [state.escalations.need(data.id)], now),
  ),
  on(['TaskCompleted', 'TaskCancelled'], function* (state, { data }) {
    for (const escalation of state.escalations.list('task', data.id)) {
      if (escalation.taskIds.some((id) => state.tasks.get(id)) || escalation.trigger === 'OVERDUE') continue;
      // What waits for a human stays for that human to close: an agent must not make it vanish by closing a task.
      if (!state.members.get(escalation.assignee)?.human) yield resolve(escalation, 'Its tasks are closed.', null);
      else if (escalation.dueAt !== null) yield { type: 'EscalationDeadlineDropped', data: headerOf(escalation) };
    }
  }),
];
