import { z } from 'zod';
import { type Mark, markOf } from './fields.ts';
import { type Draft, EVENT_TYPES, type EventType, schemaOf } from './index.ts';

/** What follows from the events' schemas. */

/** Works a value out for every type of event, once. */
export function byEventType<Value>(from: (fields: [string, z.ZodType][]) => Value): Record<EventType, Value> {
  const entries = EVENT_TYPES.map((type) => [type, from(Object.entries(schemaOf(type).shape))]);
  return Object.fromEntries(entries);
}

const fieldsMarked = (mark: keyof Mark): Record<EventType, string[]> =>
  byEventType((fields) => fields.filter(([, field]) => markOf(field)?.[mark]).map(([name]) => name));

export const FREE_TEXT_FIELDS = fieldsMarked('freeText');
export const SEARCHED_FIELDS = fieldsMarked('searched');

const validators: Partial<Record<EventType, z.ZodType>> = {};

/** Throws if an event's data does not fit its schema. That is a bug, and must not reach the log, which is for ever. */
export function checkEvent({ type, data }: Draft): void {
  validators[type] ??= z.compile(schemaOf(type));
  const { error } = validators[type].safeParse(data);
  if (error) throw new Error(`A ${type} does not fit its schema. ${z.prettifyError(error)}`);
}
