import { contentOf } from '../src/rules/inbox/texts.ts';
import { builder } from './kernel/builder.ts';
import { defineMutation } from './kernel/mutation.ts';
import { findHandoff, HandoffRef, MemberRef, needMember, SwarmRef } from './kernel/refs.ts';
import { HandoffStatusEnum, SeverityEnum } from './kernel/scalars.ts';

HandoffRef.implement({
  description: 'Work that one member offers another. Only those two may read it, and whoever reads everything.',
  fields: (t) => ({
    id: t.id({ description: 'Pass it to handoffAccept or handoffDecline.', resolve: ({ row }) => row.id }),
    from: t.field({
      type: MemberRef,
      description: 'Its sender.',
      resolve: ({ view, row }) => needMember(view, row.from),
    }),
    to: t.field({
      type: MemberRef,
      description: 'Its recipient.',
      resolve: ({ view, row }) => needMember(view, row.to),
    }),
    taskIds: t.idList({ description: 'The tasks that it concerns.', resolve: ({ row }) => row.taskIds }),
    summary: t.string({
      description: 'What was found.',
      resolve: ({ view, row }) => contentOf(view.aggregate, row).summary,
    }),
    actionNeeded: t.string({
      description: 'What the recipient should do.',
      resolve: ({ view, row }) => contentOf(view.aggregate, row).actionNeeded,
    }),
    severity: t.field({ type: SeverityEnum, description: 'How pressing it is.', resolve: ({ row }) => row.severity }),
    scope: t.string({ nullable: true, description: 'The kind of work.', resolve: ({ row }) => row.scope }),
    trust: t.int({ nullable: true, description: 'The trust that it needs.', resolve: ({ row }) => row.trust }),
    data: t.field({
      type: 'JSON',
      nullable: true,
      description: 'Structured results.',
      resolve: ({ view, row }) => contentOf(view.aggregate, row).data,
    }),
    status: t.field({ type: HandoffStatusEnum, description: 'Where it stands.', resolve: ({ row }) => row.status }),
    answer: t.string({
      nullable: true,
      description: 'The note that it was accepted with, or why it was declined or cancelled.',
      resolve: ({ row }) => row.answer,
    }),
    sentAt: t.field({ type: 'DateTime', description: 'When it was sent.', resolve: ({ row }) => row.sentAt }),
    dueAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When it is overdue. Null once answered.',
      resolve: ({ row }) => row.dueAt,
    }),
  }),
});

builder.objectField(SwarmRef, 'handoff', (t) =>
  t.field({
    type: HandoffRef,
    nullable: true,
    description: 'One handoff, pending or answered.',
    args: { id: t.arg.id({ required: true, description: 'Its id.' }) },
    resolve: (view, { id }) => findHandoff(view, id),
  }),
);

for (const name of ['handoffSend', 'handoffAccept', 'handoffDecline'] as const) {
  defineMutation(name, (t) => ({
    handoff: t.field({
      type: HandoffRef,
      nullable: true,
      description: 'The handoff.',
      resolve: ({ view, done }) => done && findHandoff(view, done.result.id),
    }),
  }));
}
