import { z } from 'zod';
import { type DataIn, defineEvent } from './define.ts';
import { freeText, id, names, position } from './fields.ts';

/** `target` names a variable. Its value is a secret, and is in no event. */
const pageNews = { escalation: id, target: z.string(), notify: names };
export type PageNews = DataIn<typeof pageNews>;

const pageFailure = { ...pageNews, cause: freeText(z.string(), { searched: false }) };

export const pageRef = (target: string): string => `page:${target}`;

const failureText = ({ escalation, target, cause }: DataIn<typeof pageFailure>): string =>
  `Nobody was paged for ${escalation} through ${target}: ${cause}. Warroom keeps trying while the escalation is open.`;

export const pageEvents = {
  /** `owedFrom` is the event that asked for the page. `notify` have an unread failure, which this news replaces. */
  PageSent: defineEvent(
    { ...pageNews, owedFrom: position },
    {
      audience: ({ notify }) => notify,
      summary: ({ escalation, target }) => `The page for ${escalation} was sent through ${target}.`,
      delivery: ({ target, notify }) => ({
        to: notify,
        kind: 'SIGNAL',
        text: `Pages through ${target} failed for a time, and arrive again.`,
        ref: pageRef(target),
        replaces: true,
      }),
    },
  ),
  PageFailed: defineEvent(pageFailure, {
    audience: ({ notify }) => notify,
    summary: failureText,
    delivery: (data) => ({
      to: data.notify,
      kind: 'SIGNAL',
      text: failureText(data),
      ref: pageRef(data.target),
      replaces: true,
    }),
  }),
};
