import { z } from 'zod';
import type { Json } from '../vocabulary.ts';

/**
 * The kinds of field that events have. These check shape alone: lengths and other limits belong to commands, so that a
 * tighter limit never rejects a stored event.
 */

export interface Mark {
  /** It may hold whatever a person or an agent wrote, as against names, ids and enums. */
  freeText: boolean;
  /** Search finds the event by the words in it. */
  searched: boolean;
}

const marks = z.registry<Mark>();

const marked = <Schema extends z.ZodType>(schema: Schema, mark: Mark): Schema => {
  const copy = schema.clone();
  marks.add(copy, mark);
  return copy;
};

export const freeText = <Schema extends z.ZodType>(schema: Schema, { searched = true } = {}): Schema =>
  marked(schema, { freeText: true, searched });

/** A label or an enum that search also finds. */
export const keyword = <Schema extends z.ZodType>(schema: Schema): Schema =>
  marked(schema, { freeText: false, searched: true });

/** A field's mark, seen through `nullable`, `optional` and `default`. */
export const markOf = (field: z.ZodType): Mark | undefined =>
  marks.get(field) ?? ('innerType' in field.def ? markOf(field.def.innerType as z.ZodType) : undefined);

export const name = z.string();
export const names = z.array(name);
export const id = z.string();
export const ids = z.array(id);
/** Milliseconds: since 1970 for a time, or else a duration. */
export const time = z.number();
export const position = z.number();
export const text = freeText(z.string());
export const note = text.nullable();
export const json = z.custom<Json>((value) => value !== undefined);

/** `opens` lists the tasks that the event starts to track. */
export const mentions = { taskIds: ids, opens: ids };
export type Mentions = z.output<z.ZodObject<typeof mentions>>;

/** `formerly` lists the tasks' owners before the event. */
export const ownerChange = { taskIds: ids, formerly: names };

/** Under a `replyOnly` rule: the recipient may now reply once, or the sender has used a reply. */
export const replyCredit = { earnsReply: z.literal(true).optional(), spendsReply: z.literal(true).optional() };

/** What the loop rules count. `print` is the text's fingerprint, and is null unless both ends are agents. */
export const exchange = { ...mentions, ...replyCredit, from: name, to: name, print: z.string().nullable() };
