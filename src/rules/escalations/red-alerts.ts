import { z } from 'zod';
import { LIMITS } from '../../domain/limits.ts';
import { again, defineCommand, isRefused, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { findMember } from '../members/names.ts';
import { type Concern, duplicateOf, raise, report } from './routing.ts';

const redAlertRaise = defineCommand({
  description:
    'Report an intrusion or tampering. It reaches the moderator and every human at once, and only a human resolves it.',
  input: z.object({
    key: field.key,
    found: field.words.describe('What you saw. Every member may read this.'),
    about: field.label.optional().describe('The member that seems compromised, if any.'),
  }),
  exemptFrom: ['rateLimit', 'quarantine'],
  decide(state, { found, about: name }, context) {
    const { actor, now } = context;
    const subject = name === undefined ? undefined : findMember(state, context, 'about', name);
    if (subject && isRefused(subject)) {
      // The alert must get through, and a guess at the name could accuse the wrong member.
      const message = `${subject.refusal.message} If in doubt, raise the alert without a name.`;
      return refuse('UNKNOWN_MEMBER', message, again(context, { about: undefined, found: `About ${name}: ${found}` }));
    }
    const about = subject?.id ?? null;
    const concern: Concern = {
      trigger: 'RED_ALERT',
      severity: 'BLOCKER',
      route: 'WAR_ROOM',
      raisedBy: actor.id,
      about,
      found,
      why: 'The swarm may be compromised.',
      suggested: about === null ? undefined : `Quarantine ${about} while you look into it.`,
    };
    const open = state.escalations.list('alerter', actor.id);
    const counter =
      open.length >= LIMITS.openRedAlertsPerRaiser && !duplicateOf(state, concern) ? open.at(-1) : undefined;
    const position = state.nextPosition + 1;
    const raised = counter
      ? report(state, counter, { ...concern, found: 'One more red alert.' }, now, position)
      : raise(state, concern, now, position);
    return { events: [{ type: 'RedAlertRaised', data: { found, about } }, raised], result: { id: raised.data.id } };
  },
});

export const redAlertCommands = { redAlertRaise };
