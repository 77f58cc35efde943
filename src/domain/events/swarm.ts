import { z } from 'zod';
import type { Settings } from '../charter/settings.ts';
import { REFUSAL_CODES, type RefusalCode } from '../refusal.ts';
import { formatDuration, listed } from '../text.ts';
import { actorOnly, defineEvent } from './define.ts';
import { freeText, json, name, names, position, text, time } from './fields.ts';

export const swarmEvents = {
  /** A writer's first event after it took over a log. It voids what came after the last whole command. */
  WriterStarted: defineEvent(
    { pausedMs: time, voidsFrom: position.nullable() },
    {
      audience: 'everyone',
      summary: ({ voidsFrom }) =>
        `The server took up this swarm${voidsFrom ? `, voiding an unfinished call from position ${voidsFrom}` : ''}.`,
    },
  ),
  ServerStalled: defineEvent(
    { pausedMs: time },
    {
      audience: 'everyone',
      summary: ({ pausedMs }) => `The server stalled for ${formatDuration(pausedMs)}; deadlines move by as much.`,
    },
  ),
  CharterApplied: defineEvent(
    { version: z.number(), charter: text, settings: freeText(z.custom<Settings>(), { searched: false }) },
    {
      audience: actorOnly,
      summary: ({ version }) => `Version ${version} of the charter took effect.`,
    },
  ),
  CharterAnnounced: defineEvent(
    { to: names, changed: z.string() },
    {
      audience: ({ to }) => to,
      summary: ({ to, changed }) => `Told of a new ${changed}: ${listed(to, 5)}.`,
      delivery: ({ to, changed }) => ({
        to,
        kind: 'SIGNAL',
        text: `Your ${changed} changed. Call boot, with your current incarnation, to read it.`,
      }),
    },
  ),
  TokenIssued: defineEvent(
    { member: name, tokenHash: z.string() },
    {
      audience: actorOnly,
      summary: ({ member }) => `${member} was given a new token.`,
    },
  ),
  /** `count` is above 1 for a flood. `input` is left out of those, and where it was malformed. */
  CommandRefused: defineEvent(
    {
      member: name,
      call: z.string(),
      code: z.enum(Object.keys(REFUSAL_CODES) as RefusalCode[]),
      message: text,
      count: z.number(),
      input: freeText(json),
    },
    {
      audience: ({ member }) => [member],
      summary: ({ member, call, code, message, count }) =>
        `${member}'s ${call} was refused${count > 1 ? ` ${count} more times` : ''} (${code}): ${message}`,
    },
  ),
};
