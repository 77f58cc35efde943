import { z } from 'zod';
import { defineEvent } from './define.ts';
import { keyword } from './fields.ts';

export const gaugeEvents = {
  GaugeReported: defineEvent(
    { gauge: keyword(z.string()), subject: keyword(z.string()).nullable(), value: z.number().nullable() },
    {
      audience: 'everyone',
      summary: ({ gauge, subject, value }, actor) =>
        `${actor} reported ${gauge}${subject ? ` of ${subject}` : ''}: ${value ?? 'cleared'}.`,
    },
  ),
};
