import { z } from 'zod';
import { type Escalation, isOpen } from '../../../projections/escalations.ts';
import type { State } from '../../../projections/state.ts';
import { LIMITS } from '../../domain/limits.ts';
import { distinctNames, preview } from '../../domain/text.ts';
import { MEMBER_TRIGGERS, ROUTES } from '../../domain/vocabulary.ts';
import { mayReadEscalation } from '../kernel/access.ts';
import {
  again,
  awaitInbox,
  type Context,
  defineCommand,
  findRow,
  invalid,
  isRefused,
  next,
  type Refused,
  refuse,
  waitingHint,
} from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { mayManageTask, mention } from '../work/mentions.ts';
import { type Concern, duplicateOf, headerOf, raise } from './routing.ts';

export const escalationId = field.id.describe("The escalation's id.");

const escalationRaise = defineCommand({
  description:
    'Put a matter to someone who can decide it. The decision arrives in your inbox. With `action`, it asks for approval of exactly that action.',
  input: z.object({
    key: field.key,
    trigger: z
      .enum(MEMBER_TRIGGERS)
      .meta({ title: 'MemberTrigger' })
      .default('DECISION_REQUIRED')
      .describe('What kind of matter it is.'),
    severity: field.severity.describe(
      'INFO is only logged, ATTENTION waits for review, BLOCKER is urgent and stops your tasks.',
    ),
    route: z
      .enum(ROUTES)
      .meta({ title: 'Route' })
      .optional()
      .describe("Who decides. Leave it out for the charter's default."),
    found: field.words.describe('What you found: facts, not opinion.'),
    why: field.words.describe('Why it matters.'),
    taskIds: field.taskIds.default([]).describe('The tasks that it affects.'),
    suggested: field.text.optional().describe('What the decider might consider.'),
    dedupeKey: field.label
      .optional()
      .describe('Open reports with the same value merge. By default, `found` is compared.'),
    action: field.json.optional().describe('The exact action to approve. Redeem the approval with approvalRedeem.'),
  }),
  decide(state, input, context) {
    const { actor, now } = context;
    if (input.action !== undefined && input.severity === 'INFO') {
      return invalid(
        'severity',
        'must be ATTENTION or BLOCKER to ask for approval',
        again(context, { severity: 'ATTENTION' }),
      );
    }
    const mentions = mention(state, input.taskIds, context, 'known');
    if (isRefused(mentions)) return mentions;
    const byChain = state.settings.escalate === 'chain';
    const route = input.route ?? (byChain ? 'CHAIN' : 'HUMAN');
    if (byChain && route === 'HUMAN' && !actor.human && !state.members.get(actor.manager)?.human) {
      const message = `Escalations here go up the chain: yours go to ${actor.manager}, who decides or forwards them.`;
      return refuse('NOT_ALLOWED', message, again(context, { route: 'CHAIN' }));
    }
    const mayBlock = (id: string): boolean => {
      const task = state.tasks.get(id);
      return task ? mayManageTask(state, actor, task) : mentions.opens.includes(id);
    };
    const blocks = input.severity === 'BLOCKER' ? input.taskIds.filter(mayBlock) : [];
    const concern: Concern = { ...input, ...mentions, route, raisedBy: actor.id, blocks };
    const full = state.escalations.count('raiser', actor.id) >= LIMITS.openEscalationsPerRaiser;
    if (full && input.severity !== 'INFO' && !duplicateOf(state, concern)) {
      const message = `You have ${LIMITS.openEscalationsPerRaiser} open escalations, which is the limit. Wait for a decision.`;
      return refuse('TOO_MANY_OPEN', message, awaitInbox());
    }
    const event = raise(state, concern, now);
    return { events: [event], result: { id: event.data.id } };
  },
});

export function findEscalation(state: State, id: string, context: Context): Escalation | Refused {
  const escalation = findRow(state, context, 'escalations', id);
  if (escalation && mayReadEscalation(context.actor, escalation)) return escalation;
  const assigned = (most: number) => state.escalations.list('assignee', context.actor.id, most).map((each) => each.id);
  const hint = waitingHint(assigned, state.escalations.count('assignee', context.actor.id));
  return refuse('NOT_FOUND', `You are party to no escalation ${id}.${hint}`, next('inboxRead'));
}

export function findOpenEscalation(state: State, id: string, context: Context): Escalation | Refused {
  const escalation = findEscalation(state, id, context);
  if (isRefused(escalation) || isOpen(escalation)) return escalation;
  const { decision } = escalation;
  const fate = decision
    ? `was already resolved by ${decision.by ?? 'the engine'}: ${preview(decision.text)}`
    : 'was only logged.';
  return refuse('ALREADY_DONE', `Escalation ${id} ${fate}`, next('inboxRead'));
}

export const commentInstead = ({ id }: Escalation, text: string) => next('escalationComment', { id, text });

const COMMENT_CHARACTERS = 4 * LIMITS.textBytes;

function checkRoomForComment({ id, comments }: Escalation): Refused | undefined {
  const characters = comments.reduce((sum, { text }) => sum + text.length, 0);
  if (comments.length < LIMITS.commentsPerEscalation && characters < COMMENT_CHARACTERS) return undefined;
  const limit = `${LIMITS.commentsPerEscalation} comments, or ${COMMENT_CHARACTERS / 2 ** 20} MiB of them`;
  return refuse('TOO_MANY_OPEN', `Escalation ${id} is at the limit of ${limit}. Wait for its decision.`, awaitInbox());
}

const escalationComment = defineCommand({
  description: 'Add to an open escalation that you may read. Its assignee and its raiser are told.',
  input: z.object({ key: field.key, id: escalationId, text: field.words.describe('What you have to add or ask.') }),
  decide(state, { id, text }, context) {
    const escalation = findOpenEscalation(state, id, context);
    if (isRefused(escalation)) return escalation;
    const refused = context.actor.human ? undefined : checkRoomForComment(escalation);
    if (refused) return refused;
    // A bystander's comment goes to the assignee alone, or the war room would be a way to message anyone.
    const isParty = context.actor.human || escalation.assignee === context.actor.id;
    const notify = distinctNames([escalation.assignee, isParty ? escalation.raisedBy : null]);
    return {
      events: [{ type: 'EscalationCommented', data: { ...headerOf(escalation), text, notify } }],
      result: { id },
    };
  },
});

export const escalationCommands = { escalationRaise, escalationComment };
