import type { Json, Route, Severity, Trigger } from '../vocabulary.ts';
import { type Audience, type Delivery, type EventKind, kind, noted } from './kind.ts';

/** What every event of an escalation carries, so that it can be filtered and shown without the state. */
export interface EscalationHeader {
  id: string;
  trigger: Trigger;
  severity: Severity;
  route: Route;
  about: string | null;
  taskIds: string[];
  incident: string | null;
  /** Those who raised it or have been assigned it. */
  parties: string[];
}

/** How an event asks for attention: who gets an inbox item, whether people are paged, and until when they have. */
export interface Notification {
  found: string;
  notify: string[];
  page: boolean;
  dueAt: number | null;
}

/** A member that waits for a resource, and (in a cycle) the holder that it waits on. */
export interface Wait {
  member: string;
  resource: string;
  holder: string | null;
}

const ofEscalation = <Data>(definition: Pick<EventKind<Data & EscalationHeader>, 'summary' | 'delivery'>) =>
  kind<Data & EscalationHeader>({
    audience: ({ route, parties }): Audience => (route === 'WAR_ROOM' ? 'warRoom' : parties),
    involves: ({ parties, about }) => [...parties, about],
    ...definition,
  });

const escalationDelivery = ({ id, notify, found }: EscalationHeader & Notification): Delivery => ({
  to: notify,
  kind: 'ESCALATION',
  text: found,
  ref: id,
  owed: true,
  replaces: true,
});

export const escalationEvents = {
  EscalationRaised: ofEscalation<
    Notification & {
      raisedBy: string | null;
      assignee: string | null;
      why: string;
      suggested: string | null;
      action: Json;
      /** Reports with one signature merge. Null for those that never do. */
      signature: string | null;
      /** The tasks that it blocks. */
      blocks: string[];
      opens: string[];
      /** The condition that the engine raised it for, and will not raise again while that lasts. */
      episode: string | null;
      waits: Wait[];
      loop: string | null;
      /** One of many in an incident, which a digest stands for in inboxes. */
      grouped: boolean;
    }
  >({
    summary: ({ id, raisedBy, severity, found }) => `${severity} ${id}${raisedBy ? ` from ${raisedBy}` : ''}: ${found}`,
    delivery: (data) => ({ ...escalationDelivery(data), from: data.raisedBy }),
  }),
  EscalationReported: ofEscalation<Notification & { raisedBy: string | null; why: string; blocks: string[] }>({
    summary: ({ id, raisedBy, found }) => `${raisedBy ?? 'The engine'} reported ${id} again: ${found}`,
    delivery: (data) => ({ ...escalationDelivery(data), from: data.raisedBy }),
  }),
  EscalationAcknowledged: ofEscalation<{ dueAt: number | null }>({
    summary: ({ id }, actor) => `${actor} acknowledged ${id}.`,
  }),
  EscalationMoved: ofEscalation<
    Notification & { from: string | null; to: string; reason: 'FORWARDED' | 'DEADLINE' | 'UNABLE'; note: string | null }
  >({
    summary: ({ id, from, to, reason, note }, actor) =>
      ({
        FORWARDED: `${actor} forwarded ${id} to ${to}${noted(note)}`,
        DEADLINE: `${id} moved up to ${to}: ${from} did not resolve it in time.`,
        UNABLE: `${id} moved to ${to}: ${from} cannot act on it.`,
      })[reason],
    delivery: escalationDelivery,
  }),
  EscalationReminded: ofEscalation<Notification>({
    summary: ({ id, found }) => `${id} still waits for a human: ${found}`,
    delivery: escalationDelivery,
  }),
  EscalationDeadlineDropped: ofEscalation({
    summary: ({ id }) => `${id} has no deadline any more: its tasks are closed.`,
  }),
  EscalationCommented: ofEscalation<{ text: string; notify: string[] }>({
    summary: ({ id, text }, actor) => `${actor} on ${id}: ${text}`,
    delivery: ({ id, text, notify }, actor) => ({
      to: notify,
      kind: 'SIGNAL',
      ref: id,
      text: `${actor} commented on escalation ${id}: ${text}`,
    }),
  }),
  /** `ends` is the episode that is over, when that is why the engine resolved it. */
  EscalationResolved: ofEscalation<{
    decision: string;
    approved: boolean | null;
    notify: string[];
    ends: string | null;
  }>({
    summary: ({ id, decision, approved }, actor) =>
      `${actor} ${approved === null ? 'resolved' : approved ? 'approved' : 'rejected'} ${id}: ${decision}`,
    delivery: ({ id, decision, notify }) => ({ to: notify, kind: 'DECISION', text: decision, ref: id }),
  }),
  ApprovalRedeemed: ofEscalation({ summary: ({ id }, actor) => `${actor} redeemed the approval in ${id}.` }),
};
