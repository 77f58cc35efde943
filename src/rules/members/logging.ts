import { z } from 'zod';
import { canAct, loggerOf, type Member, standIn } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { again, defineCommand, isRefused, next, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { type Drafts, on } from '../kernel/reactions.ts';
import { findMember } from './names.ts';

/** Who keeps the run log for a member whose model is too slow. */

const loggingDelegate = defineCommand({
  description: 'Let another member keep your run log while you are overwhelmed. Three good heartbeats end it.',
  input: z.object({ key: field.key, to: field.label.describe('Who will log for you.') }),
  decide(state, { to: name }, context) {
    const { actor } = context;
    const to = findMember(state, context, 'to', name);
    if (isRefused(to)) return to;
    const usual = delegateFor(state, actor);
    const instead = usual === actor ? next('inboxRead') : again(context, { to: usual.id });
    if (to.silent) return refuse('SILENT_MEMBER', `${to.id} is a silent observer, and cannot log.`, instead);
    if (to === actor) return refuse('CIRCULAR_CALL', 'You cannot delegate your logging to yourself.', instead);
    if (!canAct(to)) return refuse('NOT_ALLOWED', `${to.id} is down, and cannot log.`, instead);
    return {
      events: [{ type: 'LoggingDelegated', data: { member: actor.id, to: to.id } }],
      result: { member: actor.id },
    };
  },
});

export const loggingCommands = { loggingDelegate };

/** The logger or, for the logger itself, a live peer, a report, or failing those its manager. */
function delegateFor(state: State, member: Member): Member {
  const logger = loggerOf(state);
  if (logger !== member) return logger;
  for (const manager of [member.manager, member.id]) {
    for (const peer of manager === null ? [] : state.members.where('manager', manager)) {
      if (peer !== member && !peer.human && canAct(peer)) return peer;
    }
  }
  return standIn(state, member.manager);
}

/** Finds another delegate for each member that this one was logging for. */
export function* redelegateLogging(state: State, delegate: string): Drafts {
  for (const member of state.members.list('loggedBy', delegate)) {
    yield { type: 'LoggingDelegated', data: { member: member.id, to: delegateFor(state, member).id } };
  }
}

const GOOD_BEATS_TO_RESUME = 3;

export const loggingReactions = [
  on(['HeartbeatReceived'], function* (state, { actor }) {
    const member = state.members.get(actor);
    if (!member || member.human || member.silent) return;
    if (member.loggingDelegate === null && member.goodBeats === 0) {
      yield { type: 'LoggingDelegated', data: { member: member.id, to: delegateFor(state, member).id } };
    } else if (member.loggingDelegate !== null && member.goodBeats >= GOOD_BEATS_TO_RESUME) {
      yield { type: 'LoggingResumed', data: { member: member.id } };
    }
  }),
];
