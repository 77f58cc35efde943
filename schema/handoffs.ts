import type { Handoff } from '../projections/handoffs.ts';
import { facets, SCOPES } from '../src/history/facets.ts';
import type { Listing } from '../src/history/lists.ts';
import { ifFew } from '../src/history/lists.ts';
import { contentOf } from '../src/rules/inbox/texts.ts';
import { mayReadHandoff } from '../src/rules/kernel/access.ts';
import { handoffCommands } from '../src/rules/work/handoffs.ts';
import { builder } from './kernel/builder.ts';
import { defineMutations } from './kernel/mutation.ts';
import {
  among,
  connection,
  connectionOf,
  newestFirstArg,
  only,
  paginationArgs,
  paginationOf,
} from './kernel/pagination.ts';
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

defineMutations(handoffCommands, (t) => ({
  handoff: t.field({
    type: HandoffRef,
    nullable: true,
    description: 'The handoff.',
    resolve: ({ view, done }) => done && findHandoff(view, done.result.id),
  }),
}));

const HandoffConnection = connectionOf(HandoffRef);

builder.objectField(SwarmRef, 'handoffs', (t) =>
  t.field({
    type: HandoffConnection,
    description: 'Handoffs, pending and answered, oldest first.',
    args: {
      newestFirst: newestFirstArg(t.arg),
      taskId: t.arg.id({ description: 'Only those that concern this task.' }),
      status: t.arg({ type: [HandoffStatusEnum], description: 'Only those with one of these.' }),
      ...paginationArgs(t.arg, 50),
    },
    async resolve(view, { taskId: typed, status, ...page }) {
      const { reader, state } = view;
      const taskId = typed?.trim();
      const scope = taskId !== undefined ? SCOPES.task(taskId) : reader.readsAll ? SCOPES.all : SCOPES.party(reader.id);
      const listing: Listing<Handoff> = {
        test: (row) =>
          mayReadHandoff(reader, row) &&
          (taskId === undefined || row.taskIds.includes(taskId)) &&
          among(status, row.status),
        open: among(status, 'PENDING') ? ifFew(state.handoffs, 'task', taskId) : [],
        facets: facets('handoffs', [scope], only(status, ['ACCEPTED', 'DECLINED', 'CANCELLED'])),
      };
      return connection(view, await view.rows('handoffs', listing, paginationOf(page)), page);
    },
  }),
);
