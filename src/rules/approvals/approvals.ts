import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { isOpen } from '../../../projections/escalations.ts';
import { preview } from '../../domain/text.ts';
import { escalationId, findEscalation } from '../escalations/escalations.ts';
import { headerOf } from '../escalations/routing.ts';
import { awaitInbox, defineCommand, escalateInstead, isRefused, next, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';

const approvalRedeem = defineCommand({
  description:
    'Use an approval, just before you act on it. It works once, for its raiser, for the very action approved.',
  input: z.object({
    key: field.key,
    id: escalationId,
    action: field.json.describe('The action that you are about to take.'),
  }),
  decide(state, { id, action }, context) {
    const escalation = findEscalation(state, id, context);
    if (isRefused(escalation)) return escalation;
    const { decision } = escalation;
    const askAnew = escalateInstead(
      'I need approval for the attached action.',
      'No approval covers it.',
      escalation.taskIds,
      { action },
    );
    if (decision?.redeemed)
      return refuse('ALREADY_DONE', `The approval in ${id} has been used. It works once.`, askAnew);
    if (escalation.raisedBy !== context.actor.id) {
      return refuse('NOT_ALLOWED', `Only the member who asked for approval ${id} may use it.`, askAnew);
    }
    if (escalation.action === null || !isDeepStrictEqual(action, escalation.action)) {
      return refuse(
        'NOT_APPROVED',
        `Escalation ${id} did not ask for this action. Do not take it; ask for it first.`,
        askAnew,
      );
    }
    if (isOpen(escalation))
      return refuse('NOT_APPROVED', `${id} is not decided yet. Do not act; wait for the decision.`, awaitInbox());
    if (!decision?.approved || !state.escalations.get(id)) {
      const instead = next('runLog', {
        action: `Did not take the action in ${id}.`,
        status: 'rejected',
        taskIds: escalation.taskIds,
      });
      return refuse(
        'NOT_APPROVED',
        `${id} was not approved. Do not act. The decision: ${preview(decision?.text ?? '')}`,
        instead,
      );
    }
    return { events: [{ type: 'ApprovalRedeemed', data: headerOf(escalation) }], result: { id } };
  },
});

export const approvalCommands = { approvalRedeem };
