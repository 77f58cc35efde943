import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import {
  type JSONEventData,
  type ReadStreamOptions,
  type RecordedEvent,
  StreamNotFoundError,
  WrongExpectedVersionError,
} from '@eventstore/db-client';
import pRetry from 'p-retry';
import { NO_REVISION } from '../register.ts';
import { ConflictError } from '../store.ts';
import { type Connection, connect } from './connection-string.ts';
import { explain, mayPass } from './errors.ts';

export interface NewEvent {
  type: string;
  data: object;
  metadata?: Record<string, unknown>;
}

interface Budget {
  max: number;
  sizeOf(event: RecordedEvent): number;
}

export interface Patience {
  /** How long one attempt waits for the database to say anything. */
  silenceMs: number;
  /** How long after the first attempt another may start. */
  retryForMs: number;
}

/** The database's own write timeout is 2 s, so its answer arrives before we give up on it. */
const PATIENCE: Patience = { silenceMs: 2500, retryForMs: 3000 };
/** An upload is given time for its size as well, at 1 MB a second. */
const UPLOAD_BYTES_PER_MS = 1000;

/** The client, with its traps covered: every call is bounded in time, retried, and sent to the database's leader. */
export class Database {
  readonly #connection: Connection;
  readonly #patience: Patience;
  readonly #closing = new AbortController();
  readonly #appends = new Set<Promise<unknown>>();

  constructor(connectionString: string, patience: Partial<Patience> = {}) {
    this.#connection = connect(connectionString);
    this.#patience = { ...PATIENCE, ...patience };
    setMaxListeners(0, this.#closing.signal);
  }

  get namespace(): string {
    return this.#connection.namespace;
  }

  get hosts(): string {
    return this.#connection.hosts;
  }

  /** A stream's newest event. */
  async last(stream: string): Promise<RecordedEvent | undefined> {
    const options = { direction: 'backwards', fromRevision: 'end', maxCount: 1 } as const;
    const [event] = await this.#retrying(() => this.#readOnce(stream, options));
    return event;
  }

  /** Up to `count` events from a revision on; fewer if their sizes reach `budget`, and none only at the stream's end. */
  read(stream: string, from: number, count: number, budget?: Budget): Promise<RecordedEvent[]> {
    return this.#retrying(() => this.#readOnce(stream, { fromRevision: BigInt(from), maxCount: count }, budget));
  }

  /**
   * Appends if the stream ends at revision `expected`, and otherwise rejects with `ConflictError`. However many attempts
   * it takes, no event is stored twice.
   */
  async append(stream: string, expected: number | 'any', events: readonly NewEvent[], bytes = 0): Promise<void> {
    // The database knows a repeated append by its ids, without comparing content. They must be random: with ids derived
    // from positions, a deposed writer would be told that its rival's events were its own.
    const proposed = events.map(
      (event) => ({ ...event, id: randomUUID(), contentType: 'application/json' }) as JSONEventData,
    );
    const deadline = this.#patience.silenceMs + bytes / UPLOAD_BYTES_PER_MS;
    for (let stored = 0; stored < proposed.length; ) {
      const rest = proposed.slice(stored);
      const revision = expected === 'any' ? expected : expected + stored;
      let attempts = 0;
      const accepted = await this.#retrying(() => {
        attempts += 1;
        return this.#appendOnce(stream, revision, rest, deadline);
      });
      if (accepted) return;
      // An upload that was cut short may have been stored in part, and its retry then conflicts with that part.
      const ours = attempts > 1 && revision !== 'any' ? await this.#countStored(stream, revision, rest) : 0;
      if (ours === 0) throw new ConflictError(`The stream ${stream} does not end at revision ${revision}.`);
      stored += ours;
    }
  }

  /** Lets the database drop all but the newest event of a stream. */
  keepOnlyLast(stream: string): Promise<void> {
    return this.append(`$$${stream}`, 'any', [{ type: '$metadata', data: { $maxCount: 1 } }]);
  }

  async close(): Promise<void> {
    this.#closing.abort(new Error('the connection was closed'));
    // The client cannot cancel an append.
    await Promise.allSettled(this.#appends);
  }

  async #appendOnce(stream: string, revision: number | 'any', events: JSONEventData[], deadline: number) {
    const append = this.#connection.client.appendToStream(stream, events, {
      expectedRevision: revision === 'any' ? revision : revision === NO_REVISION ? 'no_stream' : BigInt(revision),
      // Credentials on the call select the plain Append RPC. The other one, BatchAppend, ignores the deadline.
      credentials: this.#connection.credentials,
      requiresLeader: true,
      deadline,
    });
    this.#appends.add(append);
    try {
      await append;
      return true;
    } catch (error) {
      if (error instanceof WrongExpectedVersionError) return false;
      throw error;
    } finally {
      this.#appends.delete(append);
    }
  }

  async #countStored(stream: string, revision: number, events: JSONEventData[]): Promise<number> {
    const found = await this.read(stream, revision + 1, events.length);
    const firstOther = found.findIndex((event, index) => event.id !== events[index]?.id);
    return firstOther === -1 ? found.length : firstOther;
  }

  async #readOnce(stream: string, options: ReadStreamOptions, budget?: Budget) {
    // A follower of the database may lag, so a read that decides who writes must come from its leader.
    const reader = this.#connection.client.readStream(stream, { ...options, requiresLeader: true });
    // The client sets no deadline on reads, and ends a cancelled one as if it were complete; destroying it fails it.
    const fail = (reason: Error) => reader.destroy(reason);
    const { silenceMs } = this.#patience;
    const silence = setTimeout(() => fail(new Error('no answer in time')), silenceMs);
    const onClose = () => fail(this.#closing.signal.reason);
    this.#closing.signal.addEventListener('abort', onClose);
    // The call may still fail after the loop has let go of it.
    reader.on('error', () => {});
    const events: RecordedEvent[] = [];
    let size = 0;
    try {
      for await (const { event } of reader) {
        silence.refresh();
        if (!event) continue;
        events.push(event);
        size += budget?.sizeOf(event) ?? 0;
        if (budget && size >= budget.max) break;
      }
    } catch (error) {
      if (!(error instanceof StreamNotFoundError)) throw error;
    } finally {
      clearTimeout(silence);
      this.#closing.signal.removeEventListener('abort', onClose);
      reader.cancel().catch(() => {});
    }
    return events;
  }

  async #retrying<Result>(attempt: () => Promise<Result>): Promise<Result> {
    try {
      return await pRetry(attempt, {
        retries: Number.POSITIVE_INFINITY,
        minTimeout: 50,
        maxTimeout: 500,
        maxRetryTime: this.#patience.retryForMs,
        shouldRetry: ({ error }) => mayPass(error),
        signal: this.#closing.signal,
      });
    } catch (error) {
      throw explain(error, this.hosts);
    }
  }
}
