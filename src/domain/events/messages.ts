import { actorOnly, defineEvent } from './define.ts';
import { exchange, text } from './fields.ts';

export const messageEvents = {
  MessageSent: defineEvent(
    { ...exchange, text },
    {
      audience: actorOnly,
      summary: ({ to, text }, actor) => `${actor} to ${to}: ${text}`,
      delivery: ({ to, text }) => ({ to: [to], kind: 'MESSAGE', text }),
    },
  ),
};
