import { z } from 'zod';
import { listed } from '../text.ts';
import { defineEvent } from './define.ts';
import { id, ids, name, position, time } from './fields.ts';

export const loopEvents = {
  /** The war room reads this, so it cites `messages` by position and holds none of their text. */
  LoopDetected: defineEvent(
    {
      id,
      rule: z.enum(['BURST', 'REPEAT', 'REVISIT']),
      from: name,
      to: name,
      taskIds: ids,
      messages: z.array(position),
      /** Null if the loop was only flagged, and the conversation goes on. */
      shutUntil: time.nullable(),
      /** Refusals so far in this loop, each of which doubles the cooldown. */
      strikes: z.number(),
    },
    {
      audience: 'warRoom',
      involves: ({ from, to }) => [from, to],
      summary: ({ rule, from, to, taskIds }) =>
        `Loop (${rule.toLowerCase()}) between ${from} and ${to}${taskIds.length > 0 ? ` on ${listed(taskIds, 3)}` : ''}.`,
    },
  ),
  /** `reopened` says that someone decided on it, which also clears the pair's history. */
  LoopEnded: defineEvent(
    { id, from: name, to: name, taskIds: ids, reopened: z.boolean() },
    {
      audience: 'warRoom',
      involves: ({ from, to }) => [from, to],
      summary: ({ from, to, reopened }) =>
        reopened ? `${from} and ${to} may talk again.` : `The talk between ${from} and ${to} slowed down.`,
    },
  ),
};
