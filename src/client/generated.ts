/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The input of approvalRedeem. */
export type ApprovalRedeemInput = {
  /** The action that you are about to take. */
  action: unknown;
  /** The escalation's id. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
};

/** The input of boot. */
export type BootInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
};

/** The input of charterApply. */
export type CharterApplyInput = {
  /** The charter, as YAML or JSON text. */
  charter: string;
  /** Refuse unless this is the current version, so that no edit is lost. */
  expectedVersion?: number | null | undefined;
};

/** The input of cryForHelp. */
export type CryForHelpInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** What you are waiting for. The war room reads this. */
  note?: string | null | undefined;
};

/** The input of escalationAcknowledge. */
export type EscalationAcknowledgeInput = {
  /** The escalation's id. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
};

/** The input of escalationComment. */
export type EscalationCommentInput = {
  /** The escalation's id. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** What you have to add or ask. */
  text: string;
};

/** The input of escalationForward. */
export type EscalationForwardInput = {
  /** The escalation's id. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** What you can add. */
  note?: string | null | undefined;
  /** Who gets it: for an agent, one of its own managers. By default, the next one up. */
  to?: string | null | undefined;
};

/** The input of escalationRaise. */
export type EscalationRaiseInput = {
  /** The exact action to approve. Redeem the approval with approvalRedeem. */
  action?: unknown;
  /** Open reports with the same value merge. By default, `found` is compared. */
  dedupeKey?: string | null | undefined;
  /** What you found: facts, not opinion. */
  found: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** Who decides. Leave it out for the charter's default. */
  route?: Route | null | undefined;
  /** INFO is only logged, ATTENTION waits for review, BLOCKER is urgent and stops your tasks. */
  severity: Severity;
  /** What the decider might consider. */
  suggested?: string | null | undefined;
  /** The tasks that it affects. */
  taskIds?: Array<string>;
  /** What kind of matter it is. */
  trigger?: MemberTrigger;
  /** Why it matters. */
  why: string;
};

/** The input of escalationResolve. */
export type EscalationResolveInput = {
  /** Required where approval was asked for. On a budget, true allows more spending. */
  approved?: boolean | null | undefined;
  /** What is to be done. */
  decision: string;
  /** The escalation's id. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
};

/** Where an escalation stands. */
export type EscalationStatus =
  /** Someone is on it. */
  | 'ACKNOWLEDGED'
  /** Only recorded: its severity is INFO. */
  | 'LOGGED'
  /** Waits for its assignee. */
  | 'OPEN'
  /** Decided, or over by itself. */
  | 'RESOLVED';

/** Which events are wanted. All that is given must hold. */
export type EventFilter = {
  /** That involve this member. */
  member?: string | null | undefined;
  /** At or after this time. */
  since?: string | null | undefined;
  /** That concern this task. */
  taskId?: string | null | undefined;
  /** With all of these words in their text, in any order or letter case. */
  text?: string | null | undefined;
  /** Of one of these types. */
  types?: Array<string> | null | undefined;
  /** At or before this time. */
  until?: string | null | undefined;
  /** That are, or are not, the war room's. */
  warRoom?: boolean | null | undefined;
};

/** The input of gaugeReport. */
export type GaugeReportInput = {
  /** The gauge's name. */
  gauge: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** What was measured, where the gauge covers several things. */
  subject?: string | null | undefined;
  /** The value. Leave it out to clear the subject's reading. */
  value?: number | null | undefined;
};

/** The input of handoffAccept. */
export type HandoffAcceptInput = {
  /** The handoff's id, from your inbox. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** A word for the record. */
  note?: string | null | undefined;
};

/** The input of handoffDecline. */
export type HandoffDeclineInput = {
  /** The handoff's id, from your inbox. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** Why you will not take it. */
  reason: string;
};

/** The input of handoffSend. */
export type HandoffSendInput = {
  /** What the recipient should do with it. */
  actionNeeded: string;
  /** Structured results. */
  data?: unknown;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** The kind of work, which must be in the recipient's scope. */
  scope?: string | null | undefined;
  /** How pressing it is. */
  severity?: Severity;
  /** What you found, in a sentence or two. */
  summary: string;
  /** The tasks that it concerns. Those that you own, or nobody does, move on acceptance. */
  taskIds: Array<string>;
  /** Who should take the work. */
  to: string;
  /** The level of trust that the work needs. */
  trust?: number | null | undefined;
};

/** Where a handoff stands. */
export type HandoffStatus =
  /** The recipient took the work. */
  | 'ACCEPTED'
  /** Its tasks closed, or its recipient left, before it was answered. */
  | 'CANCELLED'
  /** The recipient turned it down. */
  | 'DECLINED'
  /** Waits for an answer. */
  | 'PENDING';

/** The input of heartbeat. */
export type HeartbeatInput = {
  /** How much longer you may be silent, such as "10m". 1h at most. */
  busyFor?: string | null | undefined;
  /** How long your model last took to answer. */
  llmLatencyMs?: number | null | undefined;
  /** What to keep as your last state, should you die. */
  state?: unknown;
};

/** The input of idle. */
export type IdleInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
};

/** What an inbox item is, and so how to answer it. */
export type InboxKind =
  /** The decision on an escalation that you raised. */
  | 'DECISION'
  /** A matter for you to resolve or forward. */
  | 'ESCALATION'
  /** Work offered to you: accept or decline it. Or one of yours that was declined. */
  | 'HANDOFF'
  /** A message, which needs no answer. */
  | 'MESSAGE'
  /** A notice: acknowledge it. */
  | 'NOTICE'
  /** A check that you still read your inbox. Reading it is the answer. */
  | 'PROBE'
  /** News from the engine, such as a lease that is now yours. */
  | 'SIGNAL'
  /** A task became yours, or one of yours changed. */
  | 'TASK';

/** The input of inboxRead. */
export type InboxReadInput = {
  /** How many at most. */
  first?: number;
  /** Read just these items. By default: probes, then the oldest unread. */
  ids?: Array<string> | null | undefined;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** If nothing is unread, wait this long for an item, such as "30s". 5m at most. */
  wait?: string | null | undefined;
};

/** The input of leaseAcquire. */
export type LeaseAcquireInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** Any name that the members agree on, such as a path. */
  resource: string;
  /** How long you need it. By default, the charter's `lease`. */
  ttl?: string | null | undefined;
};

/** The input of leaseArbitrate. */
export type LeaseArbitrateInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** Its holder and waiters, by priority. Waiters left out follow. */
  order: Array<string>;
  /** Any name that the members agree on, such as a path. */
  resource: string;
};

/** The input of leaseRelease. */
export type LeaseReleaseInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** Any name that the members agree on, such as a path. */
  resource: string;
};

/** The input of loggerAppoint. */
export type LoggerAppointInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** The new logger. */
  member: string;
};

/** The input of loggingDelegate. */
export type LoggingDelegateInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** Who will log for you. */
  to: string;
};

/** The input of memberQuarantine. */
export type MemberQuarantineInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** The agent to quarantine. */
  member: string;
  /** Why. Every member may read this. */
  note?: string | null | undefined;
};

/** The input of memberRelease. */
export type MemberReleaseInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** The agent to release. */
  member: string;
  /** Why. Every member may read this. */
  note?: string | null | undefined;
};

