import { z } from 'zod';
import { LIMITS } from '../../domain/limits.ts';
import { duration, fitsText, label, TEXT_TOO_LONG, text } from '../../domain/values.ts';
import { type Json, SEVERITIES } from '../../domain/vocabulary.ts';

/** The kinds of field that commands take. A `title` names the field's type in the API. */

export { label, text };

export const id = label.meta({ title: 'ID' });
export const words = text.refine((value) => /\S/.test(value), 'must not be empty');
export const severity = z.enum(SEVERITIES).meta({ title: 'Severity' });
export const span = (leastMs: number, mostMs?: number) => duration(leastMs, mostMs).meta({ title: 'Duration' });
export const count = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export const key = label
  .optional()
  .describe('Idempotency key. A retry with the same key and input returns the first result and changes nothing.');

export const distinct = (item: typeof label, most: number = LIMITS.itemsPerCall) =>
  z
    .array(item)
    .max(most, { error: `has more than the limit of ${most} items`, abort: true })
    .overwrite((items) => [...new Set(items)]);

export const taskIds = distinct(id);

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** Any JSON value. It is copied through text, so that the state holds exactly what a replay of the log would. */
export const json = z
  .unknown()
  .meta({ title: 'JSON' })
  .transform((value, context): Json => {
    if (value === undefined) context.addIssue('is missing');
    else if (isDeeperThan(value, LIMITS.depth)) context.addIssue(`is nested deeper than the limit of ${LIMITS.depth}`);
    else {
      const serialized = JSON.stringify(value);
      if (fitsText(serialized)) return JSON.parse(serialized);
      context.addIssue(TEXT_TOO_LONG);
    }
    return z.NEVER;
  });
