import { deliveryOf, type Event, escalationOf, isWarRoomEvent, membersOf, readersOf } from '../domain/events/index.ts';
import { atLeast, SEVERITIES } from '../domain/vocabulary.ts';
import type { Reader } from '../rules/kernel/access.ts';
import { type EventQuery, escalationAndIncidentOf, tasksConcerned } from './query.ts';
import { normalizeText, textOf, wordsOf } from './words.ts';

/** The search index's terms: those that an event is filed under, and those that a query asks for. */

/** What sets a tag apart from the words beside it. */
export const TAG_MARK = '\x7f';
const KINDS = {
  type: 'y',
  member: 'm',
  task: 't',
  inbox: 'i',
  matter: 'n',
  severity: 's',
  everyone: 'p',
  warRoom: 'w',
};
const NOT_PLAIN = /[^a-zA-Z0-9]/g;
const inCode = (character: string): string => character.charCodeAt(0).toString(36);

/** One term of the index. Two names may map to the same term. That only adds a candidate, which the final check rejects. */
const tag = (kind: keyof typeof KINDS, name = ''): string => TAG_MARK + KINDS[kind] + name.replace(NOT_PLAIN, inCode);

/** All that an event is found by: its tags, and then its text. A reader that is named is tagged as a member. */
export function termsOf(event: Event): string {
  let terms = tag('type', event.type);
  const members = membersOf(event);
  for (const name of members) terms += ` ${tag('member', name)}`;
  const readers = readersOf(event);
  if (readers !== 'everyone') {
    for (const name of readers) if (!members.includes(name)) terms += ` ${tag('member', name)}`;
  } else terms += isWarRoomEvent(event) ? ` ${tag('everyone')} ${tag('warRoom')}` : ` ${tag('everyone')}`;
  for (const id of tasksConcerned(event)) terms += ` ${tag('task', id)}`;
  for (const name of deliveryOf(event)?.to ?? []) terms += ` ${tag('inbox', name)}`;
  for (const id of escalationAndIncidentOf(event)) terms += ` ${tag('matter', id)}`;
  const header = escalationOf(event);
  if (header) terms += ` ${tag('severity', header.severity)}`;
  return `${terms} ${normalizeText(textOf(event))}`;
}

const anyOf = (terms: readonly string[]): string => `(${terms.map((term) => `"${term}"`).join(' OR ')})`;

/** The index's query for a superset of the events that match and that the reader may read; null for all events. */
export function indexQuery(query: EventQuery, reader: Reader): string | null {
  const { types, exceptTypes = [], member, taskId, text, warRoom, inbox, minSeverity, matter } = query;
  const severe = minSeverity && SEVERITIES.filter((severity) => atLeast(severity, minSeverity));
  const wanted = [
    types && (types.length > 0 ? types : ['']).map((type) => tag('type', type)),
    member !== undefined && [tag('member', member)],
    taskId !== undefined && [tag('task', taskId)],
    inbox !== undefined && [tag('inbox', inbox)],
    matter !== undefined && [tag('matter', matter)],
    warRoom && [tag('warRoom')],
    severe?.map((severity) => tag('severity', severity)),
    !reader.readsAll && [tag('everyone'), tag('member', reader.id)],
    ...Array.from(wordsOf(text ?? ''), (word) => [word]),
  ].flatMap((terms) => (terms ? anyOf(terms) : []));
  if (wanted.length === 0) return null;
  const unwanted = [...exceptTypes.map((type) => tag('type', type)), ...(warRoom === false ? [tag('warRoom')] : [])];
  return `(${wanted.join(' AND ')})${unwanted.length > 0 ? ` NOT ${anyOf(unwanted)}` : ''}`;
}
