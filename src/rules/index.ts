import { approvalRedeem } from './approvals/approvals.ts';
import { budgetPeriod, budgetReactions } from './budgets/budgets.ts';
import { charterApply, swarmCreate, tokenRotate } from './charter/charter.ts';
import { deadlineReactions, escalationDeadline } from './escalations/deadlines.ts';
import { escalationAcknowledge, escalationForward, escalationResolve } from './escalations/decisions.ts';
import { digest } from './escalations/digests.ts';
import { escalationComment, escalationRaise } from './escalations/escalations.ts';
import { gaugeReactions, gaugeReport } from './escalations/gauges.ts';
import { redAlertRaise } from './escalations/red-alerts.ts';
import { inboxRead } from './inbox/inbox.ts';
import { overdue, overdueReactions } from './inbox/overdue.ts';
import type { Reaction, Timer } from './kernel/reactions.ts';
import { deadlockReactions, longWait } from './leases/deadlocks.ts';
import { leaseAcquire, leaseArbitrate, leaseExpiry, leaseReactions, leaseRelease } from './leases/leases.ts';
import { burstEnd, loopReactions } from './loops/loops.ts';
import { boot, heartbeat, idle, stop } from './members/lifecycle.ts';
import { cryForHelp, livenessReactions, livenessTimers } from './members/liveness.ts';
import { loggingDelegate, loggingReactions } from './members/logging.ts';
import { loggerAppoint, memberQuarantine, memberRelease, memberRestart } from './members/moderation.ts';
import { memberRetire, memberSpawn, spawnExpiry } from './members/sub-agents.ts';
import { successionReactions } from './members/succession.ts';
import { handoffAccept, handoffDecline, handoffReactions, handoffSend } from './work/handoffs.ts';
import { messageSend } from './work/messages.ts';
import { noticeAcknowledge, noticeSend } from './work/notices.ts';
import { ownershipReactions } from './work/ownership.ts';
import { runLog, runReactions } from './work/runs.ts';
import { taskCancel, taskComplete, taskDelegate, taskReassign, taskReport, taskRest } from './work/tasks.ts';

/** Every command, by the name of its mutation. */
export const COMMANDS = {
  swarmCreate,
  charterApply,
  tokenRotate,
  boot,
  heartbeat,
  idle,
  stop,
  memberSpawn,
  memberRetire,
  runLog,
  gaugeReport,
  taskDelegate,
  taskReassign,
  taskComplete,
  taskCancel,
  taskReport,
  handoffSend,
  handoffAccept,
  handoffDecline,
  messageSend,
  noticeSend,
  noticeAcknowledge,
  inboxRead,
  escalationRaise,
  escalationAcknowledge,
  escalationForward,
  escalationComment,
  escalationResolve,
  approvalRedeem,
  cryForHelp,
  redAlertRaise,
  memberRestart,
  memberQuarantine,
  memberRelease,
  loggerAppoint,
  loggingDelegate,
  leaseAcquire,
  leaseRelease,
  leaseArbitrate,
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
