import { type Event, taskIdsOf } from '../src/domain/events/index.ts';
import { foldName } from '../src/domain/text.ts';
import type { TaskStatus } from '../src/domain/vocabulary.ts';
import { Lineup } from './lineup.ts';
import { RowsById } from './rows.ts';
import type { Folds, State } from './state.ts';
import { Table } from './table.ts';
import { TextMap } from './text-map.ts';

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
  visits: readonly string[];
  /** When it was last mentioned; null once it has rested. */
  activeAt: number | null;
  /** The event that last mentioned it. */
  activePosition: number;
  closed: 'DONE' | 'CANCELLED' | null;
}

const isBlocked = (task: Task): boolean => task.blockers > 0 || task.board?.blocked === true;

export const taskStatus = (task: Task): TaskStatus => task.closed ?? (isBlocked(task) ? 'BLOCKED' : 'OPEN');

/** Those, in the swarm or outside it, whom a task weighs on. */
export const bearersOf = (task: Task): string[] => [task.owner, task.board?.owner].filter((name) => name != null);

export function visitsTo(task: Task | undefined, member: string): number {
  let count = 0;
  if (task) for (const name of task.visits) if (name === member) count++;
  return count;
}

/** Even a short task takes room, so this bounds their number too. */
const LEAST_WEIGHT = 1024;

const weightOf = ({ title, description }: Task): number =>
  Math.max(LEAST_WEIGHT, (title?.length ?? 0) + (description?.length ?? 0));

const GROUPS = {
  owner: (task: Task) => task.owner,
  board: (task: Task) => (task.board?.owner === null ? 'unowned' : null),
  blockedFor: (task: Task) => (isBlocked(task) ? bearersOf(task).map(foldName) : null),
};

/** The open tasks. All wait equally long before they rest, so timers are told only of the one whose turn is next. */
export class TaskTable extends Table<Task, keyof typeof GROUPS> {
  /** Those that have not rested, in the order in which they were last mentioned. */
  private readonly active = new Lineup<Task>((task) => task.activePosition);
  private readonly delegated = new Map<string, number>();

  constructor() {
    super(GROUPS, new RowsById(new TextMap()));
  }

  /** The weight of the open tasks that a member has delegated. */
  charactersOf(delegator: string): number {
    return this.delegated.get(delegator) ?? 0;
  }

  get nextToRest(): Task | undefined {
    return this.active.first;
  }

  mention(task: Task, { position, at }: Pick<Event, 'position' | 'at'>): void {
    if (task.activePosition === position && task.activeAt !== null) return;
    this.rest(task);
    task.activeAt = at;
    task.activePosition = position;
    this.line(task);
  }

  rest(task: Task): void {
    if (task.activeAt === null) return;
    task.activeAt = null;
    this.unline(task);
  }

  override add(task: Task): Task {
    super.add(task);
    this.tally(task, 1);
    if (task.activeAt !== null) this.line(task);
    return task;
  }

  override remove(task: Task | undefined): void {
    if (!task) return;
    super.remove(task);
    this.tally(task, -1);
    if (task.activeAt !== null) this.unline(task);
  }

  /** Only a task's place in the line bears on its timer. */
  override touch(): void {}

  private tally(task: Task, sign: 1 | -1): void {
    if (task.delegator === null) return;
    const sum = this.charactersOf(task.delegator) + sign * weightOf(task);
    if (sum > 0) this.delegated.set(task.delegator, sum);
    else this.delegated.delete(task.delegator);
  }

  private line(task: Task): void {
    this.active.add(task);
    if (this.watcher && task === this.nextToRest) super.touch(task);
  }

  private unline(task: Task): void {
    const wasNext = task === this.nextToRest;
    this.active.delete(task);
    if (wasNext) super.touch(this.nextToRest);
  }
}

const NO_VISITS: readonly string[] = [];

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
  visits: NO_VISITS,
  activeAt: at,
  activePosition: position,
  closed: null,
});

export function noteMentions({ tasks }: State, event: Event): void {
  if ('opens' in event.data) for (const id of event.data.opens) tasks.add(newTask(id, event));
  // The engine's own reminders must not keep a task from resting.
  if (event.actor === null && event.type !== 'EscalationResolved' && event.type !== 'HandoffCancelled') return;
  for (const id of taskIdsOf(event)) {
    const task = tasks.get(id);
    if (task) tasks.mention(task, event);
  }
}

export function changeTasks({ tasks }: State, ids: readonly string[], changes: (task: Task) => Partial<Task>): void {
  for (const id of ids) {
    const task = tasks.get(id);
    if (task) tasks.update(task, changes(task));
  }
}

/** An external task forgets its owner, so that the next run finds it free. */
const endOfRound = ({ delegator, owner }: Task): Partial<Task> => ({
  visits: NO_VISITS,
  owner: delegator === null ? null : owner,
});

export const taskFolds: Folds = {
  TaskDelegated({ tasks, meta }, event) {
    const { id, title, description, parentId, to } = event.data;
    const task = tasks.get(id) ?? newTask(id, event);
    tasks.add({ ...task, title, description, parentId, owner: to, delegator: event.actor });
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
    tasks.rest(task);
    if (data.leaves) tasks.close(task, endOfRound(task));
    else tasks.update(task, endOfRound(task));
  },
  HandoffSent({ tasks }, { data: { from, to, taskIds } }) {
    for (const id of taskIds) {
      const task = tasks.get(id);
      // A spread would leave room for many more in each of these arrays.
      if (task) task.visits = task.visits.concat(task.visits.includes(from) ? [to] : [from, to]);
    }
  },
  HandoffAccepted(state, { data }) {
    changeTasks(state, data.moves, () => ({ owner: data.to }));
    if (data.last) changeTasks(state, data.taskIds, endOfRound);
  },
  EscalationResolved(state, { data, actor }) {
    if (actor !== null) changeTasks(state, data.taskIds, () => ({ visits: NO_VISITS }));
  },
};
