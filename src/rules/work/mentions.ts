import { type Member, outranks } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import type { Task } from '../../../projections/tasks.ts';
import type { Mentions } from '../../domain/events/fields.ts';
import { listed, preview } from '../../domain/text.ts';
import { again, awaitInbox, type Context, escalateInstead, next, type Refused, refuse } from '../kernel/command.ts';

/** How calls name tasks, and who has a say over one. */

export function mayManageTask(state: State, actor: Member, task: Task): boolean {
  const owner = state.members.get(task.owner);
  return !owner || owner === actor || outranks(state, actor, owner);
}

export function unknownTask(state: State, context: Context, problem: string, id?: string): Refused {
  const { actor, call } = context;
  const own = state.tasks.list('owner', actor.id, 10).map((task) => task.id);
  const hint = own.length > 0 ? `Yours are ${listed(own)}.` : 'You own none.';
  const message = `${problem} Tasks here are made by taskDelegate. ${hint} For new work, ask for a task.`;
  const { taskIds, text, summary } = call.input;
  const found = `I need a task for this: ${text ?? summary ?? id}`;
  const instead =
    call.mutation === 'escalationRaise' && Array.isArray(taskIds)
      ? again(context, { taskIds: taskIds.filter((each) => state.tasks.get(String(each))) })
      : escalateInstead(preview(found, 500), 'The work has no task yet.');
  return refuse('UNKNOWN_TASK', message, instead);
}

export const taskIsClosed = ({ id, closed }: Task): Refused =>
  refuse('ALREADY_DONE', `Task ${id} is already ${closed === 'CANCELLED' ? 'cancelled' : 'done'}.`, next('inboxRead'));

/**
 * Checks the tasks that a call names, and says which it starts to track. An external task opens, or reopens, at any
 * mention. A delegated one must be `open`, or at least `known`, unless the call takes `any`.
 */
export function mention(
  state: State,
  taskIds: string[],
  context: Context,
  need: 'open' | 'known' | 'any',
): Mentions | Refused {
  const opens: string[] = [];
  let closedTask: Task | undefined;
  for (const id of taskIds) {
    if (state.tasks.get(id)) continue;
    const closed = state.meta.delegates ? context.records.closed('tasks', id) : undefined;
    if (closed?.delegator) closedTask ??= closed;
    else if (state.settings.tasks === 'external') opens.push(id);
    else if (need !== 'any') return unknownTask(state, context, `There is no task ${id}.`, id);
  }
  return closedTask && need === 'open' ? taskIsClosed(closedTask) : { taskIds, opens };
}

export function checkUnblocked(
  state: State,
  actor: Member,
  taskIds: readonly string[],
  consequence: string,
): Refused | undefined {
  const blocked = taskIds.find((id) => state.tasks.get(id)?.blockers);
  const blocker = blocked === undefined ? undefined : state.escalations.first('blocks', blocked);
  if (blocked === undefined || !blocker) return undefined;
  const why = `Task ${blocked} is stopped by blocker ${blocker.id}, which is with ${blocker.assignee}.`;
  // Only those who are party to the blocker will hear how it ends.
  const isParty = actor.human || blocker.assignee === actor.id || blocker.raisers.includes(actor.id);
  const instead = isParty ? awaitInbox() : escalateInstead(`I cannot go on with task ${blocked}.`, why, [blocked]);
  return refuse('TASK_BLOCKED', `${why} Until that is resolved, ${consequence}.`, instead);
}