/** The input of memberRestart. */
export type MemberRestartInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** The agent to restart. */
  member: string;
  /** Why. Every member may read this. */
  note?: string | null | undefined;
};

/** The input of memberRetire. */
export type MemberRetireInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** The sub-agent's name. */
  member: string;
};

/** The input of memberSpawn. */
export type MemberSpawnInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** A name that no member has ever had. By default, one is made. */
  name?: string | null | undefined;
  /** One of the roles that yours may spawn. */
  role: string;
  /** Who it is. Every member may read this. */
  story?: string | null | undefined;
  /** When it retires by itself, such as "2h". By default, after a day. */
  ttl?: string | null | undefined;
};

/** Whether a member is running. Humans are always ALIVE. */
export type MemberStatus =
  /** Booted. */
  | 'ALIVE'
  /** Fell silent, or left a probe unread. */
  | 'DEAD'
  /** Has nothing to do, and is not watched. */
  | 'IDLE'
  /** Not booted, or stopped. */
  | 'OFFLINE'
  /** Has left the swarm. */
  | 'RETIRED'
  /** Has missed two heartbeats. */
  | 'SUSPECT';

/** What a member may escalate for. */
export type MemberTrigger =
  /** People need to talk. */
  | 'CULTURAL_SIGNAL'
  /** Someone must choose. */
  | 'DECISION_REQUIRED'
  /** A task has no working owner, or an owner has too much blocked. */
  | 'OWNERSHIP_GAP'
  /** The work is outside a member's scope. */
  | 'SCOPE_EXCEEDED'
  /** A measurement is past its bound. */
  | 'THRESHOLD_BREACHED'
  /** The work needs more trust than a member has. */
  | 'TRUST_BOUNDARY';

/** The input of messageSend. */
export type MessageSendInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** The task that it is about. Some charters require one. */
  taskId?: string | null | undefined;
  /** What you have to say. */
  text: string;
  /** Who gets it. */
  to: string;
};

/** The input of noticeAcknowledge. */
export type NoticeAcknowledgeInput = {
  /** The notice's id, from your inbox. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
};

/** The input of noticeSend. */
export type NoticeSendInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** The task that it is about. */
  taskId?: string | null | undefined;
  /** What they must know. */
  text: string;
  /** Who must acknowledge it. */
  to: Array<string>;
};

/** The input of redAlertRaise. */
export type RedAlertRaiseInput = {
  /** The member that seems compromised, if any. */
  about?: string | null | undefined;
  /** What you saw. Every member may read this. */
  found: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
};

/** Why a call was refused. Where several apply, the first is given. */
export type RefusalCode =
  /** It has already been answered, closed or done. */
  | 'ALREADY_DONE'
  /** The call would come back round to a member who already had it. */
  | 'CIRCULAR_CALL'
  /** Only a human may do this. */
  | 'HUMANS_DECIDE'
  /** The charter has faults. `faults` lists each, with its line. */
  | 'INVALID_CHARTER'
  /** A value is malformed or past a limit. `faults` says which. */
  | 'INVALID_INPUT'
  /** The key was already used with another call or input. */
  | 'KEY_REUSED'
  /** The conversation is looping, and is shut for a while. */
  | 'LOOP_DETECTED'
  /** The charter does not allow it. */
  | 'NOT_ALLOWED'
  /** No approval covers this action. */
  | 'NOT_APPROVED'
  /** An agent must boot first. */
  | 'NOT_BOOTED'
  /** Nothing with that id exists that the caller may act on. */
  | 'NOT_FOUND'
  /** The work is outside the recipient's scope. */
  | 'OUT_OF_SCOPE'
  /** The call breaks the order of the pipeline. */
  | 'OUT_OF_SEQUENCE'
  /** The caller's budget for this period is spent. */
  | 'OVER_BUDGET'
  /** The caller is in quarantine, which only a human lifts. */
  | 'QUARANTINED'
  /** Too many calls. Wait, then retry with the same key. */
  | 'RATE_LIMITED'
  /** The caller may only reply to that member, once per message. */
  | 'REPLY_ONLY'
  /** A silent member only observes: it sends nothing and can owe nothing. */
  | 'SILENT_MEMBER'
  /** A newer process has booted as this member. This one must exit. */
  | 'STALE_INCARNATION'
  /** A blocker on the task must be resolved first. */
  | 'TASK_BLOCKED'
  /** A limit on open things has been reached. */
  | 'TOO_MANY_OPEN'
  /** The work needs more trust than the recipient has. */
  | 'TRUST_TOO_LOW'
  /** No member has that name. */
  | 'UNKNOWN_MEMBER'
  /** The call needs a task that exists. */
  | 'UNKNOWN_TASK';

/** Who gets an escalation first. */
export type Route =
  /** The manager, who resolves or forwards it. */
  | 'CHAIN'
  /** The nearest human above. Only a human resolves it. */
  | 'HUMAN'
  /** The moderator. Every member may read it. */
  | 'WAR_ROOM';

/** The input of runLog. */
export type RunLogInput = {
  /** What you did. */
  action: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** A member whose logging has been delegated to you. */
  onBehalfOf?: string | null | undefined;
  /** The kind of work. One outside your scope is recorded, and a human is told. */
  scope?: string | null | undefined;
  /** What it cost, in the unit of your budget. */
  spend?: number | null | undefined;
  /** How it ended, in your own words, such as "done" or "failed". */
  status: string;
  /** The tasks that it touched. */
  taskIds?: Array<string>;
};

/** How pressing something is. */
export type Severity =
  /** To be looked at in the next review. */
  | 'ATTENTION'
  /** Work has stopped until someone acts. */
  | 'BLOCKER'
  /** For the record. */
  | 'INFO';

/** The input of stop. */
export type StopInput = {
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** True if you stop because your orchestrator is gone. The war room is told. */
  parentLost?: boolean;
  /** Your last state. */
  state?: unknown;
};

/** The input of swarmCreate. */
export type SwarmCreateInput = {
  /** The charter, as YAML or JSON text. */
  charter: string;
};

/** The input of taskCancel. */
export type TaskCancelInput = {
  /** The task's id. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** A word on the outcome, which every member may read. */
  note?: string | null | undefined;
};

/** The input of taskComplete. */
export type TaskCompleteInput = {
  /** The task's id. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** A word on the outcome, which every member may read. */
  note?: string | null | undefined;
};

/** The input of taskDelegate. */
export type TaskDelegateInput = {
  /** The details. */
  description?: string | null | undefined;
  /** An id of your choice. By default, one is made. */
  id?: string | null | undefined;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** The task that this is a part of. */
  parentId?: string | null | undefined;
  /** What is to be done, in a line. Every member may read a task. */
  title: string;
  /** Who will own it. */
  to: string;
};

/** The input of taskReassign. */
export type TaskReassignInput = {
  /** The task's id. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
  /** Its new owner. */
  to: string;
};

/** The input of taskReport. */
export type TaskReportInput = {
  /** Whether the board shows it as blocked. This stops nothing here. */
  blocked?: boolean;
  /** Its owner on the board, member or not. Leave it out if it has none. */
  boardOwner?: string | null | undefined;
  /** The task's id. */
  id: string;
  /** Idempotency key. A retry with the same key and input returns the first result and changes nothing. */
  key?: string | null | undefined;
};

