import type { Escalation } from '../../../projections/escalations.ts';
import type { Handoff } from '../../../projections/handoffs.ts';
import type { Member } from '../../../projections/members.ts';
import type { Notice } from '../../../projections/notices.ts';
import { type Event, readersOf } from '../../domain/events/index.ts';

/** Who may read what. Every path to a row or an event asks here. */

export type Reader = Pick<Member, 'id' | 'readsAll'>;

/** The admin is no member: it reads everything, and no name can be its own. */
export const ADMIN_READER: Reader = { id: '', readsAll: true };

/** An inbox, a last state, and spend. */
export const mayReadPrivate = (reader: Reader, member: string): boolean => reader.readsAll || reader.id === member;

export const mayReadHandoff = (reader: Reader, { from, to }: Handoff): boolean =>
  reader.readsAll || reader.id === from || reader.id === to;

export const mayReadNotice = (reader: Reader, { from, to }: Notice): boolean =>
  reader.readsAll || reader.id === from || to.includes(reader.id);

export const mayReadEscalation = (reader: Reader, { route, raisers, assigned }: Escalation): boolean =>
  reader.readsAll || route === 'WAR_ROOM' || assigned.includes(reader.id) || raisers.includes(reader.id);

export function mayReadEvent(reader: Reader, event: Event): boolean {
  if (reader.readsAll) return true;
  const readers = readersOf(event);
  return readers === 'everyone' || readers.includes(reader.id);
}
