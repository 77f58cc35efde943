import { z } from 'zod';
import {
  canAct,
  deciders,
  hasCharteredReports,
  loggerOf,
  type Member,
  outranks,
} from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { noted } from '../../domain/events/define.ts';
import { defineCommand, escalateInstead, isRefused, next, type Refused, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { findMember } from './names.ts';

/** The moderator's powers, some of which others share. */

export const moderates = (state: State, member: Member): boolean =>
  member.human || member.id === state.settings.moderator;

const askModerator = (found: string, why: string) => escalateInstead(found, why, [], { route: 'WAR_ROOM' });

export function checkModerates(state: State, actor: Member, what: string): Refused | undefined {
  if (moderates(state, actor)) return undefined;
  const why = `Only the moderator (${state.settings.moderator}) or a human may ${what}.`;
  return refuse('NOT_ALLOWED', why, askModerator(`I ask the moderator to ${what}.`, why));
}

const aboutMember = (description: string) =>
  z.object({
    key: field.key,
    member: field.label.describe(description),
    note: field.text.optional().describe('Why. Every member may read this.'),
  });

const refuseForHuman = (member: Member, what: string): Refused =>
  refuse('NOT_ALLOWED', `${member.id} is a human, and cannot be ${what}.`, next('inboxRead'));

const memberRestart = defineCommand({
  description: 'Ask for an agent to be restarted. For the moderator, its managers and humans.',
  input: aboutMember('The agent to restart.'),
  usableBy: (state, member) => moderates(state, member) || hasCharteredReports(state, member),
  decide(state, { member: name, note = null }, context) {
    const { actor } = context;
    const member = findMember(state, context, 'member', name);
    if (isRefused(member)) return member;
    if (member === actor)
      return refuse('CIRCULAR_CALL', 'You cannot ask yourself to restart. Stop, and boot again.', next('stop'));
    if (member.human) return refuseForHuman(member, 'restarted');
    if (!outranks(state, actor, member) && !moderates(state, actor)) {
      const why = `Only a manager of ${member.id}, the moderator (${state.settings.moderator}) or a human may restart it.`;
      return refuse('NOT_ALLOWED', why, askModerator(`${member.id} should be restarted${noted(note)}`, why));
    }
    return { events: [{ type: 'RestartRequested', data: { member: member.id, note } }], result: { member: member.id } };
  },
});

const memberQuarantine = defineCommand({
  description:
    'Cut an agent off until a human releases it. The moderator and humans may quarantine any agent; you may quarantine yourself.',
  input: aboutMember('The agent to quarantine.'),
  decide(state, { member: name, note = null }, context) {
    const member = findMember(state, context, 'member', name);
    if (isRefused(member)) return member;
    if (member.quarantined) return refuse('ALREADY_DONE', `${member.id} is already in quarantine.`, next('inboxRead'));
    if (member.human) return refuseForHuman(member, 'quarantined');
    if (member !== context.actor && !moderates(state, context.actor)) {
      const message = `Only the moderator (${state.settings.moderator}) or a human may quarantine another member. Raise a red alert.`;
      return refuse(
        'NOT_ALLOWED',
        message,
        next('redAlertRaise', { about: member.id, found: note || `${member.id} should be quarantined.` }),
      );
    }
    return {
      events: [
        { type: 'MemberQuarantined', data: { member: member.id, note, notify: [member.id, ...deciders(state)] } },
      ],
      result: { member: member.id },
    };
  },
});

const memberRelease = defineCommand({
  description: 'Let an agent out of quarantine. For humans.',
  input: aboutMember('The agent to release.'),
  usableBy: (_, member) => member.human,
  decide(state, { member: name, note = null }, context) {
    const member = findMember(state, context, 'member', name);
    if (isRefused(member)) return member;
    if (!member.quarantined) return refuse('ALREADY_DONE', `${member.id} is not in quarantine.`, next('inboxRead'));
    if (!context.actor.human) {
      const why = 'Only a human releases a member from quarantine.';
      return refuse('HUMANS_DECIDE', why, escalateInstead(`${member.id} can be released${noted(note)}`, why));
    }
    return { events: [{ type: 'MemberReleased', data: { member: member.id, note } }], result: { member: member.id } };
  },
});

const loggerAppoint = defineCommand({
  description:
    'Choose who gets the digest of each incident, and logs for overwhelmed members. For the moderator and humans.',
  input: z.object({ key: field.key, member: field.label.describe('The new logger.') }),
  usableBy: moderates,
  decide(state, { member: name }, context) {
    const member = findMember(state, context, 'member', name);
    if (isRefused(member)) return member;
    const stays = `${loggerOf(state).id} stays the logger, unless another member is chosen.`;
    if (member.silent) {
      return refuse('SILENT_MEMBER', `${member.id} is a silent observer, and cannot log. ${stays}`, next('inboxRead'));
    }
    const refused = checkModerates(state, context.actor, `make ${member.id} the logger`);
    if (refused) return refused;
    if (!canAct(member)) return refuse('NOT_ALLOWED', `${member.id} is down. ${stays}`, next('inboxRead'));
    return { events: [{ type: 'LoggerAppointed', data: { member: member.id } }], result: { member: member.id } };
  },
});

export const moderationCommands = { memberRestart, memberQuarantine, memberRelease, loggerAppoint };