/** Where a task stands. */
export type TaskStatus =
  /** Stopped by a blocker, or shown as blocked on its board. */
  | 'BLOCKED'
  /** Closed without being done. */
  | 'CANCELLED'
  /** Completed. */
  | 'DONE'
  /** Not yet closed. */
  | 'OPEN';

/** The input of tokenRotate. */
export type TokenRotateInput = {
  /** The member's name. */
  member: string;
  /** The swarm's name. */
  swarm: string;
};

/** What an escalation is for. */
export type Trigger =
  /** A member has spent past its budget. */
  | 'BUDGET_EXCEEDED'
  /** People need to talk. */
  | 'CULTURAL_SIGNAL'
  /** Leases are waited for in a circle, or for too long. */
  | 'DEADLOCK'
  /** A member with reports died. */
  | 'DEAD_MASTER'
  /** Someone must choose. */
  | 'DECISION_REQUIRED'
  /** Talk, or a task, is going round in circles. */
  | 'LOOP_DETECTED'
  /** A member without reports died. */
  | 'MEMBER_DOWN'
  /** A member stopped because its orchestrator's process is gone. */
  | 'ORPHANED'
  /** A member has left handoffs or notices unanswered. */
  | 'OVERDUE'
  /** A task has no working owner, or an owner has too much blocked. */
  | 'OWNERSHIP_GAP'
  /** A member suspects an intrusion. */
  | 'RED_ALERT'
  /** The work is outside a member's scope. */
  | 'SCOPE_EXCEEDED'
  /** A measurement is past its bound. */
  | 'THRESHOLD_BREACHED'
  /** The work needs more trust than a member has. */
  | 'TRUST_BOUNDARY';

export type TaskFragment = { id: string, title: string | null, description: string | null, status: TaskStatus, owner: { name: string } | null };

export type HandoffFragment = { id: string, taskIds: Array<string>, summary: string, actionNeeded: string, severity: Severity, scope: string | null, trust: number | null, data: unknown, status: HandoffStatus, sentAt: string, dueAt: string | null, from: { name: string }, to: { name: string } };

export type NoticeFragment = { id: string, text: string, from: { name: string } };

export type EscalationFragment = { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null };

export type LeaseStateFragment = { resource: string, fence: number | null, expiresAt: string | null, holder: { name: string } | null, waiting: Array<{ name: string }> };

export type SwarmCreateMutationVariables = Exact<{
  input: SwarmCreateInput;
}>;


