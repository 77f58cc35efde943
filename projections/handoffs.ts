import type { HandoffContent } from '../src/domain/events/handoffs.ts';
import { charactersOfHandoff } from '../src/domain/events/handoffs.ts';
import type { HandoffStatus, Severity } from '../src/domain/vocabulary.ts';
import type { InboxState } from './inbox.ts';
import { keepsText } from './inbox.ts';
import type { Folds } from './swarm.ts';
import { Table } from './table.ts';

export interface Handoff {
  id: string;
  position: number;
  from: string;
  to: string;
  taskIds: string[];
  /** Null if it is left in the log. */
  content: HandoffContent | null;
  /** The characters of its content. */
  characters: number;
  severity: Severity;
  scope: string | null;
  trust: number | null;
  status: HandoffStatus;
  sentAt: number;
  dueAt: number | null;
  /** The note that it was accepted with, or why it was declined or cancelled. */
  answer: string | null;
}

export const handoffTable = () => new Table({ task: (handoff: Handoff) => handoff.taskIds });

interface HandoffState extends InboxState {
  handoffs: ReturnType<typeof handoffTable>;
}

/** The inbox's folds run first, and may have shortened the deadlines of a member's items. */
function copyDeadlines({ items, handoffs }: HandoffState, member: string): void {
  for (const { ref, dueAt } of items.where('handoffs', member))
    handoffs.update(handoffs.need(ref as string), { dueAt });
}

function close({ handoffs }: HandoffState, id: string, status: HandoffStatus, answer: string | null): void {
  handoffs.close(handoffs.need(id), { status, answer, dueAt: null });
}

export const handoffFolds: Folds<HandoffState> = {
  HandoffSent(state, { data, position, at }) {
    const characters = charactersOfHandoff(data);
    state.handoffs.add({
      id: data.id,
      position,
      from: data.from,
      to: data.to,
      taskIds: data.taskIds,
      content: keepsText(state, data.to, characters)
        ? { summary: data.summary, actionNeeded: data.actionNeeded, data: data.data }
        : null,
      characters,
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
  HandoffInherited({ handoffs }, { data }) {
    handoffs.update(handoffs.need(data.id), { to: data.to, dueAt: data.dueAt });
  },
  MemberChanged: (state, { data }) => copyDeadlines(state, data.member),
  CharterApplied(state) {
    for (const member of state.items.keys('handoffs')) copyDeadlines(state, member);
  },
};
