import { MINUTE_MS } from '../src/domain/limits.ts';
import { counted, formatDuration } from '../src/domain/text.ts';
import { isOverBudget, payerOf } from './budgets.ts';
import type { InboxState } from './inbox.ts';
import type { LoopState } from './loops.ts';
import { isDead, type Member } from './members.ts';
import type { Folds } from './swarm.ts';
import type { TaskState } from './tasks.ts';

type HealthState = InboxState & TaskState & LoopState;

const REFUSALS_COUNTED = 10;
const REFUSAL_MEMORY_MS = 10 * MINUTE_MS;
const OVERDUE_COUNTED = 3;

const isSlow = (state: HealthState, member: Member): boolean =>
  member.llmLatencyMs !== null && member.llmLatencyMs >= state.limitsOf(member).llmLatency;

export const healthFolds: Folds<HealthState> = {
  CommandRefused({ members }, { data, at }) {
    const member = members.get(data.member);
    const times = new Array<number>(Math.min(data.count, REFUSALS_COUNTED)).fill(at);
    if (member) member.refusedAt = [...member.refusedAt, ...times].slice(-REFUSALS_COUNTED);
  },
  HeartbeatReceived(state, { actor, data }) {
    const member = state.members.get(actor);
    if (!member) return;
    member.llmLatencyMs = data.llmLatencyMs ?? null;
    member.goodBeats = isSlow(state, member) ? 0 : member.goodBeats + 1;
  },
  LoggingDelegated({ members }, { data }) {
    members.update(members.need(data.member), { loggingDelegate: data.to, goodBeats: 0 });
  },
  LoggingResumed({ members }, { data }) {
    members.update(members.need(data.member), { loggingDelegate: null });
  },
};

export interface HealthFactor {
  name: string;
  penalty: number;
  detail: string;
}

export interface Health {
  score: number;
  factors: HealthFactor[];
}

type Penalty = [points: number, detail: string] | false;

/** Each reads the state alone, and never a clock, so that a past state has the health that it had then. */
const FACTORS: Record<string, (state: HealthState, member: Member) => Penalty> = {
  liveness(_, member) {
    if (isDead(member)) return [100, member.fellSilent ? 'Dead: it fell silent.' : 'Dead: it left a probe unread.'];
    if (member.quarantined) return [100, 'In quarantine.'];
    return member.suspect && [30, 'Missed two heartbeats.'];
  },
  overdue({ items, meta }, { id }) {
    const late = items.list('owed', id, OVERDUE_COUNTED).filter(({ dueAt }) => (dueAt ?? 0) <= meta.at).length;
    const more = late === OVERDUE_COUNTED ? ' or more' : '';
    return late > 0 && [10 * late, `${counted(late, 'item')}${more} unanswered past the deadline.`];
  },
  blocked({ tasks }, { normalizedName }) {
    const blocked = tasks.count('blockedFor', normalizedName);
    return blocked > 0 && [Math.min(30, 10 * blocked), `${counted(blocked, 'blocked task')}.`];
  },
  refusals({ meta }, { refusedAt }) {
    const recent = refusedAt.filter((at) => at > meta.at - REFUSAL_MEMORY_MS).length;
    return (
      recent > 0 && [
        2 * recent,
        `${counted(recent, 'refused call')}${recent === REFUSALS_COUNTED ? ' or more' : ''} lately.`,
      ]
    );
  },
  loops({ loops }, { id }) {
    const count = loops.count('member', id);
    return count > 0 && [20, `In ${counted(count, 'loop')}.`];
  },
  latency: (state, member) =>
    isSlow(state, member) && [15, `Its model took ${formatDuration(member.llmLatencyMs ?? 0)} to answer.`],
  budget: (state, member) => isOverBudget(payerOf(state, member)) && [30, 'Over budget.'],
};
const NAMED_FACTORS = Object.entries(FACTORS);

const scored = (factors: HealthFactor[]): Health => ({
  score: Math.max(0, 100 - factors.reduce((sum, { penalty }) => sum + penalty, 0)),
  factors,
});

export function memberHealth(state: HealthState, member: Member): Health {
  const factors: HealthFactor[] = [];
  if (member.retired) return scored(factors);
  for (const [name, judge] of NAMED_FACTORS) {
    const found = judge(state, member);
    if (found) factors.push({ name, penalty: found[0], detail: found[1] });
  }
  return scored(factors);
}

/** Each penalty is its mean over the agents, rounded up so that no trouble hides in a large swarm. */
export function swarmHealth(state: HealthState): Health {
  const totals = new Map<string, { points: number; members: number }>();
  let agents = 0;
  for (const member of state.members.values()) {
    if (member.human || member.retired) continue;
    agents++;
    for (const { name, penalty } of memberHealth(state, member).factors) {
      const total = totals.get(name) ?? { points: 0, members: 0 };
      totals.set(name, { points: total.points + penalty, members: total.members + 1 });
    }
  }
  return scored(
    NAMED_FACTORS.flatMap(([name]) => {
      const total = totals.get(name);
      if (!total) return [];
      return {
        name,
        penalty: Math.ceil(total.points / agents),
        detail: `${total.members} of ${counted(agents, 'agent')}.`,
      };
    }),
  );
}
