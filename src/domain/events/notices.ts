import { z } from 'zod';
import { listed } from '../text.ts';
import { actorOnly, defineEvent } from './define.ts';
import { id, ids, mentions, name, names, text, time } from './fields.ts';

export const noticeEvents = {
  NoticeSent: defineEvent(
    { ...mentions, id, to: names, text, dueAt: z.array(time), spends: names },
    {
      audience: actorOnly,
      summary: ({ to, text }, actor) => `${actor} gave notice to ${listed(to, 3)}: ${text}`,
      delivery: ({ id, to, text, dueAt }) => ({ to, kind: 'NOTICE', text, ref: id, owed: true, dueAt }),
    },
  ),
  NoticeAcknowledged: defineEvent(
    { id, from: name, taskIds: ids },
    {
      audience: ({ from }) => [from],
      involves: ({ from }) => [from],
      summary: ({ id, from }, actor) => `${actor} acknowledged notice ${id} from ${from}.`,
    },
  ),
  /** `to` is null where the heir sent the notice, or has it already. */
  NoticeInherited: defineEvent(
    { id, from: name, member: name, to: name.nullable(), text, taskIds: ids, dueAt: time },
    {
      audience: ({ from }) => [from],
      summary: ({ id, member, to }) => `Notice ${id} no longer awaits ${member}${to ? `, but ${to}` : ''}.`,
      delivery: ({ id, from, to, text, dueAt }) =>
        to === null ? undefined : { to: [to], from, kind: 'NOTICE', text, ref: id, owed: true, dueAt: [dueAt] },
    },
  ),
};
