import { z } from 'zod';
import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { LIMITS, SECOND_MS } from '../../domain/limits.ts';
import { awaitInbox, type Command, next, type Refused, refuse } from './command.ts';

/** What every call must pass before its own rule is asked. */

const FAULTS_LISTED = 10;

/** To GraphQL and to agents alike, a null is the same as leaving the field out. */
export const withoutNulls = (input: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(Object.entries(input).filter(([, value]) => value != null));

/** Each command's schema is compiled at its first use. */
const parsers = new Map<Command, z.ZodType>();

export function parseInput(command: Command, input: unknown): z.ZodSafeParseResult<unknown> {
  let parser = parsers.get(command);
  if (!parser) {
    parser = z.compile(command.input);
    parsers.set(command, parser);
  }
  return parser.safeParse(input);
}

export function refuseInput({ issues }: z.ZodError): Refused {
  const faults = issues
    .slice(0, FAULTS_LISTED)
    .map(({ path, message }) => ({ path: path.join('.'), line: null, message }));
  const sentences = faults.map(({ path, message }) => `${path}${/^[a-z]/.test(message) ? ' ' : ': '}${message}.`);
  return refuse('INVALID_INPUT', `${sentences.join(' ')} Correct that, and call again.`, null, faults);
}

/** A bucket of calls for each member, which refills at a steady rate. */
export class RateLimiter {
  private readonly buckets = new WeakMap<Member, { calls: number; at: number }>();

  check(member: Member, now: number): Refused | undefined {
    let bucket = this.buckets.get(member);
    if (!bucket) {
      bucket = { calls: LIMITS.commandBurst, at: now };
      this.buckets.set(member, bucket);
    }
    bucket.calls = Math.min(
      LIMITS.commandBurst,
      bucket.calls + ((now - bucket.at) * LIMITS.commandsPerSecond) / SECOND_MS,
    );
    bucket.at = now;
    if (bucket.calls >= 1) {
      bucket.calls--;
      return undefined;
    }
    const limit = `${LIMITS.commandsPerSecond} calls a second, in bursts of ${LIMITS.commandBurst}`;
    return refuse('RATE_LIMITED', `The limit is ${limit}. Wait a second, then make the same call again.`);
  }
}

export const isStale = (member: Member, incarnation: number | null): boolean =>
  incarnation !== null && incarnation < member.incarnation;

export function checkStanding(
  member: Member,
  { exemptFrom = [] }: Command,
  incarnation: number | null,
): Refused | undefined {
  if (isStale(member, incarnation)) {
    const message = `You are incarnation ${incarnation} of ${member.id}, and ${member.incarnation} has replaced you. Stop work and exit.`;
    return refuse('STALE_INCARNATION', message);
  }
  if (member.phase === 'OFFLINE' && !member.human && !exemptFrom.includes('boot')) {
    return refuse(
      'NOT_BOOTED',
      'Call boot first: it gives you the constitution, your story and a briefing.',
      next('boot'),
    );
  }
  if (member.quarantined && !exemptFrom.includes('quarantine')) {
    const message =
      'You are in quarantine until a human releases you. You may only boot, read, beat, stop and raise red alerts.';
    return refuse('QUARANTINED', message, awaitInbox());
  }
  if (member.silent && !exemptFrom.includes('silence')) {
    return refuse(
      'SILENT_MEMBER',
      'Your role is silent: you may only boot, beat, read, idle and stop.',
      next('inboxRead'),
    );
  }
  return undefined;
}

/** Whether the charter could ever let this member make the call. */
export const isUsable = (state: State, command: Command, member: Member): boolean =>
  command.caller === 'member' &&
  (!member.silent || (command.exemptFrom?.includes('silence') ?? false)) &&
  (command.usableBy?.(state, member) ?? true);
