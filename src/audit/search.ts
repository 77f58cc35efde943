import { setImmediate as breathe } from 'node:timers/promises';
import { decode, type LoggedEvent } from '../domain/codec.ts';
import { LIMITS } from '../domain/limits.ts';
import { mayReadEvent, type Reader } from '../rules/access.ts';
import { type EventQuery, matches } from './query.ts';
import type { Replica } from './replica.ts';
import { indexQuery } from './terms.ts';

export interface Page<Item> {
  items: Item[];
  more: boolean;
}

/** A stretch of the log that is on disk: the positions above `after`, up to and with `through`. */
export interface Stretch {
  after: number;
  through: number;
  newestFirst: boolean;
  most: number;
  /** The page ends early once its events are this long. */
  characters?: number;
}

const CANDIDATES_AT_ONCE = 200;
/** So many events that the index has yet to take are quicker read from the log than waited for. */
const TAIL_READ_DIRECTLY = 200;
/** The same for a search by words, which would split all their text again each time. */
const TAIL_BYTES_SPLIT = 128 * 1024;

/** The last position, up to `through`, whose event happened at or before a time; 0 if none did. */
export function positionAt({ archive, name }: Replica, time: number, through: number): number {
  let [low, high] = [0, through];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const record = archive.log.record(name, middle);
    if (record && decode(record).at <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A page of the events that match a query and that the reader may read. The index only proposes; each is checked. */
export async function searchEvents(
  replica: Replica,
  reader: Reader,
  query: EventQuery,
  stretch: Stretch,
): Promise<Page<LoggedEvent>> {
  const { archive, name } = replica;
  const { newestFirst, most } = stretch;
  let { after, through } = stretch;
  if (query.until !== undefined) through = positionAt(replica, query.until, through);
  if (query.since !== undefined) after = Math.max(after, positionAt(replica, query.since - 1, through));
  const terms = indexQuery(query, reader);
  // The index is exact about words, and splitting long texts again would be most of a search's time.
  const butForWords = { ...query, text: undefined };

  const items: LoggedEvent[] = [];
  let characters = 0;
  while (after < through) {
    const { positions, reached, fromIndex } = await candidates(replica, terms, query.text !== undefined, {
      after,
      through,
      newestFirst,
    });
    for (const position of positions) {
      const record = replica.state.isVoided(position) ? undefined : archive.log.record(name, position);
      const event = record && decode(record);
      if (!event || !mayReadEvent(reader, event) || !matches(event, fromIndex ? butForWords : query)) continue;
      if (items.length >= most || characters >= (stretch.characters ?? LIMITS.pageCharacters))
        return { items, more: true };
      items.push(event);
      characters += record.body.length;
    }
    if (newestFirst) through = reached - 1;
    else after = reached;
    if (after < through) await breathe();
  }
  return { items, more: false };
}

/** The next positions that may match, from one end of a stretch, and the last position that they account for. */
async function candidates(
  { archive, name }: Replica,
  terms: string | null,
  byWords: boolean,
  { after, through, newestFirst }: Omit<Stretch, 'most'>,
): Promise<{ positions: number[]; reached: number; fromIndex: boolean }> {
  const unindexed = (): number => Math.max(0, through - Math.max(after, archive.indexed(name)));
  const startsUnindexed = (): boolean => (newestFirst ? unindexed() > 0 : unindexed() === through - after);
  const isTailLong = (): boolean =>
    unindexed() > TAIL_READ_DIRECTLY ||
    (byWords && archive.log.bytes(name, through - unindexed(), through) > TAIL_BYTES_SPLIT);
  if (terms !== null && startsUnindexed() && isTailLong()) await archive.reach(name, through);

  if (terms === null || startsUnindexed()) {
    const length = Math.min(CANDIDATES_AT_ONCE, terms === null ? through - after : unindexed());
    const positions = Array.from({ length }, (_, index) => (newestFirst ? through - index : after + 1 + index));
    return { positions, reached: newestFirst ? through - length + 1 : after + length, fromIndex: false };
  }
  const last = through - unindexed();
  const positions = archive.read(name, (index, number) =>
    index.search(number, terms, after, last, newestFirst, CANDIDATES_AT_ONCE),
  );
  return { positions, reached: positions[CANDIDATES_AT_ONCE - 1] ?? (newestFirst ? after + 1 : last), fromIndex: true };
}
