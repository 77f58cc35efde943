import { z } from 'zod';
import { ROUTES, SEVERITIES, TRIGGERS } from '../vocabulary.ts';
import { type DataIn, type Delivery, defineEvent, type EventDefinition, noted } from './define.ts';
import { freeText, id, ids, json, keyword, name, names, note, text, time } from './fields.ts';

/** What every event of an escalation carries, so that it can be filtered and shown without the state. */
const header = {
  id,
  trigger: z.enum(TRIGGERS),
  severity: z.enum(SEVERITIES),
  route: z.enum(ROUTES),
  about: name.nullable(),
  taskIds: ids,
  incident: id.nullable(),
  /** Those who raised it or have been assigned it. */
  parties: names,
};
export type EscalationHeader = DataIn<typeof header>;

/** How an event asks for attention: who gets an inbox item, whether people are paged, and the deadline. */
const notification = { found: text, notify: names, page: z.boolean(), dueAt: time.nullable() };
export type Notification = DataIn<typeof notification>;

/** A member that waits for a resource, and (in a cycle) the holder that it waits on. */
const wait = z.strictObject({ member: name, resource: z.string(), holder: name.nullable() });
export type Wait = z.output<typeof wait>;

const toParties: Pick<EventDefinition<EscalationHeader>, 'audience' | 'involves'> = {
  audience: ({ route, parties }) => (route === 'WAR_ROOM' ? 'warRoom' : parties),
  involves: ({ parties, about }) => [...parties, about],
};

type WithHeader<Shape extends z.ZodRawShape> = EventDefinition<DataIn<typeof header & Shape>>;

const escalationEvent = <Shape extends z.ZodRawShape>(
  shape: Shape,
  definition: Pick<WithHeader<Shape>, 'summary' | 'delivery'>,
) => defineEvent({ ...header, ...shape }, { ...toParties, ...definition } as WithHeader<Shape>);

const escalationDelivery = ({ id, notify, found }: EscalationHeader & Notification): Delivery => ({
  to: notify,
  kind: 'ESCALATION',
  text: found,
  ref: id,
  owed: true,
  replaces: true,
});

export const escalationEvents = {
  EscalationRaised: escalationEvent(
    {
      ...notification,
      raisedBy: name.nullable(),
      assignee: name.nullable(),
      why: text,
      suggested: note,
      action: freeText(json),
      /** Reports with one signature merge. Null for those that never do. */
      signature: z.string().nullable(),
      /** The tasks that it blocks. */
      blocks: ids,
      opens: ids,
      /** The condition that the engine raised it for, and will not raise again while that lasts. */
      episode: id.nullable(),
      waits: z.array(wait),
      loop: id.nullable(),
      /** One of many in an incident, which a digest stands for in inboxes. */
      grouped: z.boolean(),
    },
    {
      summary: ({ id, raisedBy, severity, found }) =>
        `${severity} ${id}${raisedBy ? ` from ${raisedBy}` : ''}: ${found}`,
      delivery: (data) => ({ ...escalationDelivery(data), from: data.raisedBy }),
    },
  ),
  EscalationReported: escalationEvent(
    { ...notification, raisedBy: name.nullable(), why: text, blocks: ids },
    {
      summary: ({ id, raisedBy, found }) => `${raisedBy ?? 'The engine'} reported ${id} again: ${found}`,
      delivery: (data) => ({ ...escalationDelivery(data), from: data.raisedBy }),
    },
  ),
  EscalationAcknowledged: escalationEvent(
    { dueAt: time.nullable() },
    {
      summary: ({ id }, actor) => `${actor} acknowledged ${id}.`,
    },
  ),
  EscalationMoved: escalationEvent(
    {
      ...notification,
      from: name.nullable(),
      to: name,
      reason: keyword(z.enum(['FORWARDED', 'DEADLINE', 'UNABLE'])),
      note,
    },
    {
      summary: ({ id, from, to, reason, note }, actor) =>
        ({
          FORWARDED: `${actor} forwarded ${id} to ${to}${noted(note)}`,
          DEADLINE: `${id} moved up to ${to}: ${from} did not resolve it in time.`,
          UNABLE: `${id} moved to ${to}: ${from} cannot act on it.`,
        })[reason],
      delivery: escalationDelivery,
    },
  ),
  EscalationReminded: escalationEvent(notification, {
    summary: ({ id, found }) => `${id} still waits for a human: ${found}`,
    delivery: escalationDelivery,
  }),
  EscalationDeadlineDropped: escalationEvent(
    {},
    {
      summary: ({ id }) => `${id} has no deadline any more: its tasks are closed.`,
    },
  ),
  EscalationCommented: escalationEvent(
    { text, notify: names },
    {
      summary: ({ id, text }, actor) => `${actor} on ${id}: ${text}`,
      delivery: ({ id, text, notify }, actor) => ({
        to: notify,
        kind: 'SIGNAL',
        ref: id,
        text: `${actor} commented on escalation ${id}: ${text}`,
      }),
    },
  ),
  /** `ends` is the episode that is over, when that is why the engine resolved it. */
  EscalationResolved: escalationEvent(
    { decision: text, approved: z.boolean().nullable(), notify: names, ends: id.nullable() },
    {
      summary: ({ id, decision, approved }, actor) =>
        `${actor} ${approved === null ? 'resolved' : approved ? 'approved' : 'rejected'} ${id}: ${decision}`,
      delivery: ({ id, decision, notify }) => ({ to: notify, kind: 'DECISION', text: decision, ref: id }),
    },
  ),
  ApprovalRedeemed: escalationEvent({}, { summary: ({ id }, actor) => `${actor} redeemed the approval in ${id}.` }),
};
