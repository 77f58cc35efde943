import { approvalCommands } from './approvals/approvals.ts';
import { budgetPeriod, budgetReactions } from './budgets/budgets.ts';
import { charterCommands } from './charter/charter.ts';
import { deadlineReactions, escalationDeadline } from './escalations/deadlines.ts';
import { decisionCommands } from './escalations/decisions.ts';
import { digest } from './escalations/digests.ts';
import { escalationCommands } from './escalations/escalations.ts';
import { gaugeCommands, gaugeReactions, healthSweep } from './escalations/gauges.ts';
import { redAlertCommands } from './escalations/red-alerts.ts';
import { inboxCommands } from './inbox/inbox.ts';
import { overdue, overdueReactions } from './inbox/overdue.ts';
import type { Rulebook } from './kernel/governor.ts';
import type { Reaction, Timer } from './kernel/reactions.ts';
import { deadlockReactions, longWait } from './leases/deadlocks.ts';
import { leaseCommands, leaseExpiry, leaseReactions } from './leases/leases.ts';
import { burstEnd, loopReactions } from './loops/loops.ts';
import { lifecycleCommands } from './members/lifecycle.ts';
import { livenessCommands, livenessReactions, livenessTimers } from './members/liveness.ts';
import { loggingCommands, loggingReactions } from './members/logging.ts';
import { moderationCommands } from './members/moderation.ts';
import { spawnExpiry, subAgentCommands } from './members/sub-agents.ts';
import { successionReactions } from './members/succession.ts';
import { handoffCommands, handoffReactions } from './work/handoffs.ts';
import { messageCommands } from './work/messages.ts';
import { noticeCommands } from './work/notices.ts';
import { ownershipReactions } from './work/ownership.ts';
import { runCommands, runReactions } from './work/runs.ts';
import { taskCommands, taskRest } from './work/tasks.ts';

/** Every command, by the name of its mutation. */
export const COMMANDS = {
  ...charterCommands,
  ...lifecycleCommands,
  ...subAgentCommands,
  ...runCommands,
  ...gaugeCommands,
  ...taskCommands,
  ...handoffCommands,
  ...messageCommands,
  ...noticeCommands,
  ...inboxCommands,
  ...escalationCommands,
  ...decisionCommands,
  ...approvalCommands,
  ...livenessCommands,
  ...redAlertCommands,
  ...moderationCommands,
  ...loggingCommands,
  ...leaseCommands,
};
export type CommandName = keyof typeof COMMANDS;

/** For one event, these run in this order: the hierarchy is mended before anything is routed along it. */
export const REACTIONS: Reaction[] = [
  ...successionReactions,
  ...livenessReactions,
  ...leaseReactions,
  ...deadlockReactions,
  ...handoffReactions,
  ...ownershipReactions,
  ...overdueReactions,
  ...deadlineReactions,
  ...loopReactions,
  ...runReactions,
  ...loggingReactions,
  ...budgetReactions,
  ...gaugeReactions,
];

/** Where several are due for one row, the earliest fires first, and then the first listed. */
export const TIMERS: Timer[] = [
  spawnExpiry,
  ...livenessTimers,
  escalationDeadline,
  overdue,
  budgetPeriod,
  leaseExpiry,
  longWait,
  burstEnd,
  digest,
  taskRest,
];

export const RULEBOOK: Rulebook<CommandName> = {
  commands: COMMANDS,
  reactions: REACTIONS,
  timers: TIMERS,
  sweep: healthSweep,
};