export type SwarmCreateMutation = { swarmCreate: { position: number | null, replayed: boolean, credentials: Array<{ member: string, token: string }> | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type CharterApplyMutationVariables = Exact<{
  input: CharterApplyInput;
}>;


export type CharterApplyMutation = { charterApply: { position: number | null, replayed: boolean, credentials: Array<{ member: string, token: string }> | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type TokenRotateMutationVariables = Exact<{
  input: TokenRotateInput;
}>;


export type TokenRotateMutation = { tokenRotate: { position: number | null, replayed: boolean, credentials: Array<{ member: string, token: string }> | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type EscalationRaiseMutationVariables = Exact<{
  input: EscalationRaiseInput;
}>;


export type EscalationRaiseMutation = { escalationRaise: { position: number | null, replayed: boolean, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type EscalationCommentMutationVariables = Exact<{
  input: EscalationCommentInput;
}>;


export type EscalationCommentMutation = { escalationComment: { position: number | null, replayed: boolean, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type EscalationAcknowledgeMutationVariables = Exact<{
  input: EscalationAcknowledgeInput;
}>;


export type EscalationAcknowledgeMutation = { escalationAcknowledge: { position: number | null, replayed: boolean, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type EscalationForwardMutationVariables = Exact<{
  input: EscalationForwardInput;
}>;


export type EscalationForwardMutation = { escalationForward: { position: number | null, replayed: boolean, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type EscalationResolveMutationVariables = Exact<{
  input: EscalationResolveInput;
}>;


export type EscalationResolveMutation = { escalationResolve: { position: number | null, replayed: boolean, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type ApprovalRedeemMutationVariables = Exact<{
  input: ApprovalRedeemInput;
}>;


export type ApprovalRedeemMutation = { approvalRedeem: { position: number | null, replayed: boolean, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type RedAlertRaiseMutationVariables = Exact<{
  input: RedAlertRaiseInput;
}>;


export type RedAlertRaiseMutation = { redAlertRaise: { position: number | null, replayed: boolean, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type MessageSendMutationVariables = Exact<{
  input: MessageSendInput;
}>;


export type MessageSendMutation = { messageSend: { position: number | null, replayed: boolean, event: { position: number, at: string, type: string, actor: string | null, members: Array<string>, taskIds: Array<string>, causedBy: number | null, summary: string, data: unknown } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type RunLogMutationVariables = Exact<{
  input: RunLogInput;
}>;


export type RunLogMutation = { runLog: { position: number | null, replayed: boolean, event: { position: number, at: string, type: string, actor: string | null, members: Array<string>, taskIds: Array<string>, causedBy: number | null, summary: string, data: unknown } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type GaugeReportMutationVariables = Exact<{
  input: GaugeReportInput;
}>;


export type GaugeReportMutation = { gaugeReport: { position: number | null, replayed: boolean, event: { position: number, at: string, type: string, actor: string | null, members: Array<string>, taskIds: Array<string>, causedBy: number | null, summary: string, data: unknown } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type HandoffSendMutationVariables = Exact<{
  input: HandoffSendInput;
}>;


export type HandoffSendMutation = { handoffSend: { position: number | null, replayed: boolean, handoff: { id: string, taskIds: Array<string>, summary: string, actionNeeded: string, severity: Severity, scope: string | null, trust: number | null, data: unknown, status: HandoffStatus, sentAt: string, dueAt: string | null, from: { name: string }, to: { name: string } } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type HandoffAcceptMutationVariables = Exact<{
  input: HandoffAcceptInput;
}>;


export type HandoffAcceptMutation = { handoffAccept: { position: number | null, replayed: boolean, handoff: { id: string, taskIds: Array<string>, summary: string, actionNeeded: string, severity: Severity, scope: string | null, trust: number | null, data: unknown, status: HandoffStatus, sentAt: string, dueAt: string | null, from: { name: string }, to: { name: string } } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type HandoffDeclineMutationVariables = Exact<{
  input: HandoffDeclineInput;
}>;


export type HandoffDeclineMutation = { handoffDecline: { position: number | null, replayed: boolean, handoff: { id: string, taskIds: Array<string>, summary: string, actionNeeded: string, severity: Severity, scope: string | null, trust: number | null, data: unknown, status: HandoffStatus, sentAt: string, dueAt: string | null, from: { name: string }, to: { name: string } } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type InboxReadMutationVariables = Exact<{
  input: InboxReadInput;
}>;


export type InboxReadMutation = { inboxRead: { position: number | null, replayed: boolean, items: Array<{ id: string, position: number, at: string, kind: InboxKind, eventType: string, text: string, preview: string, taskIds: Array<string>, read: boolean, from: { name: string } | null, handoff: { id: string, taskIds: Array<string>, summary: string, actionNeeded: string, severity: Severity, scope: string | null, trust: number | null, data: unknown, status: HandoffStatus, sentAt: string, dueAt: string | null, from: { name: string }, to: { name: string } } | null, notice: { id: string, text: string, from: { name: string } } | null, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null }> | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type IdleMutationVariables = Exact<{
  input: IdleInput;
}>;


export type IdleMutation = { idle: { idle: boolean | null, position: number | null, replayed: boolean, unread: Array<{ id: string, position: number, at: string, kind: InboxKind, eventType: string, text: string, preview: string, taskIds: Array<string>, read: boolean, from: { name: string } | null, handoff: { id: string, taskIds: Array<string>, summary: string, actionNeeded: string, severity: Severity, scope: string | null, trust: number | null, data: unknown, status: HandoffStatus, sentAt: string, dueAt: string | null, from: { name: string }, to: { name: string } } | null, notice: { id: string, text: string, from: { name: string } } | null, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null }> | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type LeaseAcquireMutationVariables = Exact<{
  input: LeaseAcquireInput;
}>;


export type LeaseAcquireMutation = { leaseAcquire: { granted: boolean | null, fence: number | null, position: number | null, replayed: boolean, lease: { resource: string, fence: number | null, expiresAt: string | null, holder: { name: string } | null, waiting: Array<{ name: string }> } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type LeaseReleaseMutationVariables = Exact<{
  input: LeaseReleaseInput;
}>;


export type LeaseReleaseMutation = { leaseRelease: { position: number | null, replayed: boolean, lease: { resource: string, fence: number | null, expiresAt: string | null, holder: { name: string } | null, waiting: Array<{ name: string }> } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type LeaseArbitrateMutationVariables = Exact<{
  input: LeaseArbitrateInput;
}>;


export type LeaseArbitrateMutation = { leaseArbitrate: { position: number | null, replayed: boolean, lease: { resource: string, fence: number | null, expiresAt: string | null, holder: { name: string } | null, waiting: Array<{ name: string }> } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type BootMutationVariables = Exact<{
  input: BootInput;
}>;


export type BootMutation = { boot: { constitution: string | null, story: string | null, briefing: string | null, position: number | null, replayed: boolean, member: { limits: unknown, name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type MemberSpawnMutationVariables = Exact<{
  input: MemberSpawnInput;
}>;


export type MemberSpawnMutation = { memberSpawn: { token: string | null, position: number | null, replayed: boolean, member: { name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type CryForHelpMutationVariables = Exact<{
  input: CryForHelpInput;
}>;


export type CryForHelpMutation = { cryForHelp: { position: number | null, replayed: boolean, manager: { name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type HeartbeatMutationVariables = Exact<{
  input: HeartbeatInput;
}>;


export type HeartbeatMutation = { heartbeat: { position: number | null, replayed: boolean, member: { status: MemberStatus, limits: unknown } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type StopMutationVariables = Exact<{
  input: StopInput;
}>;


export type StopMutation = { stop: { position: number | null, replayed: boolean, member: { name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type LoggingDelegateMutationVariables = Exact<{
  input: LoggingDelegateInput;
}>;


export type LoggingDelegateMutation = { loggingDelegate: { position: number | null, replayed: boolean, member: { name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type MemberRetireMutationVariables = Exact<{
  input: MemberRetireInput;
}>;


export type MemberRetireMutation = { memberRetire: { position: number | null, replayed: boolean, member: { name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type MemberRestartMutationVariables = Exact<{
  input: MemberRestartInput;
}>;


export type MemberRestartMutation = { memberRestart: { position: number | null, replayed: boolean, member: { name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type MemberQuarantineMutationVariables = Exact<{
  input: MemberQuarantineInput;
}>;


export type MemberQuarantineMutation = { memberQuarantine: { position: number | null, replayed: boolean, member: { name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type MemberReleaseMutationVariables = Exact<{
  input: MemberReleaseInput;
}>;


export type MemberReleaseMutation = { memberRelease: { position: number | null, replayed: boolean, member: { name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type LoggerAppointMutationVariables = Exact<{
  input: LoggerAppointInput;
}>;


export type LoggerAppointMutation = { loggerAppoint: { position: number | null, replayed: boolean, member: { name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type NoticeSendMutationVariables = Exact<{
  input: NoticeSendInput;
}>;


export type NoticeSendMutation = { noticeSend: { position: number | null, replayed: boolean, notice: { id: string, text: string, from: { name: string } } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type NoticeAcknowledgeMutationVariables = Exact<{
  input: NoticeAcknowledgeInput;
}>;


export type NoticeAcknowledgeMutation = { noticeAcknowledge: { position: number | null, replayed: boolean, notice: { id: string, text: string, from: { name: string } } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type TaskDelegateMutationVariables = Exact<{
  input: TaskDelegateInput;
}>;


export type TaskDelegateMutation = { taskDelegate: { position: number | null, replayed: boolean, task: { id: string, title: string | null, description: string | null, status: TaskStatus, owner: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type TaskReassignMutationVariables = Exact<{
  input: TaskReassignInput;
}>;


export type TaskReassignMutation = { taskReassign: { position: number | null, replayed: boolean, task: { id: string, title: string | null, description: string | null, status: TaskStatus, owner: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type TaskCompleteMutationVariables = Exact<{
  input: TaskCompleteInput;
}>;


export type TaskCompleteMutation = { taskComplete: { position: number | null, replayed: boolean, task: { id: string, title: string | null, description: string | null, status: TaskStatus, owner: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type TaskCancelMutationVariables = Exact<{
  input: TaskCancelInput;
}>;


export type TaskCancelMutation = { taskCancel: { position: number | null, replayed: boolean, task: { id: string, title: string | null, description: string | null, status: TaskStatus, owner: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

export type TaskReportMutationVariables = Exact<{
  input: TaskReportInput;
}>;


export type TaskReportMutation = { taskReport: { position: number | null, replayed: boolean, task: { id: string, title: string | null, description: string | null, status: TaskStatus, owner: { name: string } | null } | null, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null } | null };

type CallOutcome_ApprovalRedeemPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_BootPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_CharterApplyPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_CryForHelpPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_EscalationAcknowledgePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_EscalationCommentPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_EscalationForwardPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_EscalationRaisePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_EscalationResolvePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_GaugeReportPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_HandoffAcceptPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_HandoffDeclinePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_HandoffSendPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_HeartbeatPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_IdlePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_InboxReadPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_LeaseAcquirePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_LeaseArbitratePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_LeaseReleasePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_LoggerAppointPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_LoggingDelegatePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_MemberQuarantinePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_MemberReleasePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_MemberRestartPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_MemberRetirePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_MemberSpawnPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_MessageSendPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_NoticeAcknowledgePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_NoticeSendPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_RedAlertRaisePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_RunLogPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_StopPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_SwarmCreatePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_TaskCancelPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_TaskCompletePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_TaskDelegatePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_TaskReassignPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_TaskReportPayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

type CallOutcome_TokenRotatePayload_Fragment = { position: number | null, replayed: boolean, refusal: { code: RefusalCode, message: string, next: { mutation: string, input: unknown } | null, faults: Array<{ path: string, line: number | null, message: string }> } | null };

export type CallOutcomeFragment =
  | CallOutcome_ApprovalRedeemPayload_Fragment
  | CallOutcome_BootPayload_Fragment
  | CallOutcome_CharterApplyPayload_Fragment
  | CallOutcome_CryForHelpPayload_Fragment
  | CallOutcome_EscalationAcknowledgePayload_Fragment
  | CallOutcome_EscalationCommentPayload_Fragment
  | CallOutcome_EscalationForwardPayload_Fragment
  | CallOutcome_EscalationRaisePayload_Fragment
  | CallOutcome_EscalationResolvePayload_Fragment
  | CallOutcome_GaugeReportPayload_Fragment
  | CallOutcome_HandoffAcceptPayload_Fragment
  | CallOutcome_HandoffDeclinePayload_Fragment
  | CallOutcome_HandoffSendPayload_Fragment
  | CallOutcome_HeartbeatPayload_Fragment
  | CallOutcome_IdlePayload_Fragment
  | CallOutcome_InboxReadPayload_Fragment
  | CallOutcome_LeaseAcquirePayload_Fragment
  | CallOutcome_LeaseArbitratePayload_Fragment
  | CallOutcome_LeaseReleasePayload_Fragment
  | CallOutcome_LoggerAppointPayload_Fragment
  | CallOutcome_LoggingDelegatePayload_Fragment
  | CallOutcome_MemberQuarantinePayload_Fragment
  | CallOutcome_MemberReleasePayload_Fragment
  | CallOutcome_MemberRestartPayload_Fragment
  | CallOutcome_MemberRetirePayload_Fragment
  | CallOutcome_MemberSpawnPayload_Fragment
  | CallOutcome_MessageSendPayload_Fragment
  | CallOutcome_NoticeAcknowledgePayload_Fragment
  | CallOutcome_NoticeSendPayload_Fragment
  | CallOutcome_RedAlertRaisePayload_Fragment
  | CallOutcome_RunLogPayload_Fragment
  | CallOutcome_StopPayload_Fragment
  | CallOutcome_SwarmCreatePayload_Fragment
  | CallOutcome_TaskCancelPayload_Fragment
  | CallOutcome_TaskCompletePayload_Fragment
  | CallOutcome_TaskDelegatePayload_Fragment
  | CallOutcome_TaskReassignPayload_Fragment
  | CallOutcome_TaskReportPayload_Fragment
  | CallOutcome_TokenRotatePayload_Fragment
;

export type MemberFragment = { name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null };

export type EventFragment = { position: number, at: string, type: string, actor: string | null, members: Array<string>, taskIds: Array<string>, causedBy: number | null, summary: string, data: unknown };

export type DeliveredFragment = { id: string, position: number, at: string, kind: InboxKind, eventType: string, text: string, preview: string, taskIds: Array<string>, read: boolean, from: { name: string } | null, handoff: { id: string, taskIds: Array<string>, summary: string, actionNeeded: string, severity: Severity, scope: string | null, trust: number | null, data: unknown, status: HandoffStatus, sentAt: string, dueAt: string | null, from: { name: string }, to: { name: string } } | null, notice: { id: string, text: string, from: { name: string } } | null, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null };

export type PositionQueryVariables = Exact<{
  swarm?: string | null | undefined;
}>;


export type PositionQuery = { swarm: { position: number } };

export type MeQueryVariables = Exact<{ [key: string]: never; }>;


export type MeQuery = { me: { human: boolean, unreadCount: number | null, name: string, role: string, cell: string | null, status: MemberStatus, quarantined: boolean, incarnation: number, manager: { name: string } | null } };

export type EscalationNowQueryVariables = Exact<{
  id: string;
}>;


export type EscalationNowQuery = { swarm: { position: number, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null } };

export type InboxSubscriptionVariables = Exact<{
  after?: number | null | undefined;
}>;


export type InboxSubscription = { inbox: { id: string, position: number, at: string, kind: InboxKind, eventType: string, text: string, preview: string, taskIds: Array<string>, read: boolean, from: { name: string } | null, handoff: { id: string, taskIds: Array<string>, summary: string, actionNeeded: string, severity: Severity, scope: string | null, trust: number | null, data: unknown, status: HandoffStatus, sentAt: string, dueAt: string | null, from: { name: string }, to: { name: string } } | null, notice: { id: string, text: string, from: { name: string } } | null, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } | null } };

export type EscalationsSubscriptionVariables = Exact<{
  after?: number | null | undefined;
  minSeverity?: Severity;
  swarm?: string | null | undefined;
}>;


export type EscalationsSubscription = { escalations: { position: number, event: { position: number, at: string, type: string, actor: string | null, members: Array<string>, taskIds: Array<string>, causedBy: number | null, summary: string, data: unknown }, escalation: { id: string, trigger: Trigger, severity: Severity, route: Route, status: EscalationStatus, raisedAt: string, dueAt: string | null, found: string, why: string, suggested: string | null, taskIds: Array<string>, action: unknown, reportCount: number, raisedBy: { name: string } | null, about: { name: string } | null, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null } } };

export type WarRoomSubscriptionVariables = Exact<{
  after?: number | null | undefined;
  swarm?: string | null | undefined;
}>;


export type WarRoomSubscription = { warRoom: { position: number, at: string, type: string, actor: string | null, members: Array<string>, taskIds: Array<string>, causedBy: number | null, summary: string, data: unknown } };

export type EventsSubscriptionVariables = Exact<{
  after?: number | null | undefined;
  filter?: EventFilter | null | undefined;
  swarm?: string | null | undefined;
}>;


export type EventsSubscription = { events: { position: number, at: string, type: string, actor: string | null, members: Array<string>, taskIds: Array<string>, causedBy: number | null, summary: string, data: unknown } };

export type InboxReferencesQueryVariables = Exact<{ [key: string]: never; }>;


export type InboxReferencesQuery = { me: { inbox: { nodes: Array<{ id: string, position: number, kind: InboxKind, escalation: { id: string } | null }> } | null } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const TaskFragmentDoc = new TypedDocumentString(`
    fragment Task on Task {
  id
  title
  description
  owner {
    name
  }
  status
}
    `, {"fragmentName":"Task"}) as unknown as TypedDocumentString<TaskFragment, unknown>;
export const LeaseStateFragmentDoc = new TypedDocumentString(`
    fragment LeaseState on Lease {
  resource
  holder {
    name
  }
  fence
  expiresAt
  waiting {
    name
  }
}
    `, {"fragmentName":"LeaseState"}) as unknown as TypedDocumentString<LeaseStateFragment, unknown>;
export const CallOutcomeFragmentDoc = new TypedDocumentString(`
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
    `, {"fragmentName":"CallOutcome"}) as unknown as TypedDocumentString<CallOutcomeFragment, unknown>;
export const MemberFragmentDoc = new TypedDocumentString(`
    fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}
    `, {"fragmentName":"Member"}) as unknown as TypedDocumentString<MemberFragment, unknown>;
export const EventFragmentDoc = new TypedDocumentString(`
    fragment Event on Event {
  position
  at
  type
  actor
  members
  taskIds
  causedBy
  summary
  data
}
    `, {"fragmentName":"Event"}) as unknown as TypedDocumentString<EventFragment, unknown>;
export const HandoffFragmentDoc = new TypedDocumentString(`
    fragment Handoff on Handoff {
  id
  from {
    name
  }
  to {
    name
  }
  taskIds
  summary
  actionNeeded
  severity
  scope
  trust
  data
  status
  sentAt
  dueAt
}
    `, {"fragmentName":"Handoff"}) as unknown as TypedDocumentString<HandoffFragment, unknown>;
export const NoticeFragmentDoc = new TypedDocumentString(`
    fragment Notice on Notice {
  id
  from {
    name
  }
  text
}
    `, {"fragmentName":"Notice"}) as unknown as TypedDocumentString<NoticeFragment, unknown>;
export const EscalationFragmentDoc = new TypedDocumentString(`
    fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
    `, {"fragmentName":"Escalation"}) as unknown as TypedDocumentString<EscalationFragment, unknown>;
export const DeliveredFragmentDoc = new TypedDocumentString(`
    fragment Delivered on InboxItem {
  id
  position
  at
  kind
  eventType
  from {
    name
  }
  text
  preview
  taskIds
  read
  handoff {
    ...Handoff
  }
  notice {
    ...Notice
  }
  escalation {
    ...Escalation
  }
}
    fragment Handoff on Handoff {
  id
  from {
    name
  }
  to {
    name
  }
  taskIds
  summary
  actionNeeded
  severity
  scope
  trust
  data
  status
  sentAt
  dueAt
}
fragment Notice on Notice {
  id
  from {
    name
  }
  text
}
fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}`, {"fragmentName":"Delivered"}) as unknown as TypedDocumentString<DeliveredFragment, unknown>;
export const SwarmCreateDocument = new TypedDocumentString(`
    mutation SwarmCreate($input: SwarmCreateInput!) {
  swarmCreate(input: $input) {
    ...CallOutcome
    credentials {
      member
      token
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<SwarmCreateMutation, SwarmCreateMutationVariables>;
export const CharterApplyDocument = new TypedDocumentString(`
    mutation CharterApply($input: CharterApplyInput!) {
  charterApply(input: $input) {
    ...CallOutcome
    credentials {
      member
      token
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<CharterApplyMutation, CharterApplyMutationVariables>;
export const TokenRotateDocument = new TypedDocumentString(`
    mutation TokenRotate($input: TokenRotateInput!) {
  tokenRotate(input: $input) {
    ...CallOutcome
    credentials {
      member
      token
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<TokenRotateMutation, TokenRotateMutationVariables>;
export const EscalationRaiseDocument = new TypedDocumentString(`
    mutation EscalationRaise($input: EscalationRaiseInput!) {
  escalationRaise(input: $input) {
    ...CallOutcome
    escalation {
      ...Escalation
    }
  }
}
    fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<EscalationRaiseMutation, EscalationRaiseMutationVariables>;
export const EscalationCommentDocument = new TypedDocumentString(`
    mutation EscalationComment($input: EscalationCommentInput!) {
  escalationComment(input: $input) {
    ...CallOutcome
    escalation {
      ...Escalation
    }
  }
}
    fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<EscalationCommentMutation, EscalationCommentMutationVariables>;
export const EscalationAcknowledgeDocument = new TypedDocumentString(`
    mutation EscalationAcknowledge($input: EscalationAcknowledgeInput!) {
  escalationAcknowledge(input: $input) {
    ...CallOutcome
    escalation {
      ...Escalation
    }
  }
}
    fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<EscalationAcknowledgeMutation, EscalationAcknowledgeMutationVariables>;
export const EscalationForwardDocument = new TypedDocumentString(`
    mutation EscalationForward($input: EscalationForwardInput!) {
  escalationForward(input: $input) {
    ...CallOutcome
    escalation {
      ...Escalation
    }
  }
}
    fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<EscalationForwardMutation, EscalationForwardMutationVariables>;
export const EscalationResolveDocument = new TypedDocumentString(`
    mutation EscalationResolve($input: EscalationResolveInput!) {
  escalationResolve(input: $input) {
    ...CallOutcome
    escalation {
      ...Escalation
    }
  }
}
    fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<EscalationResolveMutation, EscalationResolveMutationVariables>;
export const ApprovalRedeemDocument = new TypedDocumentString(`
    mutation ApprovalRedeem($input: ApprovalRedeemInput!) {
  approvalRedeem(input: $input) {
    ...CallOutcome
    escalation {
      ...Escalation
    }
  }
}
    fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<ApprovalRedeemMutation, ApprovalRedeemMutationVariables>;
export const RedAlertRaiseDocument = new TypedDocumentString(`
    mutation RedAlertRaise($input: RedAlertRaiseInput!) {
  redAlertRaise(input: $input) {
    ...CallOutcome
    escalation {
      ...Escalation
    }
  }
}
    fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<RedAlertRaiseMutation, RedAlertRaiseMutationVariables>;
export const MessageSendDocument = new TypedDocumentString(`
    mutation MessageSend($input: MessageSendInput!) {
  messageSend(input: $input) {
    ...CallOutcome
    event {
      ...Event
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Event on Event {
  position
  at
  type
  actor
  members
  taskIds
  causedBy
  summary
  data
}`) as unknown as TypedDocumentString<MessageSendMutation, MessageSendMutationVariables>;
export const RunLogDocument = new TypedDocumentString(`
    mutation RunLog($input: RunLogInput!) {
  runLog(input: $input) {
    ...CallOutcome
    event {
      ...Event
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Event on Event {
  position
  at
  type
  actor
  members
  taskIds
  causedBy
  summary
  data
}`) as unknown as TypedDocumentString<RunLogMutation, RunLogMutationVariables>;
export const GaugeReportDocument = new TypedDocumentString(`
    mutation GaugeReport($input: GaugeReportInput!) {
  gaugeReport(input: $input) {
    ...CallOutcome
    event {
      ...Event
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Event on Event {
  position
  at
  type
  actor
  members
  taskIds
  causedBy
  summary
  data
}`) as unknown as TypedDocumentString<GaugeReportMutation, GaugeReportMutationVariables>;
export const HandoffSendDocument = new TypedDocumentString(`
    mutation HandoffSend($input: HandoffSendInput!) {
  handoffSend(input: $input) {
    ...CallOutcome
    handoff {
      ...Handoff
    }
  }
}
    fragment Handoff on Handoff {
  id
  from {
    name
  }
  to {
    name
  }
  taskIds
  summary
  actionNeeded
  severity
  scope
  trust
  data
  status
  sentAt
  dueAt
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<HandoffSendMutation, HandoffSendMutationVariables>;
export const HandoffAcceptDocument = new TypedDocumentString(`
    mutation HandoffAccept($input: HandoffAcceptInput!) {
  handoffAccept(input: $input) {
    ...CallOutcome
    handoff {
      ...Handoff
    }
  }
}
    fragment Handoff on Handoff {
  id
  from {
    name
  }
  to {
    name
  }
  taskIds
  summary
  actionNeeded
  severity
  scope
  trust
  data
  status
  sentAt
  dueAt
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<HandoffAcceptMutation, HandoffAcceptMutationVariables>;
export const HandoffDeclineDocument = new TypedDocumentString(`
    mutation HandoffDecline($input: HandoffDeclineInput!) {
  handoffDecline(input: $input) {
    ...CallOutcome
    handoff {
      ...Handoff
    }
  }
}
    fragment Handoff on Handoff {
  id
  from {
    name
  }
  to {
    name
  }
  taskIds
  summary
  actionNeeded
  severity
  scope
  trust
  data
  status
  sentAt
  dueAt
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<HandoffDeclineMutation, HandoffDeclineMutationVariables>;
export const InboxReadDocument = new TypedDocumentString(`
    mutation InboxRead($input: InboxReadInput!) {
  inboxRead(input: $input) {
    ...CallOutcome
    items {
      ...Delivered
    }
  }
}
    fragment Handoff on Handoff {
  id
  from {
    name
  }
  to {
    name
  }
  taskIds
  summary
  actionNeeded
  severity
  scope
  trust
  data
  status
  sentAt
  dueAt
}
fragment Notice on Notice {
  id
  from {
    name
  }
  text
}
fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Delivered on InboxItem {
  id
  position
  at
  kind
  eventType
  from {
    name
  }
  text
  preview
  taskIds
  read
  handoff {
    ...Handoff
  }
  notice {
    ...Notice
  }
  escalation {
    ...Escalation
  }
}`) as unknown as TypedDocumentString<InboxReadMutation, InboxReadMutationVariables>;
export const IdleDocument = new TypedDocumentString(`
    mutation Idle($input: IdleInput!) {
  idle(input: $input) {
    ...CallOutcome
    idle
    unread {
      ...Delivered
    }
  }
}
    fragment Handoff on Handoff {
  id
  from {
    name
  }
  to {
    name
  }
  taskIds
  summary
  actionNeeded
  severity
  scope
  trust
  data
  status
  sentAt
  dueAt
}
fragment Notice on Notice {
  id
  from {
    name
  }
  text
}
fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Delivered on InboxItem {
  id
  position
  at
  kind
  eventType
  from {
    name
  }
  text
  preview
  taskIds
  read
  handoff {
    ...Handoff
  }
  notice {
    ...Notice
  }
  escalation {
    ...Escalation
  }
}`) as unknown as TypedDocumentString<IdleMutation, IdleMutationVariables>;
export const LeaseAcquireDocument = new TypedDocumentString(`
    mutation LeaseAcquire($input: LeaseAcquireInput!) {
  leaseAcquire(input: $input) {
    ...CallOutcome
    granted
    fence
    lease {
      ...LeaseState
    }
  }
}
    fragment LeaseState on Lease {
  resource
  holder {
    name
  }
  fence
  expiresAt
  waiting {
    name
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<LeaseAcquireMutation, LeaseAcquireMutationVariables>;
export const LeaseReleaseDocument = new TypedDocumentString(`
    mutation LeaseRelease($input: LeaseReleaseInput!) {
  leaseRelease(input: $input) {
    ...CallOutcome
    lease {
      ...LeaseState
    }
  }
}
    fragment LeaseState on Lease {
  resource
  holder {
    name
  }
  fence
  expiresAt
  waiting {
    name
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<LeaseReleaseMutation, LeaseReleaseMutationVariables>;
export const LeaseArbitrateDocument = new TypedDocumentString(`
    mutation LeaseArbitrate($input: LeaseArbitrateInput!) {
  leaseArbitrate(input: $input) {
    ...CallOutcome
    lease {
      ...LeaseState
    }
  }
}
    fragment LeaseState on Lease {
  resource
  holder {
    name
  }
  fence
  expiresAt
  waiting {
    name
  }
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<LeaseArbitrateMutation, LeaseArbitrateMutationVariables>;
export const BootDocument = new TypedDocumentString(`
    mutation Boot($input: BootInput!) {
  boot(input: $input) {
    ...CallOutcome
    constitution
    story
    briefing
    member {
      ...Member
      limits
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<BootMutation, BootMutationVariables>;
export const MemberSpawnDocument = new TypedDocumentString(`
    mutation MemberSpawn($input: MemberSpawnInput!) {
  memberSpawn(input: $input) {
    ...CallOutcome
    member {
      ...Member
    }
    token
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<MemberSpawnMutation, MemberSpawnMutationVariables>;
export const CryForHelpDocument = new TypedDocumentString(`
    mutation CryForHelp($input: CryForHelpInput!) {
  cryForHelp(input: $input) {
    ...CallOutcome
    manager {
      ...Member
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<CryForHelpMutation, CryForHelpMutationVariables>;
export const HeartbeatDocument = new TypedDocumentString(`
    mutation Heartbeat($input: HeartbeatInput!) {
  heartbeat(input: $input) {
    ...CallOutcome
    member {
      status
      limits
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<HeartbeatMutation, HeartbeatMutationVariables>;
export const StopDocument = new TypedDocumentString(`
    mutation Stop($input: StopInput!) {
  stop(input: $input) {
    ...CallOutcome
    member {
      ...Member
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<StopMutation, StopMutationVariables>;
export const LoggingDelegateDocument = new TypedDocumentString(`
    mutation LoggingDelegate($input: LoggingDelegateInput!) {
  loggingDelegate(input: $input) {
    ...CallOutcome
    member {
      ...Member
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<LoggingDelegateMutation, LoggingDelegateMutationVariables>;
export const MemberRetireDocument = new TypedDocumentString(`
    mutation MemberRetire($input: MemberRetireInput!) {
  memberRetire(input: $input) {
    ...CallOutcome
    member {
      ...Member
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<MemberRetireMutation, MemberRetireMutationVariables>;
export const MemberRestartDocument = new TypedDocumentString(`
    mutation MemberRestart($input: MemberRestartInput!) {
  memberRestart(input: $input) {
    ...CallOutcome
    member {
      ...Member
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<MemberRestartMutation, MemberRestartMutationVariables>;
export const MemberQuarantineDocument = new TypedDocumentString(`
    mutation MemberQuarantine($input: MemberQuarantineInput!) {
  memberQuarantine(input: $input) {
    ...CallOutcome
    member {
      ...Member
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<MemberQuarantineMutation, MemberQuarantineMutationVariables>;
export const MemberReleaseDocument = new TypedDocumentString(`
    mutation MemberRelease($input: MemberReleaseInput!) {
  memberRelease(input: $input) {
    ...CallOutcome
    member {
      ...Member
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<MemberReleaseMutation, MemberReleaseMutationVariables>;
export const LoggerAppointDocument = new TypedDocumentString(`
    mutation LoggerAppoint($input: LoggerAppointInput!) {
  loggerAppoint(input: $input) {
    ...CallOutcome
    member {
      ...Member
    }
  }
}
    fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}
fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<LoggerAppointMutation, LoggerAppointMutationVariables>;
export const NoticeSendDocument = new TypedDocumentString(`
    mutation NoticeSend($input: NoticeSendInput!) {
  noticeSend(input: $input) {
    ...CallOutcome
    notice {
      ...Notice
    }
  }
}
    fragment Notice on Notice {
  id
  from {
    name
  }
  text
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<NoticeSendMutation, NoticeSendMutationVariables>;
export const NoticeAcknowledgeDocument = new TypedDocumentString(`
    mutation NoticeAcknowledge($input: NoticeAcknowledgeInput!) {
  noticeAcknowledge(input: $input) {
    ...CallOutcome
    notice {
      ...Notice
    }
  }
}
    fragment Notice on Notice {
  id
  from {
    name
  }
  text
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<NoticeAcknowledgeMutation, NoticeAcknowledgeMutationVariables>;
export const TaskDelegateDocument = new TypedDocumentString(`
    mutation TaskDelegate($input: TaskDelegateInput!) {
  taskDelegate(input: $input) {
    ...CallOutcome
    task {
      ...Task
    }
  }
}
    fragment Task on Task {
  id
  title
  description
  owner {
    name
  }
  status
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<TaskDelegateMutation, TaskDelegateMutationVariables>;
export const TaskReassignDocument = new TypedDocumentString(`
    mutation TaskReassign($input: TaskReassignInput!) {
  taskReassign(input: $input) {
    ...CallOutcome
    task {
      ...Task
    }
  }
}
    fragment Task on Task {
  id
  title
  description
  owner {
    name
  }
  status
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<TaskReassignMutation, TaskReassignMutationVariables>;
export const TaskCompleteDocument = new TypedDocumentString(`
    mutation TaskComplete($input: TaskCompleteInput!) {
  taskComplete(input: $input) {
    ...CallOutcome
    task {
      ...Task
    }
  }
}
    fragment Task on Task {
  id
  title
  description
  owner {
    name
  }
  status
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<TaskCompleteMutation, TaskCompleteMutationVariables>;
export const TaskCancelDocument = new TypedDocumentString(`
    mutation TaskCancel($input: TaskCancelInput!) {
  taskCancel(input: $input) {
    ...CallOutcome
    task {
      ...Task
    }
  }
}
    fragment Task on Task {
  id
  title
  description
  owner {
    name
  }
  status
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<TaskCancelMutation, TaskCancelMutationVariables>;
export const TaskReportDocument = new TypedDocumentString(`
    mutation TaskReport($input: TaskReportInput!) {
  taskReport(input: $input) {
    ...CallOutcome
    task {
      ...Task
    }
  }
}
    fragment Task on Task {
  id
  title
  description
  owner {
    name
  }
  status
}
fragment CallOutcome on Payload {
  position
  replayed
  refusal {
    code
    message
    next {
      mutation
      input
    }
    faults {
      path
      line
      message
    }
  }
}`) as unknown as TypedDocumentString<TaskReportMutation, TaskReportMutationVariables>;
export const PositionDocument = new TypedDocumentString(`
    query Position($swarm: String) {
  swarm(name: $swarm) {
    position
  }
}
    `) as unknown as TypedDocumentString<PositionQuery, PositionQueryVariables>;
export const MeDocument = new TypedDocumentString(`
    query Me {
  me {
    ...Member
    human
    unreadCount
  }
}
    fragment Member on Member {
  name
  role
  cell
  status
  quarantined
  incarnation
  manager {
    name
  }
}`) as unknown as TypedDocumentString<MeQuery, MeQueryVariables>;
export const EscalationNowDocument = new TypedDocumentString(`
    query EscalationNow($id: ID!) {
  swarm {
    position
    escalation(id: $id) {
      ...Escalation
    }
  }
}
    fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}`) as unknown as TypedDocumentString<EscalationNowQuery, EscalationNowQueryVariables>;
export const InboxDocument = new TypedDocumentString(`
    subscription Inbox($after: Position) {
  inbox(after: $after) {
    ...Delivered
  }
}
    fragment Handoff on Handoff {
  id
  from {
    name
  }
  to {
    name
  }
  taskIds
  summary
  actionNeeded
  severity
  scope
  trust
  data
  status
  sentAt
  dueAt
}
fragment Notice on Notice {
  id
  from {
    name
  }
  text
}
fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment Delivered on InboxItem {
  id
  position
  at
  kind
  eventType
  from {
    name
  }
  text
  preview
  taskIds
  read
  handoff {
    ...Handoff
  }
  notice {
    ...Notice
  }
  escalation {
    ...Escalation
  }
}`) as unknown as TypedDocumentString<InboxSubscription, InboxSubscriptionVariables>;
export const EscalationsDocument = new TypedDocumentString(`
    subscription Escalations($after: Position, $minSeverity: Severity! = ATTENTION, $swarm: String) {
  escalations(after: $after, minSeverity: $minSeverity, swarm: $swarm) {
    position
    event {
      ...Event
    }
    escalation {
      ...Escalation
    }
  }
}
    fragment Escalation on Escalation {
  id
  trigger
  severity
  route
  status
  raisedBy {
    name
  }
  raisedAt
  about {
    name
  }
  assignee {
    name
  }
  dueAt
  found
  why
  suggested
  taskIds
  action
  reportCount
  decision {
    by {
      name
    }
    text
    approved
    redeemed
    at
  }
}
fragment Event on Event {
  position
  at
  type
  actor
  members
  taskIds
  causedBy
  summary
  data
}`) as unknown as TypedDocumentString<EscalationsSubscription, EscalationsSubscriptionVariables>;
export const WarRoomDocument = new TypedDocumentString(`
    subscription WarRoom($after: Position, $swarm: String) {
  warRoom(after: $after, swarm: $swarm) {
    ...Event
  }
}
    fragment Event on Event {
  position
  at
  type
  actor
  members
  taskIds
  causedBy
  summary
  data
}`) as unknown as TypedDocumentString<WarRoomSubscription, WarRoomSubscriptionVariables>;
export const EventsDocument = new TypedDocumentString(`
    subscription Events($after: Position, $filter: EventFilter, $swarm: String) {
  events(after: $after, filter: $filter, swarm: $swarm) {
    ...Event
  }
}
    fragment Event on Event {
  position
  at
  type
  actor
  members
  taskIds
  causedBy
  summary
  data
}`) as unknown as TypedDocumentString<EventsSubscription, EventsSubscriptionVariables>;
export const InboxReferencesDocument = new TypedDocumentString(`
    query InboxReferences {
  me {
    inbox(first: 200) {
      nodes {
        id
        position
        kind
        escalation {
          id
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<InboxReferencesQuery, InboxReferencesQueryVariables>;

/** Every mutation of the API, under its own name. */
export const mutations = {
  swarmCreate: SwarmCreateDocument,
  charterApply: CharterApplyDocument,
  tokenRotate: TokenRotateDocument,
  escalationRaise: EscalationRaiseDocument,
  escalationComment: EscalationCommentDocument,
  escalationAcknowledge: EscalationAcknowledgeDocument,
  escalationForward: EscalationForwardDocument,
  escalationResolve: EscalationResolveDocument,
  approvalRedeem: ApprovalRedeemDocument,
  redAlertRaise: RedAlertRaiseDocument,
  messageSend: MessageSendDocument,
  runLog: RunLogDocument,
  gaugeReport: GaugeReportDocument,
  handoffSend: HandoffSendDocument,
  handoffAccept: HandoffAcceptDocument,
  handoffDecline: HandoffDeclineDocument,
  inboxRead: InboxReadDocument,
  idle: IdleDocument,
  leaseAcquire: LeaseAcquireDocument,
  leaseRelease: LeaseReleaseDocument,
  leaseArbitrate: LeaseArbitrateDocument,
  boot: BootDocument,
  memberSpawn: MemberSpawnDocument,
  cryForHelp: CryForHelpDocument,
  heartbeat: HeartbeatDocument,
  stop: StopDocument,
  loggingDelegate: LoggingDelegateDocument,
  memberRetire: MemberRetireDocument,
  memberRestart: MemberRestartDocument,
  memberQuarantine: MemberQuarantineDocument,
  memberRelease: MemberReleaseDocument,
  loggerAppoint: LoggerAppointDocument,
  noticeSend: NoticeSendDocument,
  noticeAcknowledge: NoticeAcknowledgeDocument,
  taskDelegate: TaskDelegateDocument,
  taskReassign: TaskReassignDocument,
  taskComplete: TaskCompleteDocument,
  taskCancel: TaskCancelDocument,
  taskReport: TaskReportDocument,
};

export const mutationsWithoutKey: string[] = ["swarmCreate","charterApply","tokenRotate","heartbeat"];
