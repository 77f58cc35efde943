import type { Settings } from '../charter/settings.ts';
import type { RefusalCode } from '../refusal.ts';
import { formatDuration, listed } from '../text.ts';
import type { Json } from '../vocabulary.ts';
import { actorOnly, kind } from './kind.ts';

export const swarmEvents = {
  /** A writer's first event after it took over a log. It voids what came after the last whole command. */
  WriterStarted: kind<{ pausedMs: number; voidsFrom: number | null }>({
    audience: 'everyone',
    summary: ({ voidsFrom }) =>
      `The server took up this swarm${voidsFrom ? `, voiding an unfinished call from position ${voidsFrom}` : ''}.`,
  }),
  ServerStalled: kind<{ pausedMs: number }>({
    audience: 'everyone',
    summary: ({ pausedMs }) => `The server stalled for ${formatDuration(pausedMs)}; deadlines move by as much.`,
  }),
  CharterApplied: kind<{ version: number; charter: string; settings: Settings }>({
    audience: actorOnly,
    summary: ({ version }) => `Version ${version} of the charter took effect.`,
  }),
  CharterAnnounced: kind<{ to: string[]; changed: string }>({
    audience: ({ to }) => to,
    summary: ({ to, changed }) => `GivenRefusal of a new ${changed}: ${listed(to, 5)}.`,
    delivery: ({ to, changed }) => ({
      to,
      kind: 'SIGNAL',
      text: `Your ${changed} changed. Call boot, with your current incarnation, to read it.`,
    }),
  }),
  TokenIssued: kind<{ member: string; tokenHash: string }>({
    audience: actorOnly,
    summary: ({ member }) => `${member} was given a new token.`,
  }),
  /** `count` is above 1 for a flood. `input` is left out of those, and where it was malformed. */
  CommandRefused: kind<{
    member: string;
    call: string;
    code: RefusalCode;
    message: string;
    count: number;
    input: Json;
  }>({
    audience: ({ member }) => [member],
    summary: ({ member, call, code, message, count }) =>
      `${member}'s ${call} was refused${count > 1 ? ` ${count} more times` : ''} (${code}): ${message}`,
  }),
};
