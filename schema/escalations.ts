import type { Comment, Decision, Escalation } from '../projections/escalations.ts';
import { approvalCommands } from '../src/rules/approvals/approvals.ts';
import { decisionCommands } from '../src/rules/escalations/decisions.ts';
import { escalationCommands } from '../src/rules/escalations/escalations.ts';
import { redAlertCommands } from '../src/rules/escalations/red-alerts.ts';
import { allInView, builder, type InView } from './kernel/builder.ts';
import { defineMutations } from './kernel/mutation.ts';
import {
  EscalationRef,
  EventRef,
  findEscalation,
  findIncident,
  findMember,
  IncidentRef,
  MemberRef,
  needMember,
  needMembers,
  SwarmRef,
} from './kernel/refs.ts';
import { EscalationStatusEnum, RouteEnum, SeverityEnum, TriggerEnum } from './kernel/scalars.ts';

const CommentRef = builder.objectRef<InView<Comment>>('Comment').implement({
  description: 'A remark on an escalation, or the note that it was forwarded with.',
  fields: (t) => ({
    by: t.field({ type: MemberRef, description: 'Who made it.', resolve: ({ view, row }) => needMember(view, row.by) }),
    text: t.string({ description: 'What it says.', resolve: ({ row }) => row.text }),
    at: t.field({ type: 'DateTime', description: 'When.', resolve: ({ row }) => row.at }),
  }),
});

const DecisionRef = builder.objectRef<InView<Decision>>('Decision').implement({
  description: 'How an escalation was resolved.',
  fields: (t) => ({
    by: t.field({
      type: MemberRef,
      nullable: true,
      description: 'Who decided. Null if it was over by itself.',
      resolve: ({ view, row }) => findMember(view, row.by),
    }),
    text: t.string({ description: 'What is to be done.', resolve: ({ row }) => row.text }),
    approved: t.boolean({
      nullable: true,
      description: 'The answer, where approval was asked for.',
      resolve: ({ row }) => row.approved,
    }),
    redeemed: t.boolean({ description: 'Whether the approval has been used.', resolve: ({ row }) => row.redeemed }),
    at: t.field({ type: 'DateTime', description: 'When.', resolve: ({ row }) => row.at }),
  }),
});

const LoopRef = builder.objectRef<InView<NonNullable<Escalation['loop']> & { taskIds: string[] }>>('Loop').implement({
  description: 'Talk that went round in circles. Resolving its escalation lets the pair talk again.',
  fields: (t) => ({
    members: t.field({
      type: [MemberRef],
      description: 'The sender, then the recipient.',
      resolve: ({ view, row }) => needMembers(view, row.members),
    }),
    taskIds: t.idList({ description: 'What they were talking about.', resolve: ({ row }) => row.taskIds }),
    shutUntil: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Null if the talk was only flagged.',
      resolve: ({ row }) => row.shutUntil,
    }),
    messages: t.field({
      type: [EventRef],
      description: 'The messages that showed it, as far as the caller may read them.',
      resolve: ({ view, row }) =>
        allInView(
          view,
          row.messages.slice(-100).flatMap((position) => view.event(position) ?? []),
        ),
    }),
  }),
});

EscalationRef.implement({
  description: 'A matter that needs a decision. It is one record, which moves up until someone resolves it.',
  fields: (t) => ({
    id: t.id({ description: 'Its id.', resolve: ({ row }) => row.id }),
    trigger: t.field({ type: TriggerEnum, description: 'What it is for.', resolve: ({ row }) => row.trigger }),
    severity: t.field({
      type: SeverityEnum,
      description: 'The highest that any report gave.',
      resolve: ({ row }) => row.severity,
    }),
    route: t.field({ type: RouteEnum, description: 'Who got it first.', resolve: ({ row }) => row.route }),
    status: t.field({ type: EscalationStatusEnum, description: 'Where it stands.', resolve: ({ row }) => row.status }),
    raisedBy: t.field({
      type: MemberRef,
      nullable: true,
      description: 'Who first raised it. Null for the engine.',
      resolve: ({ view, row }) => findMember(view, row.raisedBy),
    }),
    raisers: t.field({
      type: [MemberRef],
      description: 'Everyone who reported it.',
      resolve: ({ view, row }) => needMembers(view, row.raisers),
    }),
    raisedAt: t.field({
      type: 'DateTime',
      description: 'When it was first raised.',
      resolve: ({ row }) => row.raisedAt,
    }),
    about: t.field({
      type: MemberRef,
      nullable: true,
      description: 'The member that is its subject.',
      resolve: ({ view, row }) => findMember(view, row.about),
    }),
    assignee: t.field({
      type: MemberRef,
      nullable: true,
      description: 'Who has it, or had it last.',
      resolve: ({ view, row }) => findMember(view, row.assignee),
    }),
    dueAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When it moves up or, at the top, reminds.',
      resolve: ({ row }) => row.dueAt,
    }),
    found: t.string({ description: 'What was found.', resolve: ({ row }) => row.found }),
    why: t.string({ description: 'Why it matters.', resolve: ({ row }) => row.why }),
    suggested: t.string({
      nullable: true,
      description: 'What the decider might consider.',
      resolve: ({ row }) => row.suggested,
    }),
    taskIds: t.idList({ description: 'The tasks that it affects.', resolve: ({ row }) => row.taskIds }),
    blocks: t.idList({
      description: 'The tasks that it stops while it is open: those that its raisers have a say over.',
      resolve: ({ row }) => row.blocks,
    }),
    action: t.field({
      type: 'JSON',
      nullable: true,
      description: 'The exact action that approval is asked for.',
      resolve: ({ row }) => row.action,
    }),
    resources: t.stringList({
      description: "A deadlock's resources.",
      resolve: ({ row }) => [...new Set(row.waits.map(({ resource }) => resource))],
    }),
    loop: t.field({
      type: LoopRef,
      nullable: true,
      description: 'The loop that it was raised for.',
      resolve: ({ view, row }) => row.loop && { view, row: { ...row.loop, taskIds: row.taskIds } },
    }),
    reportCount: t.int({ description: 'How often it has been reported.', resolve: ({ row }) => row.reportCount }),
    comments: t.field({
      type: [CommentRef],
      description: 'What has been said about it.',
      resolve: ({ view, row }) => allInView(view, row.comments),
    }),
    decision: t.field({
      type: DecisionRef,
      nullable: true,
      description: 'Null until it is resolved.',
      resolve: ({ view, row }) => row.decision && { view, row: row.decision },
    }),
    incident: t.field({
      type: IncidentRef,
      nullable: true,
      description: 'The incident that it is part of.',
      resolve: ({ view, row }) => findIncident(view, row.incident),
    }),
  }),
});

builder.objectField(SwarmRef, 'escalation', (t) =>
  t.field({
    type: EscalationRef,
    nullable: true,
    description: 'One escalation, open or resolved. Use it to check a decision that someone claims.',
    args: { id: t.arg.id({ required: true, description: 'Its id.' }) },
    resolve: (view, { id }) => findEscalation(view, id),
  }),
);

defineMutations({ ...escalationCommands, ...decisionCommands, ...approvalCommands, ...redAlertCommands }, (t) => ({
  escalation: t.field({
    type: EscalationRef,
    nullable: true,
    description: 'The escalation.',
    resolve: ({ view, done }) => done && findEscalation(view, done.result.id),
  }),
}));
