import { setImmediate as nextTurn } from 'node:timers/promises';
import type { LoggedEvent } from '../domain/codec.ts';
import { CallError } from '../domain/errors.ts';
import { deliveryOf, type Event, escalationOf, isWarRoomEvent, membersOf } from '../domain/events/index.ts';
import { LIMITS } from '../domain/limits.ts';
import type { Aggregate } from '../history/aggregate.ts';
import { type EventQuery, matches } from '../history/query.ts';
import { searchEvents } from '../history/search.ts';
import { mayReadEvent, type Reader } from '../rules/kernel/access.ts';

/** A subscriber that has this many events waiting is fed from the log instead. */
const QUEUE_LENGTH = 500;
const CATCH_UP_READ = { newestFirst: false, most: 200, characters: 64 * 1024 };

/** Each reader's feeds read the log one at a time, so that thousands of them hold up nobody else. */
const reads = new WeakMap<Reader, Promise<void>>();

export interface Interest {
  reader: Reader;
  query: EventQuery;
  /** It gets all that comes after this position. */
  after: number;
  /** Earlier events that it gets first, one for each call, until this gives none. */
  opening?: () => LoggedEvent | undefined;
  /** Throws if the subscriber may no longer listen. */
  check(): void;
}

/** A topic is a coarse address, so that an event wakes only those who may want it. */
function topicOf({ inbox, member, minSeverity, warRoom }: EventQuery): string {
  if (inbox !== undefined) return `inbox:${inbox}`;
  if (member !== undefined) return `member:${member}`;
  return minSeverity ? 'escalations' : warRoom ? 'warRoom' : 'all';
}

function topicsOf(event: Event): string[] {
  const topics = ['all', ...membersOf(event).map((name) => `member:${name}`)];
  for (const name of deliveryOf(event)?.to ?? []) topics.push(`inbox:${name}`);
  if (escalationOf(event)) topics.push('escalations');
  if (isWarRoomEvent(event)) topics.push('warRoom');
  return topics;
}

/** One subscriber's events, in order, with no gap and no repeat. */
export class Feed implements AsyncIterableIterator<LoggedEvent> {
  readonly interest: Interest;
  private readonly aggregate: Aggregate;
  private readonly detach: () => void;
  /** All through here has been handed out, or is in `backlog`. */
  private cursor: number;
  private backlog: LoggedEvent[] = [];
  /** `live` has all that came after this position. What lies between the cursor and here is in the log. */
  private liveAfter: number;
  private live: LoggedEvent[] = [];
  private opening: Interest['opening'];
  private wake: (() => void) | undefined;
  private ended: { error: unknown } | undefined;

  constructor(aggregate: Aggregate, interest: Interest, published: number, detach: () => void) {
    this.aggregate = aggregate;
    this.interest = interest;
    this.detach = detach;
    this.opening = interest.opening;
    this.cursor = interest.after;
    this.liveAfter = Math.max(published, interest.after);
  }

  get hasEnded(): boolean {
    return this.ended !== undefined;
  }

  offer(event: LoggedEvent): void {
    const { reader, query } = this.interest;
    if (event.position <= this.liveAfter || !mayReadEvent(reader, event) || !matches(event, query)) return;
    if (this.live.push(event) > QUEUE_LENGTH) [this.live, this.liveAfter] = [[], event.position];
    this.wake?.();
    this.wake = undefined;
  }

  end(error?: unknown): void {
    this.ended ??= { error };
    this.detach();
    this.wake?.();
  }

  /** The next event, if it is at hand. */
  poll(): LoggedEvent | undefined {
    if (this.ended) return undefined;
    const earlier = this.opening?.();
    if (earlier) return earlier;
    this.opening = undefined;
    const event = this.backlog.shift() ?? (this.cursor < this.liveAfter ? undefined : this.live.shift());
    if (event) this.cursor = Math.max(this.cursor, event.position);
    return event;
  }

