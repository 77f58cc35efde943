import { type Event, taskIdsOf } from '../src/domain/events/index.ts';
import { normalizeName } from '../src/domain/text.ts';
import type { TaskStatus } from '../src/domain/vocabulary.ts';
import { Lineup } from './lineup.ts';
import { type Layout, PackedRows } from './packed-rows.ts';
import type { Folds, State } from './state.ts';
import { type Ids, type Row, Table, type Watched } from './table.ts';

export interface Task {
  readonly id: string;
  readonly position: number;
  readonly title: string | null;
  readonly description: string | null;
  readonly parentId: string | null;
  /** Null for a task that lives on an outside board. */
  readonly delegator: string | null;
  readonly owner: string | null;
  /** What an outside board last said of it. */
  readonly board: { owner: string | null; blocked: boolean } | null;
  /** Open blockers that stop it. */
  readonly blockers: number;
  /** The members that it has been with in this round, each once per visit. */
  readonly visits: readonly string[];
  /** When it was last mentioned; null once it has rested. */
  readonly activeAt: number | null;
  /** The event that last mentioned it. */
  readonly activePosition: number;
  readonly closed: 'DONE' | 'CANCELLED' | null;
}

const isBlocked = (task: Task): boolean => task.blockers > 0 || task.board?.blocked === true;

export const taskStatus = (task: Task): TaskStatus => task.closed ?? (isBlocked(task) ? 'BLOCKED' : 'OPEN');

/** Those, in the swarm or outside it, whom a task weighs on. */
export const ownersOf = (task: Task): string[] => [task.owner, task.board?.owner].filter((name) => name != null);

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
  blockedFor: (task: Task) => (isBlocked(task) ? ownersOf(task).map(normalizeName) : null),
};

const LAYOUT: Layout<Task> = {
  pack(task, cells) {
    cells.put(task.position);
    cells.put(task.id);
    cells.put(task.title);
    cells.put(task.description);
    cells.put(task.parentId);
    cells.put(task.delegator);
    cells.put(task.owner);
    cells.put(task.board);
    cells.put(task.blockers);
    cells.putList(task.visits, 2);
    cells.putTime(task.activeAt);
    cells.put(task.activePosition);
  },
  unpack: (cells) => ({
    position: cells.take(),
    id: cells.take(),
    title: cells.take(),
    description: cells.take(),
    parentId: cells.take(),
    delegator: cells.take(),
    owner: cells.take(),
    board: cells.take(),
    blockers: cells.take(),
    visits: cells.takeList(2),
    activeAt: cells.takeTime(),
    activePosition: cells.take(),
    closed: null,
  }),
};

const TURN: Row = { id: 'the next task to rest' };

/** The open tasks. */
export class TaskTable extends Table<Task, keyof typeof GROUPS> {
  /** All wait equally long before they rest, so one timer serves them, and this has the one row that it watches. */
  readonly turnToRest: Watched<Row> = { watcher: undefined, values: () => [TURN].values() };
  /** Those that have not rested, in the order in which they were last mentioned. */
  private readonly active = new Lineup<number>();
  private readonly delegated = new Map<string, number>();

  constructor(ids: Ids) {
    super(GROUPS, new PackedRows(LAYOUT), ids);
  }

  /** The weight of the open tasks that a member has delegated. */
  charactersOf(delegator: string): number {
    return this.delegated.get(delegator) ?? 0;
  }

  get nextToRest(): Task | undefined {
    return this.rowAt(this.active.first);
  }

  mention(task: Task, { position, at }: Pick<Event, 'position' | 'at'>): void {
    if (task.activePosition !== position || task.activeAt === null)
      this.amend(task, { activeAt: at, activePosition: position });
  }

  /** Changes what `update` must not: who delegated a task, and when it was mentioned. Its groups stay as they are. */
  amend({ id }: Task, changes: Partial<Task>): void {
    const slot = this.handleOf(id) as number;
    this.left(this.rows.at(slot), slot);
    this.entered(this.rows.change(slot, changes), slot);
  }

  visit(task: Task, from: string, to: string): void {
    // A spread would leave room for many more in each of these arrays.
    const visits = task.visits.concat(task.visits.includes(from) ? [to] : [from, to]);
    this.rows.change(this.handleOf(task.id), { visits });
  }

  protected override entered(task: Task, slot: number): void {
    this.tally(task, 1);
    if (task.activeAt === null) return;
    this.active.add(task.activePosition, slot);
    if (this.active.size === 1) this.turnToRest.watcher?.changed(TURN);
  }

  protected override left(task: Task, slot: number): void {
    this.tally(task, -1);
    if (task.activeAt !== null) this.active.delete(task.activePosition, slot);
  }

  private tally(task: Task, sign: 1 | -1): void {
    if (task.delegator === null) return;
    const sum = this.charactersOf(task.delegator) + sign * weightOf(task);
    if (sum > 0) this.delegated.set(task.delegator, sum);
    else this.delegated.delete(task.delegator);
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
    const task = tasks.get(id) ?? tasks.add(newTask(id, event));
    tasks.amend(task, { title, description, parentId, delegator: event.actor });
    tasks.update(task, { owner: to });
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
    tasks.amend(task, { activeAt: null });
    if (data.leaves) tasks.close(task, endOfRound(task));
    else tasks.update(task, endOfRound(task));
  },
  HandoffSent({ tasks }, { data: { from, to, taskIds } }) {
    for (const id of taskIds) {
      const task = tasks.get(id);
      if (task) tasks.visit(task, from, to);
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
