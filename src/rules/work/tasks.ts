import { z } from 'zod';
import { isAbove, type Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { newTask, ownersOf, type Task } from '../../../projections/tasks.ts';
import { hasRole } from '../../domain/charter/settings.ts';
import type { Mentions } from '../../domain/events/fields.ts';
import type { Draft } from '../../domain/events/index.ts';
import { LIMITS } from '../../domain/limits.ts';
import { distinctNames, listed } from '../../domain/text.ts';
import { mayEver } from '../charter/reach.ts';
import {
  again,
  awaitInbox,
  type Context,
  defineCommand,
  escalateInstead,
  findRow,
  isRefused,
  next,
  type Outcome,
  type Refused,
  refuse,
} from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { defineTimer } from '../kernel/reactions.ts';
import { findMember, selfOrHeir } from '../members/names.ts';
import {
  type Contact,
  checkAllowed,
  checkCanOwe,
  checkNotSelf,
  checkRoom,
  MOST_OPEN_TEXT,
  replyEffects,
} from './contact.ts';
import { checkUnblocked, mayManageTask, mention, taskIsClosed, unknownTask } from './mentions.ts';

const taskId = field.id.describe("The task's id.");

function mentionParent(state: State, parentId: string | null, context: Context): Mentions | Refused {
  const mentions = mention(state, parentId === null ? [] : [parentId], context, 'known');
  if (!isRefused(mentions)) return mentions;
  return refuse('UNKNOWN_TASK', `There is no task ${parentId}.`, again(context, { parentId: undefined }));
}

/** Someone may have chosen the id that the position would give. */
function freshId(state: State, context: Context): string {
  const stem = `t${state.nextPosition}`;
  let id = stem;
  for (let suffix = 2; findRow(state, context, 'tasks', id); suffix++) id = `${stem}-${suffix}`;
  return id;
}

function checkOpenTasks(state: State, delegator: Member): Refused | undefined {
  if (state.tasks.sum('delegator', delegator.id) < LIMITS.openCharactersPerSender) return undefined;
  const message = `The open tasks that you delegated hold ${MOST_OPEN_TEXT} (each counts as 1 KiB at least), which is the limit. Cancel some, or wait until some are completed.`;
  return refuse('TOO_MANY_OPEN', message, awaitInbox());
}

const taskDelegate = defineCommand({
  description: 'Create a task and give it to a member. You are told when it is completed.',
  input: z.object({
    key: field.key,
    id: field.id.optional().describe('An id of your choice. By default, one is made.'),
    title: field.words.describe('What is to be done, in a line. Every member may read a task.'),
    description: field.text.optional().describe('The details.'),
    to: field.label.describe('Who will own it.'),
    parentId: field.id.optional().describe('The task that this is a part of.'),
  }),
  usableBy: (state, member) => mayEver(state, 'delegate', member),
  decide(state, { id: chosen, title, description = null, to: name, parentId = null }, context) {
    const to = findMember(state, context, 'to', name);
    if (isRefused(to)) return to;
    const contact: Contact = { verb: 'delegate', from: context.actor, to, taskIds: [], text: title };
    const parent = checkCanOwe(contact) ?? mentionParent(state, parentId, context);
    if (isRefused(parent)) return parent;
    const id = chosen ?? freshId(state, context);
    const tracked = findRow(state, context, 'tasks', id);
    // An external task may be taken into the swarm, by someone with a say over it.
    if (id === parentId || (tracked && (tracked.delegator !== null || !mayManageTask(state, context.actor, tracked)))) {
      const message = `There already is a task ${id}. Reassign it, or make a new one.`;
      return refuse('ALREADY_DONE', message, again(context, { id: undefined }));
    }
    const refused =
      checkNotSelf(contact) ??
      checkAllowed(state, contact) ??
      checkRoom(state, contact) ??
      checkOpenTasks(state, context.actor);
    if (refused) return refused;

    const data = {
      id,
      taskIds: [id],
      opens: parent.opens,
      formerly: tracked ? ownersOf(tracked) : [],
      title,
      description,
      to: to.id,
      parentId,
      ...replyEffects(state, contact),
    };
    return { events: [{ type: 'TaskDelegated', data }], result: { id } };
  },
});

/** The open task that a call names, if the caller has a say over it. An external one that rests, or is new, is open too. */
function findOwnTask(state: State, id: string, context: Context, verb: string): Task | Refused {
  const task = findRow(state, context, 'tasks', id);
  if (!task && state.settings.tasks === 'delegated') return unknownTask(state, context, `There is no task ${id}.`, id);
  if (!task) return newTask(id, { position: state.nextPosition, at: context.now });
  if (task.closed) return taskIsClosed(task);
  if (mayManageTask(state, context.actor, task)) return task;
  const why = `Task ${id} belongs to ${task.owner}. Only its owner, the owner's managers or a human may ${verb} it.`;
  return refuse('NOT_ALLOWED', why, escalateInstead(`I need someone to ${verb} task ${id}.`, why, [id]));
}

const taskChangeOf = (state: State, task: Task) => ({
  id: task.id,
  taskIds: [task.id],
  opens: state.tasks.get(task.id) ? [] : [task.id],
  formerly: ownersOf(task),
});

export const reassign = (state: State, task: Task, to: string, notify: (string | null)[]): Draft<'TaskReassigned'> => ({
  type: 'TaskReassigned',
  data: { ...taskChangeOf(state, task), from: task.owner, to, notify: notify.filter((name) => name !== null) },
});

const taskReassign = defineCommand({
  description:
    "Give a task to yourself, to a member below you, or to one that you may delegate to. For its owner, the owner's managers and humans.",
  input: z.object({ key: field.key, id: taskId, to: field.label.describe('Its new owner.') }),
  decide(state, { id, to: name }, context) {
    const { actor } = context;
    const to = findMember(state, context, 'to', name);
    if (isRefused(to)) return to;
    const contact: Contact = {
      verb: 'delegate',
      from: actor,
      to,
      taskIds: [id],
      text: `task ${id} needs a new owner`,
    };
    const task = checkCanOwe(contact) ?? findOwnTask(state, id, context, 'reassign');
    if (isRefused(task)) return task;
    if (task.owner === to.id) {
      return refuse('ALREADY_DONE', `Task ${id} already belongs to ${to.id}.`, next('inboxRead'));
    }
    // Outside one's own line, reassigning would be a way round the rules on delegation.
    const inOwnLine = to === actor || isAbove(state, actor, to);
    // A manager may move blocked work off a report; the owner may only give it up to a manager.
    const passesOn = task.owner === actor.id && !actor.human && !isAbove(state, to, actor);
    const refused =
      (inOwnLine ? undefined : checkAllowed(state, contact)) ??
      (passesOn ? checkUnblocked(state, actor, [id], 'you may give it only to a manager') : undefined) ??
      checkRoom(state, contact);
    if (refused) return refused;
    const event = reassign(state, task, to.id, [to.id, task.owner]);
    if (!inOwnLine) Object.assign(event.data, replyEffects(state, contact));
    return { events: [event], result: { id } };
  },
});

function close(
  state: State,
  task: Task,
  type: 'TaskCompleted' | 'TaskCancelled',
  note: string | null,
  context: Context,
): Outcome<{ id: string }> {
  const delegator = task.delegator === null ? null : selfOrHeir(state, task.delegator, context);
  const notify = distinctNames([delegator, task.owner]);
  return { events: [{ type, data: { ...taskChangeOf(state, task), note, notify } }], result: { id: task.id } };
}

const closing = z.object({
  key: field.key,
  id: taskId,
  note: field.text.optional().describe('A word on the outcome, which every member may read.'),
});
const mayComplete = (state: State, member: Member): boolean =>
  member.human || hasRole(state.settings.complete, member.role);

const taskComplete = defineCommand({
  description: 'Mark a task as done. Whoever delegated it is told.',
  input: closing,
  usableBy: mayComplete,
  decide(state, { id, note = null }, context) {
    const task = findOwnTask(state, id, context, 'complete');
    if (isRefused(task)) return task;
    if (!mayComplete(state, context.actor)) {
      const why = `Only these roles complete tasks: ${listed([...state.settings.complete])}.`;
      return refuse(
        'NOT_ALLOWED',
        `${why} Hand the task to one of them, or escalate.`,
        escalateInstead(`Task ${id} is ready to be completed.`, why, [id]),
      );
    }
    return (
      checkUnblocked(state, context.actor, [id], 'it cannot be completed') ??
      close(state, task, 'TaskCompleted', note, context)
    );
  },
});

const taskCancel = defineCommand({
  description: 'Close a task without doing it. Its owner and whoever delegated it are told.',
  input: closing,
  decide(state, { id, note = null }, context) {
    const task = findOwnTask(state, id, context, 'cancel');
    return isRefused(task) ? task : close(state, task, 'TaskCancelled', note, context);
  },
});

const taskReport = defineCommand({
  description: 'Mirror what an outside board shows for a task, so that missing and overloaded owners are noticed.',
  input: z.object({
    key: field.key,
    id: taskId,
    boardOwner: field.label.optional().describe('Its owner on the board, member or not. Leave it out if it has none.'),
    blocked: z.boolean().default(false).describe('Whether the board shows it as blocked. This stops nothing here.'),
  }),
  decide(state, { id, boardOwner = null, blocked }, context) {
    const mentions = mention(state, [id], context, 'open');
    if (isRefused(mentions)) return mentions;
    const task = state.tasks.get(id);
    const data = { id, ...mentions, formerly: task ? ownersOf(task) : [], boardOwner, blocked };
    return { events: [{ type: 'TaskReported', data }], result: { id } };
  },
});

export const taskCommands = { taskDelegate, taskReassign, taskComplete, taskCancel, taskReport };

export const taskRest = defineTimer<Task>({
  table: (state) => state.tasks,
  dueAt: (_, { activeAt }) => (activeAt === null ? null : activeAt + LIMITS.taskRestMs),
  *fire(state, task) {
    const { id, delegator, board } = task;
    const troubledOnBoard = board !== null && (board.blocked || board.owner === null);
    const awaited = state.handoffs.count('task', id) + state.escalations.count('task', id) > 0;
    const held = delegator !== null || troubledOnBoard || awaited;
    yield { type: 'TaskRested', data: { id, taskIds: [id], formerly: ownersOf(task), leaves: !held } };
  },
});
