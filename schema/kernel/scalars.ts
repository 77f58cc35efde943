import { GraphQLError, valueFromASTUntyped } from 'graphql';
import { z } from 'zod';
import { REFUSAL_CODES } from '../../src/domain/refusal.ts';
import { formatTime } from '../../src/domain/text.ts';
import type {
  EscalationStatus,
  HandoffStatus,
  InboxKind,
  MEMBER_TRIGGERS,
  MemberStatus,
  Route,
  Severity,
  TaskStatus,
  Trigger,
} from '../../src/domain/vocabulary.ts';
import { builder, type SchemaTypes } from './builder.ts';

function parser<Value>(schema: z.ZodType<Value>, expected: string) {
  return (value: unknown): Value => {
    const { data, success } = schema.safeParse(value);
    if (!success) throw new GraphQLError(`Expected ${expected}.`);
    return data;
  };
}

builder.scalarType('DateTime', {
  description:
    'A moment in ISO 8601, with its offset, such as "2027-01-02T09:30:00Z". A date alone means its midnight in UTC.',
  serialize: formatTime,
  parseValue: parser(
    z.union([z.iso.datetime({ offset: true }), z.iso.date()]).transform(Date.parse),
    'a time such as "2027-01-02T09:30:00Z"',
  ),
});

builder.scalarType('Duration', {
  description: 'A number and a unit, such as "250ms", "30s", "5m", "2h" or "7d".',
  serialize: (value) => value,
  parseValue: parser(z.string(), 'a duration in quotes, such as "30s"'),
});

builder.scalarType('JSON', {
  description: 'Any JSON value.',
  serialize: (value) => value,
  parseValue: (value) => value,
  parseLiteral: (node, variables) => valueFromASTUntyped(node, variables),
});

builder.scalarType('Position', {
  description: "An event's place in its swarm's log, as a number from 1. 0 is before the first.",
  serialize: (value) => value,
  parseValue: parser(z.int().min(0), 'a position: a whole number from 0'),
});

function enumOf<Value extends string>(name: string, description: string, meanings: Record<Value, string>) {
  const entries = Object.entries<string>(meanings).map(([value, meaning]) => [value, { value, description: meaning }]);
  return builder.enumType(name, {
    description,
    values: Object.fromEntries(entries) as Record<Value, { value: Value }>,
  }) as PothosSchemaTypes.EnumRef<SchemaTypes, Value, Value>;
}

export const RefusalCodeEnum = enumOf(
  'RefusalCode',
  'Why a call was refused. Where several apply, the first is given.',
  REFUSAL_CODES,
);

export const SeverityEnum = enumOf<Severity>('Severity', 'How pressing something is.', {
  INFO: 'For the record.',
  ATTENTION: 'To be looked at in the next review.',
  BLOCKER: 'Work has stopped until someone acts.',
});

export const RouteEnum = enumOf<Route>('Route', 'Who gets an escalation first.', {
  HUMAN: 'The nearest human above. Only a human resolves it.',
  CHAIN: 'The manager, who resolves or forwards it.',
  WAR_ROOM: 'The moderator. Every member may read it.',
});

const MEMBER_MEANINGS: Record<(typeof MEMBER_TRIGGERS)[number], string> = {
  DECISION_REQUIRED: 'Someone must choose.',
  THRESHOLD_BREACHED: 'A measurement is past its bound.',
  OWNERSHIP_GAP: 'A task has no working owner, or an owner has too much blocked.',
  SCOPE_EXCEEDED: "The work is outside a member's scope.",
  TRUST_BOUNDARY: 'The work needs more trust than a member has.',
  CULTURAL_SIGNAL: 'People need to talk.',
};

export const MemberTriggerEnum = enumOf('MemberTrigger', 'What a member may escalate for.', MEMBER_MEANINGS);

export const TriggerEnum = enumOf<Trigger>('Trigger', 'What an escalation is for.', {
  ...MEMBER_MEANINGS,
  DEAD_MASTER: 'A member with reports died.',
  MEMBER_DOWN: 'A member without reports died.',
  RED_ALERT: 'A member suspects an intrusion.',
  DEADLOCK: 'Leases are waited for in a circle, or for too long.',
  LOOP_DETECTED: 'Talk, or a task, is going round in circles.',
  ORPHANED: "A member stopped because its orchestrator's process is gone.",
  OVERDUE: 'A member has left handoffs or notices unanswered.',
  BUDGET_EXCEEDED: 'A member has spent past its budget.',
});

export const MemberStatusEnum = enumOf<MemberStatus>(
  'MemberStatus',
  'Whether a member is running. Humans are always ALIVE.',
  {
    OFFLINE: 'Not booted, or stopped.',
    ALIVE: 'Booted.',
    IDLE: 'Has nothing to do, and is not watched.',
    SUSPECT: 'Has missed two heartbeats.',
    DEAD: 'Fell silent, or left a probe unread.',
    RETIRED: 'Has left the swarm.',
  },
);

export const TaskStatusEnum = enumOf<TaskStatus>('TaskStatus', 'Where a task stands.', {
  OPEN: 'Not yet closed.',
  BLOCKED: 'Stopped by a blocker, or shown as blocked on its board.',
  DONE: 'Completed.',
  CANCELLED: 'Closed without being done.',
});

export const HandoffStatusEnum = enumOf<HandoffStatus>('HandoffStatus', 'Where a handoff stands.', {
  PENDING: 'Waits for an answer.',
  ACCEPTED: 'The recipient took the work.',
  DECLINED: 'The recipient turned it down.',
  CANCELLED: 'Its tasks closed, or its recipient left, before it was answered.',
});

export const EscalationStatusEnum = enumOf<EscalationStatus>('EscalationStatus', 'Where an escalation stands.', {
  LOGGED: 'Only recorded: its severity is INFO.',
  OPEN: 'Waits for its assignee.',
  ACKNOWLEDGED: 'Someone is on it.',
  RESOLVED: 'Decided, or over by itself.',
});

export const InboxKindEnum = enumOf<InboxKind>('InboxKind', 'What an inbox item is, and so how to answer it.', {
  HANDOFF: 'Work offered to you: accept or decline it. Or one of yours that was declined.',
  MESSAGE: 'A message, which needs no answer.',
  NOTICE: 'A notice: acknowledge it.',
  TASK: 'A task became yours, or one of yours changed.',
  ESCALATION: 'A matter for you to resolve or forward.',
  DECISION: 'The decision on an escalation that you raised.',
  PROBE: 'A check that you still read your inbox. Reading it is the answer.',
  SIGNAL: 'News from the engine, such as a lease that is now yours.',
});
