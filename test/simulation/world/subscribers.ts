import { setImmediate as turn } from 'node:timers/promises';
import { CallError } from '../../../src/domain/errors.ts';
import type { Feed } from '../../../src/engine/feeds.ts';
import { type EventQuery, matches } from '../../../src/history/query.ts';
import { mayReadEvent, type Reader } from '../../../src/rules/kernel/access.ts';
import type { Model } from '../checks/model.ts';
import type { Journal } from '../journal.ts';
import type { Random } from '../random.ts';
import { ensure } from '../violation.ts';
import type { Callers } from './callers.ts';
import type { Server } from './server.ts';

interface Subscriber {
  name: string;
  query: EventQuery;
  /** The last position that it has seen. */
  after: number;
  feed?: Feed;
  tokenHash?: string;
  reading?: boolean;
}

const MOST_SUBSCRIBERS = 3;
/** Enough turns of the event loop for a feed to page through the longest log of any run. */
const TURNS_TO_CATCH_UP = 200;

/** Subscribers that read at once, late or only at the end, and resume from their position after a restart. */
export class Subscribers {
  private readonly random: Random;
  private readonly server: Server;
  private readonly callers: Callers;
  private readonly model: Model;
  private readonly journal: Journal;
  private readonly all: Subscriber[] = [];

  constructor(random: Random, server: Server, callers: Callers, model: Model, journal: Journal) {
    Object.assign(this, { random, server, callers, model, journal });
  }

  /** One subscribes, resumes, or starts to read. */
  act(): void {
    const { random, model } = this;
    const name = random.pick([...model.roster.members.keys()]);
    if (name && this.all.length < MOST_SUBSCRIBERS) {
      const query = random.pick([
        {},
        {},
        { inbox: name },
        { member: name },
        { warRoom: true },
        { minSeverity: 'INFO' },
      ]);
      this.all.push({ name, query, after: random.between(0, model.position) });
    }
    const subscriber = random.pick(this.all);
    if (subscriber) this.connect(subscriber);
    if (subscriber && random.chance(0.6)) this.read(subscriber);
  }

  /** Has each read to the end of the log. */
  async finish(): Promise<void> {
    for (const subscriber of this.all) {
      this.connect(subscriber);
      this.read(subscriber);
      const behind = () => subscriber.feed && this.nextFor(subscriber) !== undefined;
      for (let turns = 0; turns < TURNS_TO_CATCH_UP && behind(); turns++) await turn();
      this.journal.throwIfFailed();
      ensure(!behind(), 'a subscriber gets every event', subscriber.query);
    }
  }

  private connect(subscriber: Subscriber): void {
    const { swarm } = this.server;
    const { name, query, after, feed } = subscriber;
    const caller = this.callers.identify(name);
    if (feed && !feed.hasEnded) return;
    subscriber.feed = undefined;
    subscriber.reading = false;
    if (!caller || after > swarm.state.meta.position) return;
    // What a member may read can change with the charter. A fixed reader keeps the expected events well defined.
    const reader: Reader = { id: name, readsAll: caller.member.readsAll };
    subscriber.feed = swarm.feeds.follow({ reader, query, after, check: () => swarm.checkToken(caller) });
    subscriber.tokenHash = caller.tokenHash;
  }

  private async read(subscriber: Subscriber): Promise<void> {
    const { feed, name, tokenHash } = subscriber;
    if (!feed || subscriber.reading) return;
    subscriber.reading = true;
    try {
      for await (const { position, hash } of feed) {
        const { events, roster } = this.model;
        ensure(events.get(position)?.hash === hash, 'a subscriber sees only what is durable', position);
        ensure(position === this.nextFor(subscriber), 'a subscriber sees no gap and no repeat', position);
        ensure(!(roster.replacedTokens.get(tokenHash) < position), 'a replaced token hears nothing more', name);
        subscriber.after = position;
      }
    } catch (error) {
      if (!(error instanceof CallError)) this.journal.fail(error);
      else if (subscriber.feed === feed) subscriber.feed = undefined;
    }
  }

  private nextFor({ feed, query, after }: Subscriber): number | undefined {
    for (let position = after + 1; position <= this.model.position; position++) {
      const event = this.model.events.get(position);
      if (event && matches(event, query) && mayReadEvent(feed.interest.reader, event)) return position;
    }
    return undefined;
  }
}
