import type { HandoffStatus, Json, Severity } from '../src/domain/vocabulary.ts';
import { Grouping } from './grouping.ts';
import { RowsByPosition } from './rows.ts';
import type { Folds, State } from './state.ts';
import { Table } from './table.ts';
import { TextMap } from './text-map.ts';

/** What a handoff says. */
export interface Brief {
  summary: string;
  actionNeeded: string;
  data: Json;
}

export const weightOfBrief = ({ summary, actionNeeded, data }: Brief): number =>
  summary.length + actionNeeded.length + (data === null ? 0 : JSON.stringify(data).length);

export interface Handoff {
  id: string;
  position: number;
  /** The event that put it in its recipient's inbox. */
  deliveredPosition: number;
  from: string;
  to: string;
  taskIds: string[];
  /** Null if it is too long to be kept in memory. */
  brief: Brief | null;
  /** The characters of its brief. */
  weight: number;
  severity: Severity;
  scope: string | null;
  trust: number | null;
  status: HandoffStatus;
  sentAt: number;
  dueAt: number | null;
  /** The note that it was accepted with, or why it was declined or cancelled. */
  answer: string | null;
}

export const handoffTable = () =>
  new Table<Handoff, 'task'>({ task: new Grouping(({ taskIds }) => taskIds, new TextMap()) }, new RowsByPosition());

function close({ handoffs }: State, id: string, status: HandoffStatus, answer: string | null): void {
  handoffs.close(handoffs.need(id), { status, answer, dueAt: null });
}

export const handoffFolds: Folds = {
  HandoffSent({ handoffs, longestKept }, { data, position, at }) {
    const weight = weightOfBrief(data);
    handoffs.add({
      id: data.id,
      position,
      deliveredPosition: position,
      from: data.from,
      to: data.to,
      taskIds: data.taskIds,
      brief: weight > longestKept ? null : { summary: data.summary, actionNeeded: data.actionNeeded, data: data.data },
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
