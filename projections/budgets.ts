import type { MemberState } from './members.ts';
import { type Member, NO_SPEND, upFrom } from './members.ts';
import type { Folds } from './swarm.ts';

export const budgetFolds: Folds<MemberState> = {
  RunLogged({ members }, { data, at }) {
    const payer = members.get(data.payer);
    if (!payer || !data.spend) return;
    // Sums of prices such as 0.1 would otherwise drift past a budget that they exactly meet.
    const spent = Number((payer.spent + data.spend).toPrecision(14));
    members.update(payer, { spent, periodEndsAt: payer.periodEndsAt ?? (payer.budget && at + payer.budget.per) });
  },
  MemberChanged({ members }, { data }) {
    const member = members.need(data.member);
    // Spend from before a member had a budget belongs to no period.
    if (member.budget && member.periodEndsAt === null) members.update(member, { spent: 0 });
  },
  BudgetWaived({ members }, { data }) {
    members.update(members.need(data.member), { budgetWaived: true });
  },
  BudgetPeriodEnded({ members }, { data }) {
    members.update(members.need(data.member), NO_SPEND);
  },
};

/** The member whose budget a member spends: itself, or the chartered member that it descends from. */
export function payerOf(state: MemberState, member: Member): Member {
  if (!member.spawned) return member;
  return upFrom(state, member.charteredManager, ({ spawned }) => !spawned) ?? member;
}

export const isOverBudget = ({ budget, spent, budgetWaived }: Member): boolean =>
  budget !== null && spent > budget.amount && !budgetWaived;
