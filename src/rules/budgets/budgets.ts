import { isOverBudget, payerOf } from '../../../projections/budgets.ts';
import { escalationFor } from '../../../projections/escalations.ts';
import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { formatDuration, formatTime } from '../../domain/text.ts';
import { track } from '../escalations/episodes.ts';
import type { Concern } from '../escalations/routing.ts';
import { awaitInbox, type Refused, refuse } from '../kernel/command.ts';
import { type Drafts, defineTimer, on } from '../kernel/reactions.ts';

/** A budget's period starts with the first spend after the last period ended. */

const budgetEpisode = (member: string): string => `budget:${member}`;

export function checkBudget(state: State, member: Member): Refused | undefined {
  const payer = payerOf(state, member);
  if (!isOverBudget(payer)) return undefined;
  const whose = payer === member ? 'You have' : `${payer.id}, whose budget you share, has`;
  const asked = escalationFor(state, budgetEpisode(payer.id));
  const orSooner = asked ? `, or until a human approves escalation ${asked.id}` : ': a human has decided against more';
  const message = `${whose} spent ${payer.spent} of a budget of ${payer.budget?.amount}. No handoffs or spawns until ${formatTime(payer.periodEndsAt ?? 0)}${orSooner}.`;
  return refuse('OVER_BUDGET', message, awaitInbox());
}

function trackBudget(state: State, name: string | null, now: number): Drafts {
  const member = state.members.get(name);
  if (!member) return [];
  const { id, budget, spent } = member;
  const concern = (): Concern => ({
    trigger: 'BUDGET_EXCEEDED',
    severity: 'BLOCKER',
    route: 'HUMAN',
    about: id,
    found: `${id} has spent ${spent}, past its budget of ${budget?.amount} per ${formatDuration(budget?.per ?? 0)}.`,
    why: 'It can hand on no work and spawn no agent until the period ends.',
    suggested: 'Approve to let it go on for the rest of the period.',
  });
  const holds = budget !== null && spent > budget.amount;
  return track(state, { episode: budgetEpisode(id), holds, concern, over: `${id} is within its budget again.` }, now);
}

export const budgetPeriod = defineTimer<Member>({
  table: (state) => state.members,
  dueAt: (_, member) => (member.retired ? null : member.periodEndsAt),
  fire: (_, member) => [{ type: 'BudgetPeriodEnded', data: { member: member.id } }],
});

export const budgetReactions = [
  on(['RunLogged'], (state, { data }, now) => trackBudget(state, data.payer, now)),
  on(['BudgetPeriodEnded', 'MemberChanged'], (state, { data }, now) => trackBudget(state, data.member, now)),
  on(['EscalationResolved'], function* (_, { data }) {
    if (data.trigger === 'BUDGET_EXCEEDED' && data.approved && data.about)
      yield { type: 'BudgetWaived', data: { member: data.about } };
  }),
];
