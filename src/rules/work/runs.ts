import { z } from 'zod';
import { payerOf } from '../../../projections/budgets.ts';
import type { Member } from '../../../projections/members.ts';
import { listed, normalizeName, preview } from '../../domain/text.ts';
import { type Concern, raiseAboutConduct } from '../escalations/routing.ts';
import { defineCommand, escalateInstead, isRefused, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { on } from '../kernel/reactions.ts';
import { findMember } from '../members/names.ts';
import { mention } from './mentions.ts';

export const inScope = (member: Member, scope: string | null): boolean =>
  scope === null || member.scope === null || member.scope.some((each) => normalizeName(each) === normalizeName(scope));

const runLog = defineCommand({
  description: 'Record a run of yours: what you did, to which tasks, how it ended and what it cost.',
  input: z.object({
    key: field.key,
    action: field.words.describe('What you did.'),
    status: field.words.describe('How it ended, in your own words, such as "done" or "failed".'),
    taskIds: field.taskIds.default([]).describe('The tasks that it touched.'),
    scope: field.label
      .optional()
      .describe('The kind of work. One outside your scope is recorded, and a human is told.'),
    spend: z
      .number()
      .min(0, 'must not be negative')
      .max(1e15)
      .optional()
      .describe('What it cost, in the unit of your budget.'),
    onBehalfOf: field.label.optional().describe('A member whose logging has been delegated to you.'),
  }),
  decide(state, { action, status, taskIds, scope = null, spend = null, onBehalfOf }, context) {
    const { actor } = context;
    const member = onBehalfOf === undefined ? actor : findMember(state, context, 'onBehalfOf', onBehalfOf);
    if (isRefused(member)) return member;
    if (member !== actor && member.loggingDelegate !== actor.id) {
      const why = `${member.id} has not delegated its logging to ${actor.id}.`;
      const instead = escalateInstead(`A run of ${member.id} is not logged: ${preview(action, 500)}`, why);
      return refuse('NOT_ALLOWED', `${why} You may log only your own runs.`, instead);
    }
    const mentions = mention(state, taskIds, context, 'any');
    if (isRefused(mentions)) return mentions;
    const payer = spend ? payerOf(state, member).id : null;
    const data = { member: member.id, action, status, ...mentions, scope, spend, payer };
    return { events: [{ type: 'RunLogged', data }], result: { position: state.nextPosition } };
  },
});

export const runCommands = { runLog };

export const runReactions = [
  on(['RunLogged'], function* (state, { data }, now) {
    const member = state.members.need(data.member);
    if (inScope(member, data.scope)) return;
    const concern: Concern = {
      trigger: 'SCOPE_EXCEEDED',
      severity: 'ATTENTION',
      route: 'HUMAN',
      about: member.id,
      taskIds: data.taskIds,
      found: `${member.id} did work in ${data.scope}, outside its scope (${listed(member.scope ?? []) || 'none'}).`,
      why: 'Work outside a scope should be passed on, not done.',
    };
    yield raiseAboutConduct(state, concern, now);
  }),
];
