import { z } from 'zod';
import type { Handoff } from '../../../projections/handoffs.ts';
import { isAbove } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { ownersOf, visitsTo } from '../../../projections/tasks.ts';
import type { DataOf, Draft } from '../../domain/events/index.ts';
import { counted, listed, preview } from '../../domain/text.ts';
import { checkBudget } from '../budgets/budgets.ts';
import { isInSequence, mayEver, nextInPipeline } from '../charter/reach.ts';
import { type Concern, duplicateOf, raiseAboutConduct } from '../escalations/routing.ts';
import {
  again,
  awaitInbox,
  type Context,
  defineCommand,
  findRow,
  isRefused,
  next,
  type Refused,
  refuse,
  waitingHint,
} from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { on } from '../kernel/reactions.ts';
import { fingerprintOf } from '../loops/fingerprint.ts';
import { checkLoops, revisitLoop } from '../loops/loops.ts';
import { findMember, selfOrHeir } from '../members/names.ts';
import {
  type Contact,
  checkAllowed,
  checkCanOwe,
  checkNotSelf,
  checkRoom,
  escalateContact,
  replyEffects,
} from './contact.ts';
import { checkUnblocked, mention } from './mentions.ts';
import { inScope } from './runs.ts';

function checkRevisits(state: State, contact: Contact): Refused | undefined {
  const { from, to, taskIds } = contact;
  // A human's handoff is a decision, and nothing comes round through the member who runs last.
  if (from.human || to.id === state.settings.last) return undefined;
  const { revisits } = state.limitsOf(from);
  const looping = taskIds.find((id) => visitsTo(state.tasks.get(id), to.id) > revisits);
  if (looping === undefined) return undefined;
  const why = `Task ${looping} has already been with ${to.id} in this round, and the charter allows ${counted(revisits, 'revisit')}.`;
  const refused = refuse('CIRCULAR_CALL', `${why} A decision on it starts a new round.`, escalateContact(contact, why));
  return { ...refused, events: revisitLoop(state, contact, looping) };
}

function checkSequence(state: State, contact: Contact, context: Context): Refused | undefined {
  const { from, to, taskIds, text } = contact;
  if (isInSequence(state, from, to)) return undefined;
  if (from.id === state.settings.last) {
    const message = 'You run last, so you hand nothing on. Log your run, or escalate what needs a decision.';
    return refuse(
      'OUT_OF_SEQUENCE',
      message,
      next('runLog', { action: preview(text, 500), status: 'done', taskIds: [...taskIds] }),
    );
  }
  const why = `The pipeline runs ${listed(state.settings.pipeline, 20)}, in that order.`;
  const following = nextInPipeline(state, from.id);
  if (following === null) return refuse('OUT_OF_SEQUENCE', `${why} You are its end.`, escalateContact(contact, why));
  return refuse('OUT_OF_SEQUENCE', `${why} After you comes ${following}.`, again(context, { to: following }));
}

function checkScope(contact: Contact, scope: string | null): Refused | undefined {
  const { to } = contact;
  if (inScope(to, scope)) return undefined;
  const why = `${scope} is outside the scope of ${to.id}, which is ${listed(to.scope ?? []) || 'empty'}.`;
  return refuse(
    'OUT_OF_SCOPE',
    `${why} Choose another member, or escalate.`,
    escalateContact(contact, why, { trigger: 'SCOPE_EXCEEDED' }),
  );
}

function checkTrust(
  state: State,
  { from, to, taskIds }: Contact,
  trust: number | null,
  now: number,
): Refused | undefined {
  if (trust === null || trust <= to.trust) return undefined;
  const concern: Concern = {
    trigger: 'TRUST_BOUNDARY',
    severity: 'ATTENTION',
    route: 'HUMAN',
    about: from.id,
    taskIds: [...taskIds],
    found: `${from.id} has work that needs trust ${trust}, and ${to.id} has only ${to.trust}.`,
    why: 'The handoff was refused, so the work is waiting.',
    suggested: `Raise the trust of ${to.id} in the charter, or tell ${from.id} who should do it.`,
  };
  const message = `This needs trust ${trust}, and ${to.id} has ${to.trust}. A human has been told. Choose a more trusted member, or wait.`;
  return {
    ...refuse('TRUST_TOO_LOW', message, awaitInbox()),
    events: duplicateOf(state, concern) ? [] : [raiseAboutConduct(state, concern, now)],
  };
}

function checkNotBlocked(state: State, { from, to, taskIds }: Contact): Refused | undefined {
  if (to.id === state.settings.last || !taskIds.some((id) => state.tasks.get(id)?.blockers) || isAbove(state, to, from))
    return undefined;
  return checkUnblocked(state, from, taskIds, 'it can be handed only to a manager');
}

