import { z } from 'zod';
import { misspeltFor, normalizeName, preview, suggest } from '../text.ts';
import { duration } from '../values.ts';

/**
 * The kinds of value in a charter, as people type them. The YAML reader hands over strings, lists and Maps only, so
 * that a name such as 007 or `no` stays as typed, and each kind says what its string means. The `meta` of each is
 * what an editor should offer.
 */

/** Settings match whatever their letter case, dashes or underscores. */
export const foldSetting = (key: string): string => key.toLowerCase().replace(/[-_\s]/g, '');

/** What an issue says about a key that does not belong where it is: the setting that was probably meant. */
export interface Stray {
  meant: string | undefined;
}

function hintFor(typed: string, value: unknown, known: string[]): string {
  if (typed.includes(':')) return 'Put a plain space after the colon.';
  const settings = `The settings here are ${known.join(', ')}.`;
  return suggest(typed, known, value === null ? `Put quotes round any text that holds a comma. ${settings}` : settings);
}

export function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape);
  const spellings = new Map(known.map((key) => [foldSetting(key), key]));
  return z.preprocess((value, context) => {
    if (!(value instanceof Map)) return value ?? {};
    const found: Record<string, unknown> = {};
    const given = new Set<string>();
    const reject = (typed: string, message: string, stray: Stray): void =>
      context.addIssue({ code: 'custom', path: [typed], message, params: { stray } });
    for (const [typed, entry] of value) {
      const key = spellings.get(foldSetting(typed));
      if (key === undefined) {
        reject(typed, `is not a setting. ${hintFor(typed, entry, known)}`, { meant: misspeltFor(typed, known) });
      } else if (given.has(key)) {
        reject(typed, 'is given twice. Keep one.', { meant: undefined });
      } else {
        given.add(key);
        // An empty setting keeps its default, except where null turns off what a role would inherit.
        if (entry !== null || key === 'expectEvery') found[key] = entry;
      }
    }
    return found;
  }, z.object(shape));
}

export const word = <const Words extends readonly string[]>(words: Words) =>
  z.preprocess(
    (value) =>
      typeof value === 'string' ? (words.find((each) => normalizeName(each) === normalizeName(value)) ?? value) : value,
    z.enum(words, {
      error: ({ input }) => `must be one of ${words.join(', ')}. ${suggest(String(input), words, '')}`.trim(),
    }),
  );

/** One value may stand for a list of one. With a comma in it, it could as well be meant for several. */
export const list = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value, context) => {
    if (typeof value === 'string' && value.includes(',')) {
      context.addIssue(`holds a comma. For several values, write [${preview(value, 60)}].`);
    }
    return value === undefined || Array.isArray(value) ? value : [value];
  }, z.array(item));

const FLAG_ERROR = 'must be true or false';
export const flag = z
  .string(FLAG_ERROR)
  .trim()
  .pipe(z.stringbool({ error: FLAG_ERROR }))
  .meta({ type: 'boolean' });

/** A thousands mark or a decimal comma is refused, because each can be taken for the other. */
const PLAIN_NUMBER = /^[-+]?(\d{1,15}(\.\d+)?|\.\d+)$/;
export const number = z
  .string()
  .trim()
  .refine((value) => PLAIN_NUMBER.test(value), 'must be a plain number, such as 3 or 0.5')
  .transform(Number)
  .meta({ type: 'number' });

export function whole(least: number, most = 1_000_000) {
  const error = `must be a whole number from ${least} to ${most}`;
  return number
    .refine((value) => Number.isInteger(value) && value >= least && value <= most, error)
    .meta({ type: 'integer', minimum: least, maximum: most });
}

export const period = duration(10);

/** `false` turns a rule off, and is read as null; `true` keeps its defaults. */
export const switchable = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => {
    const { data } = flag.safeParse(value);
    if (data === undefined) return value;
    return data ? new Map() : null;
  }, fields(shape).nullable());
