import { type Event, taskIdsOf } from '../src/domain/events/index.ts';
import { normalizeName } from '../src/domain/text.ts';
import type { TaskStatus } from '../src/domain/vocabulary.ts';
import { totalBy } from './indexes.ts';
import type { Folds, SwarmState } from './swarm.ts';
import { Table } from './table.ts';

export interface Task {
  id: string;
  position: number;
  title: string | null;
  description: string | null;
  parentId: string | null;
  /** Null for a task that lives on an outside board. */
  delegator: string | null;
  owner: string | null;
  /** What an outside board last said of it. */
  board: { owner: string | null; blocked: boolean } | null;
  /** Open blockers that stop it. */
  blockers: number;
  /** The members that it has been with in this round, each once per visit. */
  visits: string[];
  /** When it was last mentioned; null once it has rested. */
  activeAt: number | null;
  closed: 'DONE' | 'CANCELLED' | null;
}

const isBlocked = (task: Task): boolean => task.blockers > 0 || task.board?.blocked === true;

export const taskStatus = (task: Task): TaskStatus => task.closed ?? (isBlocked(task) ? 'BLOCKED' : 'OPEN');

/** Its owner in the swarm, and its owner on an outside board. */
export const ownersOf = (task: Task): string[] => [task.owner, task.board?.owner].filter((name) => name != null);

export const visitsTo = (task: Task | undefined, member: string): number =>
  task?.visits.filter((name) => name === member).length ?? 0;

/** Even a short task takes room, so the limit on characters bounds their number too. */
const LEAST_CHARACTERS = 1024;

export const taskTable = () =>
  new Table<Task, 'owner' | 'board' | 'blockedFor' | 'delegator'>({
    owner: (task) => task.owner,
    board: (task) => (task.board?.owner === null ? 'unowned' : null),
    blockedFor: (task) => (isBlocked(task) ? ownersOf(task).map(normalizeName) : null),
    delegator: totalBy(
      (task) => task.delegator,
      ({ title, description }) => Math.max(LEAST_CHARACTERS, (title?.length ?? 0) + (description?.length ?? 0)),
    ),
  });

export interface TaskState extends SwarmState {
  tasks: ReturnType<typeof taskTable>;
}

export const newTask = (id: string, { position, at }: Pick<Event, 'position' | 'at'>): Task => ({
  id,
  position,
  title: null,
  description: null,
  parentId: null,
  delegator: null,
  owner: null,
  board: null,
  blockers: 0,
  visits: [],
  activeAt: at,
  closed: null,
});

export function noteMentions(state: TaskState, event: Event): void {
  if ('opens' in event.data) for (const id of event.data.opens) state.tasks.add(newTask(id, event));
  // The engine's own reminders must not keep a task from resting.
  if (event.actor === null && event.type !== 'EscalationResolved' && event.type !== 'HandoffCancelled') return;
  for (const id of taskIdsOf(event)) {
    const task = state.tasks.get(id);
    if (task && task.activeAt !== event.at) state.tasks.update(task, { activeAt: event.at });
  }
}

export function changeTasks(
  { tasks }: TaskState,
  ids: readonly string[],
  changes: (task: Task) => Partial<Task>,
): void {
  for (const id of ids) {
    const task = tasks.get(id);
    if (task) tasks.update(task, changes(task));
  }
}

/** An external task forgets its owner, so that the next run finds it free. */
const endOfRound = ({ delegator, owner }: Task): Partial<Task> => ({
  visits: [],
  owner: delegator === null ? null : owner,
});

export const taskFolds: Folds<TaskState> = {
  TaskDelegated({ tasks, meta }, event) {
    const { id, title, description, parentId, to } = event.data;
    const task = tasks.get(id) ?? tasks.add(newTask(id, event));
    tasks.update(task, { title, description, parentId, delegator: event.actor, owner: to });
    meta.delegates = true;
  },
  TaskReassigned: (state, { data }) => changeTasks(state, [data.id], () => ({ owner: data.to })),
  TaskReported(state, { data }) {
    changeTasks(state, [data.id], () => ({ board: { owner: data.boardOwner, blocked: data.blocked } }));
  },
  TaskCompleted: ({ tasks }, { data }) => tasks.close(tasks.need(data.id), { closed: 'DONE' }),
  TaskCancelled: ({ tasks }, { data }) => tasks.close(tasks.need(data.id), { closed: 'CANCELLED' }),
  TaskRested({ tasks }, { data }) {
    const task = tasks.need(data.id);
    const changes = { ...endOfRound(task), activeAt: null };
    if (data.leaves) tasks.close(task, changes);
    else tasks.update(task, changes);
  },
  HandoffSent(state, { data: { from, to, taskIds } }) {
    changeTasks(state, taskIds, ({ visits }) => ({ visits: visits.concat(visits.includes(from) ? [to] : [from, to]) }));
  },
  HandoffAccepted(state, { data }) {
    changeTasks(state, data.moves, () => ({ owner: data.to }));
    if (data.last) changeTasks(state, data.taskIds, endOfRound);
  },
  EscalationResolved(state, { data, actor }) {
    if (actor !== null) changeTasks(state, data.taskIds, () => ({ visits: [] }));
  },
};
