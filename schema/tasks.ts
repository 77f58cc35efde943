import type { Task } from '../projections/tasks.ts';
import { taskStatus } from '../projections/tasks.ts';
import type { TaskStatus } from '../src/domain/vocabulary.ts';
import { facets, SCOPES } from '../src/history/facets.ts';
import type { Listing } from '../src/history/lists.ts';
import { ifFew } from '../src/history/lists.ts';
import { taskCommands } from '../src/rules/work/tasks.ts';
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
import { findMember, findTask, MemberRef, SwarmRef, spellingOf, TaskRef } from './kernel/refs.ts';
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

defineMutations(taskCommands, (t) => ({
  task: t.field({
    type: TaskRef,
    nullable: true,
    description: 'The task.',
    resolve: ({ view, done }) => done && findTask(view, done.result.id),
  }),
}));

const TaskConnection = connectionOf(TaskRef);
const TASK_STATUSES: TaskStatus[] = ['OPEN', 'BLOCKED', 'DONE', 'CANCELLED'];

builder.objectField(SwarmRef, 'tasks', (t) =>
  t.field({
    type: TaskConnection,
    description: 'Tasks, open and closed, oldest first.',
    args: {
      newestFirst: newestFirstArg(t.arg),
      owner: t.arg.string({ description: 'Only those that this member owns.' }),
      status: t.arg({ type: [TaskStatusEnum], description: 'Only those with one of these.' }),
      ...paginationArgs(t.arg, 50),
    },
    async resolve(view, { owner: name, status, ...page }) {
      const owner = name == null ? undefined : spellingOf(view, name);
      // A task that has rested leaves memory, and is still open.
      const listing: Listing<Task> = {
        test: (row) => (owner === undefined || row.owner === owner) && among(status, taskStatus(row)),
        open: only(status, ['OPEN', 'BLOCKED']).length > 0 ? ifFew(view.state.tasks, 'owner', owner) : [],
        facets: facets('tasks', [owner === undefined ? SCOPES.all : SCOPES.holder(owner)], only(status, TASK_STATUSES)),
      };
      return connection(view, await view.rows('tasks', listing, paginationOf(page)), page);
    },
  }),
);
