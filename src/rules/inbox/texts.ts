import type { Handoff } from '../../../projections/handoffs.ts';
import type { InboxItem } from '../../../projections/inbox.ts';
import type { HandoffContent } from '../../domain/events/handoffs.ts';
import { deliveryOf } from '../../domain/events/index.ts';
import type { Records } from '../kernel/command.ts';

/** Texts that a row does not hold are read from the event that brought them. */

function missing(position: number): never {
  throw new Error(`The log has no text at position ${position}.`);
}

export function contentOf(records: Records, handoff: Handoff): HandoffContent {
  if (handoff.content) return handoff.content;
  const event = records.event(handoff.position);
  return event?.type === 'HandoffSent' ? event.data : missing(handoff.position);
}

export function textOfItem(records: Records, { text, position }: InboxItem): string {
  if (text !== null) return text;
  const event = records.event(position);
  return (event && deliveryOf(event)?.text) ?? missing(position);
}
