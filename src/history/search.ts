import { setImmediate as nextTurn } from 'node:timers/promises';
import { decode, type LoggedEvent } from '../domain/codec.ts';
import { LIMITS } from '../domain/limits.ts';
import { mayReadEvent, type Reader } from '../rules/kernel/access.ts';
import type { Aggregate } from './aggregate.ts';
import { type EventQuery, matches, prefilterOf } from './query.ts';
import { indexQuery } from './terms.ts';

/** One part of a long list, and whether more follows. The API gives it as a connection. */
export interface Slice<Item> {
  items: Item[];
  more: boolean;
}

/** A range of the log that is on disk: the positions above `after`, up to and with `through`. */
export interface LogRange {
  after: number;
  through: number;
  newestFirst: boolean;
  most: number;
  /** The slice ends early once its events are this long. */
  characters?: number;
}

const CANDIDATES_AT_ONCE = 200;
/** A search does this much before others get a turn, counted in characters read. It is a few milliseconds' worth. */
const WORK_PER_TURN = 2 ** 21;
const WORK_PER_RECORD = 1000;
/** Parsing a character, and splitting it into words, cost so many times more than the prefilter does. */
const WORK_PER_PARSED = 4;

/** The last position, up to `through`, whose event happened at or before a time; 0 if none did. */
export function positionAt({ history, name }: Aggregate, time: number, through: number): number {
  let [low, high] = [0, through];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const record = history.log.record(name, middle);
    if (record && decode(record).at <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A slice of the events that match a query and that the reader may read. The index only proposes; each is checked. */
export async function searchEvents(
  aggregate: Aggregate,
  reader: Reader,
  query: EventQuery,
  range: LogRange,
): Promise<Slice<LoggedEvent>> {
  const { history, name } = aggregate;
  const { newestFirst, most } = range;
  let { after, through } = range;
  if (query.until !== undefined) through = positionAt(aggregate, query.until, through);
  if (query.since !== undefined) after = Math.max(after, positionAt(aggregate, query.since - 1, through));
  const terms = indexQuery(query, reader);
  // The index is exact about words, and splitting long texts again would be most of a search's time.
  const butForWords = { ...query, text: undefined };
  const mayMatch = prefilterOf(query);

  const items: LoggedEvent[] = [];
  let characters = 0;
  let work = 0;
  while (after < through) {
    const { positions, reached, fromIndex } = candidates(aggregate, terms, { after, through, newestFirst });
    for (const position of positions) {
      if (work > WORK_PER_TURN) {
        await nextTurn();
        work = 0;
      }
      const record = aggregate.state.isVoided(position) ? undefined : history.log.record(name, position);
      work += WORK_PER_RECORD + (record?.body.length ?? 0);
      if (!record || !(fromIndex || mayMatch(record))) continue;
      work += WORK_PER_PARSED * record.body.length;
      const event = decode(record);
      if (!mayReadEvent(reader, event) || !matches(event, fromIndex ? butForWords : query)) continue;
      if (items.length >= most || characters >= (range.characters ?? LIMITS.pageCharacters))
        return { items, more: true };
      items.push(event);
      characters += record.body.length;
    }
    if (newestFirst) through = reached - 1;
    else after = reached;
  }
  return { items, more: false };
}

/**
 * The next positions that may match, from one end of a range, and the last position that they account for. Where the
 * index has not got to, that is all of them: the log is read some ten times faster than it is indexed.
 */
function candidates(
  { history, name }: Aggregate,
  terms: string | null,
  { after, through, newestFirst }: Omit<LogRange, 'most'>,
): { positions: number[]; reached: number; fromIndex: boolean } {
  const unindexed = Math.max(0, through - Math.max(after, history.indexed(name)));
  if (terms === null || (newestFirst ? unindexed > 0 : unindexed === through - after)) {
    const length = Math.min(CANDIDATES_AT_ONCE, terms === null ? through - after : unindexed);
    const positions = Array.from({ length }, (_, index) => (newestFirst ? through - index : after + 1 + index));
    return { positions, reached: newestFirst ? through - length + 1 : after + length, fromIndex: false };
  }
  const last = through - unindexed;
  const positions = history.read(name, (index, number) =>
    index.search(number, terms, after, last, newestFirst, CANDIDATES_AT_ONCE),
  );
  return { positions, reached: positions[CANDIDATES_AT_ONCE - 1] ?? (newestFirst ? after + 1 : last), fromIndex: true };
}
