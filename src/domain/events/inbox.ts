import { z } from 'zod';
import { counted } from '../text.ts';
import { actorOnly, defineEvent } from './define.ts';
import { ids } from './fields.ts';

export const inboxEvents = {
  InboxRead: defineEvent(
    { read: ids, probed: z.boolean() },
    {
      audience: actorOnly,
      summary: ({ read }, actor) => `${actor} read ${counted(read.length, 'item')}.`,
    },
  ),
};
