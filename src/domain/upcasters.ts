import { z } from 'zod';
import type { Event } from './events/index.ts';
import { byEventType } from './events/schemas.ts';

/**
 * Stored events never change, so they are brought up to date as they are read. A field that is added to an event needs
 * only a `default` in its schema. Any other change to the shape is a new format, and needs an upcaster.
 */

/** Turns an event of one format into the same event in the next. */
export type Upcaster = (event: Event) => Event;

/** The first takes format 1 to format 2, and so on. */
const UPCASTERS: Upcaster[] = [];

/** The format that this code writes. */
export const FORMAT_VERSION = UPCASTERS.length + 1;

export const isKnownFormat = (version: number): boolean =>
  Number.isInteger(version) && version >= 1 && version <= FORMAT_VERSION;

export const upcast = (event: Event, upcasters = UPCASTERS): Event =>
  upcasters.slice(event.v - 1).reduce((older, upcaster) => ({ ...upcaster(older), v: older.v + 1 }), event);

const DEFAULTED_FIELDS = byEventType((fields) => fields.filter(([, field]) => field instanceof z.ZodDefault));

/** Gives an event the fields that its type has gained since it was stored. */
export function fillDefaults({ type, data }: Event, fields = DEFAULTED_FIELDS[type]): void {
  for (const [name, field] of fields) if (!(name in data)) Object.assign(data, { [name]: field.parse(undefined) });
}