  /** For when `poll` has nothing: resolves once it is worth asking again. Undefined, or the error, if the feed has ended. */
  wait(): Promise<void> | undefined {
    if (this.ended?.error) throw this.ended.error;
    if (this.ended) return undefined;
    if (this.cursor < this.liveAfter) return this.readInTurn();
    return new Promise((wake) => {
      this.wake = wake;
    });
  }

  async next(): Promise<IteratorResult<LoggedEvent>> {
    for (;;) {
      const value = this.poll();
      if (value) return { value };
      const waiting = this.wait();
      if (!waiting) return { done: true, value: undefined };
      await waiting;
    }
  }

  async return(): Promise<IteratorResult<LoggedEvent>> {
    this.end();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private readInTurn(): Promise<void> {
    const { reader } = this.interest;
    const read = (reads.get(reader) ?? Promise.resolve()).then(() => this.readLog()).catch((error) => this.end(error));
    reads.set(
      reader,
      read.then(() => nextTurn()),
    );
    return read;
  }

  private async readLog(): Promise<void> {
    if (this.ended) return;
    const range = { after: this.cursor, through: this.liveAfter, ...CATCH_UP_READ };
    const { items, more } = await searchEvents(this.aggregate, this.interest.reader, this.interest.query, range);
    this.backlog = items;
    this.cursor = more ? (items.at(-1)?.position ?? this.cursor) : range.through;
  }
}

function join<Value>(groups: Map<string, Set<Value>>, key: string, value: Value): () => void {
  const group = groups.get(key) ?? new Set();
  groups.set(key, group.add(value));
  return () => group.delete(value) && group.size === 0 && groups.delete(key);
}

/** The events after which a member's subscribers must show that they may still listen. */
const STANDING_EVENTS = new Set<Event['type']>(['TokenIssued', 'MemberRetired', 'MemberBooted']);

/** Hands durable events to one swarm's subscribers. */
export class Feeds {
  private readonly aggregate: Aggregate;
  private readonly byTopic = new Map<string, Set<Feed>>();
  private readonly byReader = new Map<string, Set<Feed>>();
  private published: number;

  constructor(aggregate: Aggregate) {
    this.aggregate = aggregate;
    this.published = aggregate.state.meta.position;
  }

  get size(): number {
    return [...this.byReader.values()].reduce((sum, feeds) => sum + feeds.size, 0);
  }

  follow(interest: Interest): Feed {
    const { reader, query, after } = interest;
    const { position } = this.aggregate.state.meta;
    if (after > position) throw new CallError('BAD_USER_INPUT', `after is ${after}, but the log ends at ${position}.`);
    if ((this.byReader.get(reader.id)?.size ?? 0) >= LIMITS.subscriptionsPerMember) {
      throw new CallError(
        'LIMIT_EXCEEDED',
        `The limit is ${LIMITS.subscriptionsPerMember} subscriptions and waiting calls a member.`,
      );
    }
    const feed: Feed = new Feed(this.aggregate, interest, this.published, () => {
      for (const leave of leaves) leave();
    });
    const leaves = [join(this.byTopic, topicOf(query), feed), join(this.byReader, reader.id, feed)];
    return feed;
  }

  publish(events: LoggedEvent[]): void {
    this.published = events.at(-1)?.position ?? this.published;
    if (this.byTopic.size === 0) return;
    for (const event of events) {
      if (STANDING_EVENTS.has(event.type)) for (const name of membersOf(event)) this.recheck(name);
      for (const topic of topicsOf(event)) for (const feed of this.byTopic.get(topic) ?? []) feed.offer(event);
    }
  }

  endAll(error: CallError): void {
    for (const feeds of this.byReader.values()) for (const feed of feeds) feed.end(error);
  }

  private recheck(member: string): void {
    for (const feed of this.byReader.get(member) ?? []) {
      try {
        feed.interest.check();
      } catch (error) {
        feed.end(error);
      }
    }
  }
}
