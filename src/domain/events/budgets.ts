import { defineEvent } from './define.ts';
import { name } from './fields.ts';

export const budgetEvents = {
  BudgetWaived: defineEvent(
    { member: name },
    {
      audience: ({ member }) => [member],
      summary: ({ member }) => `${member} may spend past its budget until this period ends.`,
      delivery: ({ member }) => ({
        to: [member],
        kind: 'SIGNAL',
        text: 'A human has let you go past your budget until this period ends.',
      }),
    },
  ),
  BudgetPeriodEnded: defineEvent(
    { member: name },
    {
      audience: ({ member }) => [member],
      summary: ({ member }) => `${member}'s budget period ended.`,
    },
  ),
};