const handoffSend = defineCommand({
  description: 'Pass work to another member. It waits in their inbox until they accept or decline it.',
  input: z.object({
    key: field.key,
    to: field.label.describe('Who should take the work.'),
    taskIds: field.taskIds.describe(
      'The tasks that it concerns. Those that you own, or nobody does, move on acceptance.',
    ),
    summary: field.words.describe('What you found, in a sentence or two.'),
    actionNeeded: field.words.describe('What the recipient should do with it.'),
    severity: field.severity.default('INFO').describe('How pressing it is.'),
    scope: field.label.optional().describe("The kind of work, which must be in the recipient's scope."),
    trust: field.count.optional().describe('The level of trust that the work needs.'),
    data: field.json.optional().describe('Structured results.'),
  }),
  usableBy: (state, member) => mayEver(state, 'handoff', member) && member.id !== state.settings.last,
  decide(
    state,
    { to: name, taskIds, summary, actionNeeded, severity, scope = null, trust = null, data = null },
    context,
  ) {
    const { actor: from, now } = context;
    const to = findMember(state, context, 'to', name);
    if (isRefused(to)) return to;
    const contact: Contact = { verb: 'handoff', from, to, taskIds, text: `${summary} ${actionNeeded}` };
    const mentions = checkCanOwe(contact) ?? mention(state, taskIds, context, 'open');
    if (isRefused(mentions)) return mentions;
    const fingerprint = fingerprintOf(contact);
    const refused =
      checkNotSelf(contact) ??
      checkRevisits(state, contact) ??
      checkSequence(state, contact, context) ??
      checkAllowed(state, contact) ??
      checkScope(contact, scope) ??
      checkTrust(state, contact, trust, now) ??
      checkNotBlocked(state, contact) ??
      checkLoops(state, contact, fingerprint, now) ??
      checkBudget(state, from) ??
      checkRoom(state, contact);
    if (refused) return refused;

    const id = `h${state.nextPosition}`;
    const sent: DataOf<'HandoffSent'> = {
      id,
      from: from.id,
      to: to.id,
      taskIds,
      opens: mentions.opens,
      summary,
      actionNeeded,
      severity,
      scope,
      trust,
      data,
      print: fingerprint,
      dueAt: now + state.limitsOf(to).acknowledge,
      ...replyEffects(state, contact),
    };
    return { events: [{ type: 'HandoffSent', data: sent }], result: { id } };
  },
});

const handoffId = field.id.describe("The handoff's id, from your inbox.");

function findPending(state: State, id: string, context: Context): Handoff | Refused {
  const handoff = findRow(state, context, 'handoffs', id);
  if (handoff?.to !== context.actor.id) {
    const hint = waitingHint(
      (most) => state.items.list('handoffs', context.actor.id, most).flatMap(({ ref }) => ref ?? []),
      state.items.count('handoffs', context.actor.id),
    );
    return refuse('NOT_FOUND', `No handoff ${id} was sent to you.${hint}`, next('inboxRead'));
  }
  if (handoff.status === 'PENDING') return handoff;
  return refuse('ALREADY_DONE', `Handoff ${id} is already ${handoff.status.toLowerCase()}.`, next('inboxRead'));
}

export const partiesOf = ({ id, from, to, taskIds }: Handoff) => ({ id, from, to, taskIds });

const handoffAccept = defineCommand({
  description: 'Take on the work in a handoff that was sent to you.',
  input: z.object({ key: field.key, id: handoffId, note: field.text.optional().describe('A word for the record.') }),
  decide(state, { id, note = null }, context) {
    const handoff = findPending(state, id, context);
    if (isRefused(handoff)) return handoff;
    const last = handoff.to === state.settings.last;
    const earlier =
      last && handoff.taskIds.find((task) => state.handoffs.list('task', task).some(({ to }) => to !== handoff.to));
    if (earlier) {
      const message = `You run last, and task ${earlier} still has a handoff waiting for another member. Accept this once that is answered.`;
      return refuse('OUT_OF_SEQUENCE', message, awaitInbox());
    }
    const sender = selfOrHeir(state, handoff.from, context);
    const tasks = handoff.taskIds.flatMap((task) => state.tasks.get(task) ?? []);
    const moves = tasks.filter(({ owner }) => owner === null || owner === sender).map((task) => task.id);
    const data = { ...partiesOf(handoff), formerly: [...new Set(tasks.flatMap(ownersOf))], note, moves, last };
    return { events: [{ type: 'HandoffAccepted', data }], result: { id } };
  },
});

const handoffDecline = defineCommand({
  description: "Turn down a handoff that was sent to you. It returns to the sender's inbox with your reason.",
  input: z.object({ key: field.key, id: handoffId, reason: field.words.describe('Why you will not take it.') }),
  decide(state, { id, reason }, context) {
    const handoff = findPending(state, id, context);
    if (isRefused(handoff)) return handoff;
    const notify = [selfOrHeir(state, handoff.from, context)];
    return { events: [{ type: 'HandoffDeclined', data: { ...partiesOf(handoff), reason, notify } }], result: { id } };
  },
});

export const handoffCommands = { handoffSend, handoffAccept, handoffDecline };

export const cancelHandoff = (handoff: Handoff, reason: string, notify: string[]): Draft => ({
  type: 'HandoffCancelled',
  data: { ...partiesOf(handoff), reason, notify },
});

export const handoffReactions = [
  on(['TaskCompleted', 'TaskCancelled'], function* (state, { data, actor }) {
    for (const handoff of state.handoffs.list('task', data.id)) {
      if (handoff.taskIds.some((id) => state.tasks.get(id))) continue;
      const notify = [handoff.to, handoff.from].filter((name) => name !== actor);
      yield cancelHandoff(handoff, `task ${data.id} was closed.`, notify);
    }
  }),
];
