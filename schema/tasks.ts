import { taskStatus } from '../projections/tasks.ts';
import { builder } from './kernel/builder.ts';
import { defineMutation } from './kernel/mutation.ts';
import { findMember, findTask, MemberRef, SwarmRef, TaskRef } from './kernel/refs.ts';
import { TaskStatusEnum } from './kernel/scalars.ts';

TaskRef.implement({
  description: 'A piece of work: one that was delegated here, or one on an outside board that a call mentioned.',
  fields: (t) => ({
    id: t.id({ description: 'Its id.', resolve: ({ row }) => row.id }),
    title: t.string({
      nullable: true,
      description: 'What is to be done. Null for a task on an outside board.',
      resolve: ({ row }) => row.title,
    }),
    description: t.string({ nullable: true, description: 'The details.', resolve: ({ row }) => row.description }),
    parent: t.field({
      type: TaskRef,
      nullable: true,
      description: 'The task that it is a part of.',
      resolve: ({ view, row }) => findTask(view, row.parentId),
    }),
    owner: t.field({
      type: MemberRef,
      nullable: true,
      description: 'Who has it.',
      resolve: ({ view, row }) => findMember(view, row.owner),
    }),
    boardOwner: t.string({
      nullable: true,
      description: 'Its owner on an outside board.',
      resolve: ({ row }) => row.board?.owner,
    }),
    boardBlocked: t.boolean({
      description: 'Whether an outside board shows it as blocked.',
      resolve: ({ row }) => row.board?.blocked ?? false,
    }),
    status: t.field({ type: TaskStatusEnum, description: 'Where it stands.', resolve: ({ row }) => taskStatus(row) }),
  }),
});

builder.objectField(SwarmRef, 'task', (t) =>
  t.field({
    type: TaskRef,
    nullable: true,
    description: 'One task, open or closed.',
    args: { id: t.arg.id({ required: true, description: 'Its id.' }) },
    resolve: (view, { id }) => findTask(view, id.trim()),
  }),
);

for (const name of ['taskDelegate', 'taskReassign', 'taskComplete', 'taskCancel', 'taskReport'] as const) {
  defineMutation(name, (t) => ({
    task: t.field({
      type: TaskRef,
      nullable: true,
      description: 'The task.',
      resolve: ({ view, done }) => done && findTask(view, done.result.id),
    }),
  }));
}
