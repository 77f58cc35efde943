import { deliveryOf, type Event, escalationOf, isWarRoomEvent, membersOf, taskIdsOf } from '../domain/events/index.ts';
import type { LogRecord } from '../domain/record.ts';
import { atLeast, type Severity } from '../domain/vocabulary.ts';
import { normalizeText, textOf, wordsOf } from './words.ts';

/** Which events someone wants. Search and subscriptions share it; all its parts must hold. */
export interface EventQuery {
  types?: readonly string[] | undefined;
  exceptTypes?: readonly string[] | undefined;
  member?: string | undefined;
  taskId?: string | undefined;
  since?: number | undefined;
  until?: number | undefined;
  /** Words that must all be in the event's text, in any order. */
  text?: string | undefined;
  warRoom?: boolean | undefined;
  /** Events that put something in this member's inbox. */
  inbox?: string | undefined;
  /** Events of escalations that are at least this severe. */
  minSeverity?: Severity | undefined;
  /** Events of the escalation or the incident with this id. */
  matter?: string | undefined;
}

/** The tasks that an event concerns. A refused call is part of the trail of those that it named. */
export function tasksConcerned(event: Event): readonly string[] {
  if (event.type !== 'CommandRefused') return taskIdsOf(event);
  const { call, input } = event.data;
  const { taskIds = [], taskId, id } = (input ?? {}) as { taskIds?: string[]; taskId?: string; id?: string };
  return [...taskIds, taskId, call.startsWith('task') ? id : undefined].filter((each) => typeof each === 'string');
}

export function escalationAndIncidentOf(event: Event): string[] {
  if (event.type === 'IncidentDigested') return [event.data.incident];
  const header = escalationOf(event);
  return header ? [header.id, ...(header.incident ? [header.incident] : [])] : [];
}

/** One event is matched with each subscriber's query in turn, so neither is split into words more than once. */
let latest: { event: Event; words: Set<string> } | undefined;
const wantedWords = new WeakMap<EventQuery, string[]>();

export function matches(event: Event, query: EventQuery): boolean {
  const { types, exceptTypes, member, taskId, since, until, text, warRoom, inbox, minSeverity, matter } = query;
  if ((types && !types.includes(event.type)) || exceptTypes?.includes(event.type)) return false;
  if ((since !== undefined && event.at < since) || (until !== undefined && event.at > until)) return false;
  if (warRoom !== undefined && warRoom !== isWarRoomEvent(event)) return false;
  if (taskId !== undefined && !tasksConcerned(event).includes(taskId)) return false;
  if (member !== undefined && !membersOf(event).includes(member)) return false;
  if (inbox !== undefined && !deliveryOf(event)?.to.includes(inbox)) return false;
  if (matter !== undefined && !escalationAndIncidentOf(event).includes(matter)) return false;
  if (minSeverity !== undefined) {
    const header = escalationOf(event);
    if (!header || !atLeast(header.severity, minSeverity)) return false;
  }
  if (text === undefined) return true;
  if (latest?.event !== event) latest = { event, words: wordsOf(textOf(event)) };
  const { words } = latest;
  const wanted = wantedWords.get(query) ?? [...wordsOf(text)];
  wantedWords.set(query, wanted);
  return wanted.every((word) => words.has(word));
}

/**
 * Makes a test of a stored record that all which match pass, and few others. It spares a search of the log itself from
 * parsing most of it: every name, id and word that an event is found by stands somewhere in its JSON.
 */
export function prefilterOf({
  types,
  member,
  taskId,
  inbox,
  matter,
  text,
}: EventQuery): (record: LogRecord) => boolean {
  const quoted = [member, taskId, inbox, matter].flatMap((name) => (name === undefined ? [] : JSON.stringify(name)));
  const words = [...wordsOf(text ?? '')];
  return ({ type, body }) => {
    if ((types && !types.includes(type)) || !quoted.every((name) => body.includes(name))) return false;
    if (words.length === 0) return true;
    const folded = normalizeText(body).toLowerCase();
    return words.every((word) => folded.includes(word));
  };
}
