import { z } from 'zod';
import type { Escalation } from '../../../projections/escalations.ts';
import { hasCharteredReports, isAbove, type Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { again, defineCommand, invalid, isRefused, next, type Refused, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { findMember } from '../members/names.ts';
import { commentInstead, escalationId, findOpenEscalation } from './escalations.ts';
import { canHold, headerOf, holderAbove, move, periodFor, resolve } from './routing.ts';

/** What the assignee of an escalation does with it. */

function checkHolds(escalation: Escalation, actor: Member, verb: string, text: string): Refused | undefined {
  if (actor.human || escalation.assignee === actor.id) return undefined;
  const message = `Escalation ${escalation.id} is with ${escalation.assignee}. Only its assignee or a human may ${verb} it; you may comment.`;
  return refuse('NOT_ALLOWED', message, commentInstead(escalation, text));
}

/** Whether escalations can reach a member: as a human, a manager, the moderator, or a possible parent of spawns. */
const getsEscalations = (state: State, member: Member): boolean =>
  member.human ||
  member.id === state.settings.moderator ||
  hasCharteredReports(state, member) ||
  (state.role(member.role)?.spawns.length ?? 0) > 0;

const escalationAcknowledge = defineCommand({
  description: 'Say that you are on an escalation assigned to you. It buys one more period before it moves up.',
  input: z.object({ key: field.key, id: escalationId }),
  usableBy: getsEscalations,
  decide(state, { id }, context) {
    const escalation = findOpenEscalation(state, id, context);
    if (isRefused(escalation)) return escalation;
    const assignee = state.members.need(escalation.assignee ?? '');
    if (escalation.status === 'ACKNOWLEDGED') {
      const message = `Escalation ${id} is already acknowledged. It is for ${assignee.id} to resolve or forward.`;
      const mayForward = assignee === context.actor && !assignee.human;
      return refuse('ALREADY_DONE', message, mayForward ? next('escalationForward', { id }) : next('inboxRead'));
    }
    const refused = checkHolds(escalation, context.actor, 'acknowledge', 'I have seen this.');
    if (refused) return refused;
    const movesOn = escalation.dueAt !== null && holderAbove(state, assignee, escalation) !== undefined;
    const extended = (escalation.dueAt ?? 0) + periodFor(state, assignee, escalation.severity);
    const dueAt = movesOn ? extended : null;
    return { events: [{ type: 'EscalationAcknowledged', data: { ...headerOf(escalation), dueAt } }], result: { id } };
  },
});

const escalationForward = defineCommand({
  description: 'Pass an escalation assigned to you further up, when it is not yours to decide.',
  input: z.object({
    key: field.key,
    id: escalationId,
    to: field.label
      .optional()
      .describe('Who gets it: for an agent, one of its own managers. By default, the next one up.'),
    note: field.text.optional().describe('What you can add.'),
  }),
  usableBy: getsEscalations,
  decide(state, { id, to: name, note = null }, context) {
    const { actor, now } = context;
    const named = name === undefined ? undefined : findMember(state, context, 'to', name);
    if (named && isRefused(named)) return named;
    const escalation = findOpenEscalation(state, id, context);
    if (isRefused(escalation)) return escalation;
    const above = holderAbove(state, state.members.get(escalation.assignee), escalation);
    const to = named ?? above;
    const notHeld = checkHolds(escalation, actor, 'forward', note || 'This needs someone higher up.');
    const upwards =
      notHeld?.refusal.next ?? (above ? again(context, { to: above.id }) : next('escalationAcknowledge', { id }));
    if (to?.id === escalation.assignee) {
      return refuse('CIRCULAR_CALL', `Escalation ${id} is already with ${to.id}.`, upwards);
    }
    if (to && !to.human && escalation.route === 'HUMAN') {
      return refuse('HUMANS_DECIDE', `Only a human can decide escalation ${id}.`, upwards);
    }
    if (notHeld) return notHeld;
    if (!to) return refuse('NOT_ALLOWED', `Escalation ${id} is at the top. Resolve it, or name who gets it.`, upwards);
    if (!canHold(to, escalation)) {
      return refuse(
        'NOT_ALLOWED',
        `${to.id} cannot decide escalation ${id}: it is down, silent or a party to it.`,
        upwards,
      );
    }
    // Sideways would be a way round the charter's rules, and could go round for ever.
    if (!actor.human && to !== above && !isAbove(state, to, actor)) {
      return refuse('NOT_ALLOWED', `You may forward an escalation only up your own chain, to ${above?.id}.`, upwards);
    }
    return { events: [move(state, escalation, to, 'FORWARDED', now, note)], result: { id } };
  },
});

/** Those who were refused for what the engine raised, and who wait for its decision as a raiser would. */
function heldUpBy({ trigger, about, loop }: Escalation): string[] {
  if (loop) return loop.members;
  return about !== null && (trigger === 'TRUST_BOUNDARY' || trigger === 'BUDGET_EXCEEDED') ? [about] : [];
}

const escalationResolve = defineCommand({
  description: 'Decide an escalation assigned to you. Everyone who raised it gets the decision.',
  input: z.object({
    key: field.key,
    id: escalationId,
    decision: field.words.describe('What is to be done.'),
    approved: z
      .boolean()
      .optional()
      .describe('Required where approval was asked for. On a budget, true allows more spending.'),
  }),
  usableBy: getsEscalations,
  decide(state, { id, decision, approved = null }, context) {
    const { actor } = context;
    const escalation = findOpenEscalation(state, id, context);
    if (isRefused(escalation)) return escalation;
    if (!actor.human && (escalation.route === 'HUMAN' || escalation.trigger === 'RED_ALERT')) {
      const instead =
        escalation.assignee === actor.id
          ? next('escalationForward', { id, note: decision })
          : commentInstead(escalation, decision);
      return refuse('HUMANS_DECIDE', `Only a human resolves escalation ${id}. You may say what you would do.`, instead);
    }
    if (!actor.human && (escalation.raisers.includes(actor.id) || escalation.about === actor.id)) {
      const message = `No agent resolves its own escalation. ${id} is with ${escalation.assignee}; you may comment.`;
      return refuse('NOT_ALLOWED', message, commentInstead(escalation, decision));
    }
    const refused = checkHolds(escalation, actor, 'resolve', decision);
    if (refused) return refused;
    if (escalation.action !== null && approved === null) {
      return invalid('approved', `must be true or false, because ${id} asks for approval`);
    }
    return { events: [resolve(escalation, decision, approved, null, heldUpBy(escalation))], result: { id } };
  },
});

export const decisionCommands = { escalationAcknowledge, escalationForward, escalationResolve };
