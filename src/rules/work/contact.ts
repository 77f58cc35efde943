import { shareOf } from '../../../projections/inbox.ts';
import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { LIMITS } from '../../domain/limits.ts';
import { keyOf, preview } from '../../domain/text.ts';
import { VERBS, type Verb } from '../../domain/vocabulary.ts';
import { describeReach, permission } from '../charter/reach.ts';
import { awaitInbox, escalateInstead, next, type Refused, refuse } from '../kernel/command.ts';

/** The checks that messages, handoffs, notices and delegations share. */

const PHRASES: Record<Verb, string> = {
  message: 'message',
  handoff: 'hand work to',
  delegate: 'delegate to',
  notify: 'give notice to',
};

/** One member's attempt to reach another, by any of the charter's verbs. */
export interface Contact {
  verb: Verb;
  from: Member;
  to: Member;
  taskIds: readonly string[];
  text: string;
}

/** An escalation that carries what a refused call had to say. */
export const escalateContact = ({ verb, to, taskIds, text }: Contact, why: string, more = {}) =>
  escalateInstead(`I need to ${PHRASES[verb]} ${to.id}: ${preview(text, 500)}`, why, taskIds, more);

export function checkCanOwe(contact: Contact): Refused | undefined {
  const { to } = contact;
  if (!to.silent) return undefined;
  const why = `${to.id} is a silent observer, and could never answer.`;
  return refuse('SILENT_MEMBER', `${why} Choose another member, or escalate.`, escalateContact(contact, why));
}

export function checkNotSelf({ verb, from, to, taskIds, text }: Contact): Refused | undefined {
  if (from !== to) return undefined;
  const instead = next('runLog', { action: preview(text, 500) || 'Note', status: 'noted', taskIds: [...taskIds] });
  return refuse('CIRCULAR_CALL', `You cannot ${PHRASES[verb]} yourself. To record your own work, use runLog.`, instead);
}

export function checkAllowed(state: State, contact: Contact): Refused | undefined {
  const { verb, from, to } = contact;
  const granted = permission(state, verb, from, to);
  if (granted === 'no') {
    const why = `The charter does not let ${from.id} (${from.role}) ${PHRASES[verb]} ${to.id} (${to.role}).`;
    const reach = describeReach(state, verb, from, 8);
    const message = `${why} You may ${PHRASES[verb]} ${reach || 'nobody'}. For anything else, escalate.`;
    return refuse('NOT_ALLOWED', message, escalateContact(contact, why));
  }
  if (granted === 'yes' || state.replies.get(keyOf(from.id, to.id))) return undefined;
  const why = `${from.id} may only reply to ${to.id}, once for each message from ${to.id}.`;
  return refuse('REPLY_ONLY', `${why} Wait for the next one, or escalate.`, escalateContact(contact, why));
}

/** What an accepted contact does to the count of replies. Only a message earns one. */
export function replyEffects(
  state: State,
  { verb, from, to }: Contact,
): { earnsReply?: true; spendsReply?: true } | undefined {
  if (!state.settings.rules.some(({ replyOnly }) => replyOnly)) return undefined;
  const earns = verb === 'message' && VERBS.some((each) => permission(state, each, to, from) === 'replyOnly');
  const spends = permission(state, verb, from, to) === 'replyOnly';
  return { ...(earns && { earnsReply: true }), ...(spends && { spendsReply: true }) };
}

export const MOST_OPEN_TEXT = `${LIMITS.openCharactersPerSender / 2 ** 20} MiB`;

export function checkRoom(state: State, { from, to, taskIds }: Contact): Refused | undefined {
  const [count, characters] = [state.items.count('total', to.id), state.items.sum('total', to.id)];
  // No one sender can be at its limit unless the whole inbox is.
  if (count < LIMITS.openItemsPerSender && characters < LIMITS.openCharactersPerSender) return undefined;
  const share = shareOf(state, to.id, from.id);
  const tooMany = share.items >= LIMITS.openItemsPerSender;
  if (!tooMany && share.characters < LIMITS.openCharactersPerSender) return undefined;
  const amount = tooMany ? LIMITS.openItemsPerSender : `${MOST_OPEN_TEXT} of`;
  const found = `${to.id} has ${amount} open items from ${from.id}, which is the limit.`;
  const instead = from.human
    ? awaitInbox()
    : escalateInstead(found, `${to.id} is not working through its inbox.`, taskIds);
  return refuse('TOO_MANY_OPEN', `${found} Wait until it answers some.`, instead);
}
