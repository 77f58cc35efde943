import type { HandoffStatus, Json, Severity } from '../src/domain/vocabulary.ts';
import { Grouping, type GroupMap } from './grouping.ts';
import { type Layout, PackedRows } from './packed-rows.ts';
import { PositionMap } from './position-map.ts';
import type { Folds, State } from './state.ts';
import { Table } from './table.ts';

/** What a handoff says. */
export interface HandoffContent {
  summary: string;
  actionNeeded: string;
  data: Json;
}

export const weightOfBrief = ({ summary, actionNeeded, data }: HandoffContent): number =>
  summary.length + actionNeeded.length + (data === null ? 0 : JSON.stringify(data).length);

export interface Handoff {
  readonly id: string;
  readonly position: number;
  /** The event that put it in its recipient's inbox. */
  readonly deliveredPosition: number;
  readonly from: string;
  readonly to: string;
  readonly taskIds: string[];
  /** Null if it is left in the log. */
  readonly brief: HandoffContent | null;
  /** The characters of its brief. */
  readonly weight: number;
  readonly severity: Severity;
  readonly scope: string | null;
  readonly trust: number | null;
  readonly status: HandoffStatus;
  readonly sentAt: number;
  readonly dueAt: number | null;
  /** The note that it was accepted with, or why it was declined or cancelled. */
  readonly answer: string | null;
}

const LAYOUT: Layout<Handoff> = {
  pack(handoff, cells) {
    cells.put(handoff.position);
    cells.put(handoff.id);
    cells.put(handoff.deliveredPosition);
    cells.put(handoff.from);
    cells.put(handoff.to);
    cells.putList(handoff.taskIds, 1);
    cells.put(handoff.brief);
    cells.put(handoff.weight);
    cells.put(handoff.severity);
    cells.put(handoff.scope);
    cells.put(handoff.trust);
    cells.putTime(handoff.sentAt);
    cells.putTime(handoff.dueAt);
  },
  unpack: (cells) => ({
    position: cells.take(),
    id: cells.take(),
    deliveredPosition: cells.take(),
    from: cells.take(),
    to: cells.take(),
    taskIds: cells.takeList(1),
    brief: cells.take(),
    weight: cells.take(),
    severity: cells.take(),
    scope: cells.take(),
    trust: cells.take(),
    status: 'PENDING',
    sentAt: cells.takeTime() as number,
    dueAt: cells.takeTime(),
    answer: null,
  }),
};

export function handoffTable(byTask: GroupMap): Table<Handoff, 'task'> {
  const rows = new PackedRows(LAYOUT);
  return new Table({ task: new Grouping(({ taskIds }) => taskIds, byTask) }, rows, new PositionMap(rows));
}

function close({ handoffs }: State, id: string, status: HandoffStatus, answer: string | null): void {
  handoffs.close(handoffs.need(id), { status, answer, dueAt: null });
}

export const handoffFolds: Folds = {
  HandoffSent(state, { data, position, at }) {
    const weight = weightOfBrief(data);
    state.handoffs.add({
      id: data.id,
      position,
      deliveredPosition: position,
      from: data.from,
      to: data.to,
      taskIds: data.taskIds,
      brief: state.keepsText(data.to, weight)
        ? { summary: data.summary, actionNeeded: data.actionNeeded, data: data.data }
        : null,
      weight,
      severity: data.severity,
      scope: data.scope,
      trust: data.trust,
      status: 'PENDING',
      sentAt: at,
      dueAt: data.dueAt,
      answer: null,
    });
  },
  HandoffAccepted: (state, { data }) => close(state, data.id, 'ACCEPTED', data.note),
  HandoffDeclined: (state, { data }) => close(state, data.id, 'DECLINED', data.reason),
  HandoffCancelled: (state, { data }) => close(state, data.id, 'CANCELLED', data.reason),
  HandoffInherited({ handoffs }, { data, position }) {
    handoffs.update(handoffs.need(data.id), { to: data.to, dueAt: data.dueAt, deliveredPosition: position });
  },
};
