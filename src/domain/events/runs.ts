import { z } from 'zod';
import { defineEvent } from './define.ts';
import { mentions, name, text } from './fields.ts';

export const runEvents = {
  /** `payer` is the member whose budget the spend counts against. */
  RunLogged: defineEvent(
    {
      ...mentions,
      member: name,
      action: text,
      status: text,
      scope: z.string().nullable(),
      spend: z.number().nullable(),
      payer: name.nullable(),
    },
    {
      audience: ({ member }) => [member],
      summary: ({ member, action, status }, actor) =>
        `${member} ran (${status})${member === actor ? '' : `, as logged by ${actor}`}: ${action}`,
    },
  ),
};
