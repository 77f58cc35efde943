import type { HandoffContent } from '../src/domain/events/handoffs.ts';
import { charactersOfHandoff } from '../src/domain/events/handoffs.ts';
import type { HandoffStatus, Severity } from '../src/domain/vocabulary.ts';
import type { InboxState } from './inbox.ts';
import { discardItem, itemId, keepsText } from './inbox.ts';
import type { Folds } from './swarm.ts';
import { Table } from './table.ts';

export interface Handoff {
  id: string;
  position: number;
  /** The item in its recipient's inbox. */
  itemId: string;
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
  for (const { ref, dueAt } of items.where('owed', member)) {
    const handoff = handoffs.get(ref);
    if (handoff) handoffs.update(handoff, { dueAt });
  }
}

function close(state: HandoffState, id: string, status: HandoffStatus, answer: string | null): void {
  const handoff = state.handoffs.need(id);
  discardItem(state, state.items.get(handoff.itemId));
  state.handoffs.close(handoff, { status, answer, dueAt: null });
}

export const handoffFolds: Folds<HandoffState> = {
  HandoffSent(state, { data, position, at }) {
    const characters = charactersOfHandoff(data);
    state.handoffs.add({
      id: data.id,
      position,
      itemId: itemId(position),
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
  HandoffInherited(state, { data, position }) {
    const handoff = state.handoffs.need(data.id);
    discardItem(state, state.items.get(handoff.itemId));
    state.handoffs.update(handoff, { to: data.to, dueAt: data.dueAt, itemId: itemId(position) });
  },
  MemberChanged: (state, { data }) => copyDeadlines(state, data.member),
  CharterApplied(state) {
    for (const member of state.items.keys('owed')) copyDeadlines(state, member);
  },
};
