import { z } from 'zod';
import { listed } from '../text.ts';
import { type Json, SEVERITIES } from '../vocabulary.ts';
import { type DataIn, type Delivery, defineEvent, noted } from './define.ts';
import { exchange, freeText, id, ids, json, name, names, note, ownerChange, text, time } from './fields.ts';

const handoff = { id, from: name, to: name, taskIds: ids };
const offer = { ...handoff, summary: text, actionNeeded: text, dueAt: time };

export interface HandoffContent {
  summary: string;
  actionNeeded: string;
  data: Json;
}

export const charactersOfHandoff = ({ summary, actionNeeded, data }: HandoffContent): number =>
  summary.length + actionNeeded.length + (data === null ? 0 : JSON.stringify(data).length);

const parties = ({ from, to }: DataIn<typeof handoff>) => [from, to];

const handoffDelivery = ({ id, from, to, summary, dueAt }: DataIn<typeof offer>): Delivery => ({
  to: [to],
  from,
  kind: 'HANDOFF',
  text: summary,
  ref: id,
  owed: true,
  dueAt: [dueAt],
});

export const handoffEvents = {
  HandoffSent: defineEvent(
    {
      ...offer,
      ...exchange,
      severity: z.enum(SEVERITIES),
      scope: z.string().nullable(),
      trust: z.number().nullable(),
      data: freeText(json),
    },
    {
      audience: parties,
      summary: ({ to, taskIds, summary }, actor) =>
        `${actor} handed ${listed(taskIds, 3) || 'work'} to ${to}: ${summary}`,
      delivery: handoffDelivery,
    },
  ),
  /** `moves` lists the tasks that change owner. `last` says that the member who runs last accepted. */
  HandoffAccepted: defineEvent(
    { ...handoff, ...ownerChange, note, moves: ids, last: z.boolean() },
    {
      audience: parties,
      involves: parties,
      summary: ({ id, from, to, note }) => `${to} accepted handoff ${id} from ${from}${noted(note)}`,
    },
  ),
  HandoffDeclined: defineEvent(
    { ...handoff, reason: text, notify: names },
    {
      audience: parties,
      involves: parties,
      summary: ({ id, from, to, reason }) => `${to} declined handoff ${id} from ${from}: ${reason}`,
      delivery: ({ id, to, reason, notify }) => ({
        to: notify,
        kind: 'HANDOFF',
        ref: id,
        text: `${to} declined handoff ${id}: ${reason}`,
      }),
    },
  ),
  HandoffCancelled: defineEvent(
    { ...handoff, reason: text, notify: names },
    {
      audience: parties,
      involves: parties,
      summary: ({ id, reason }) => `Handoff ${id} was cancelled: ${reason}`,
      delivery: ({ id, reason, notify }) => ({
        to: notify,
        kind: 'SIGNAL',
        ref: id,
        text: `Handoff ${id} was cancelled: ${reason}`,
      }),
    },
  ),
  HandoffInherited: defineEvent(
    { ...offer, member: name },
    {
      audience: parties,
      involves: parties,
      summary: ({ id, member, to }) => `Handoff ${id} passed from ${member} to ${to}.`,
      delivery: handoffDelivery,
    },
  ),
};
