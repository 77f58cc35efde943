import pRetry, { AbortError } from 'p-retry';
import { readCharter } from '../domain/charter/read.ts';
import { type LoggedEvent, UnreadableLogError } from '../domain/codec.ts';
import { type CallError, unavailable } from '../domain/errors.ts';
import { normalizeName } from '../domain/text.ts';
import type { History } from '../history/history.ts';
import type { CommandName } from '../rules/index.ts';
import type { Appender } from '../stores/store.ts';
import type { Clock } from './clock.ts';
import { LiveAggregate } from './live-aggregate.ts';
import { type Answer, Swarm, TICK_MS } from './swarm.ts';

export interface HostOptions {
  store: Appender;
  history: History;
  onError(error: unknown, swarm: string): void;
  /** The system's clock, for tests to replace. */
  wall?: Clock;
}

export type SavedListener = (swarm: Swarm, events: LoggedEvent[]) => void;

/** The swarm that an admin's call is about; undefined if its input is too faulty to say. */
export function swarmNamedBy({ charter, swarm }: Record<string, unknown>): string | undefined {
  if (typeof charter === 'string') return readCharter(charter).charter?.settings.swarm;
  return typeof swarm === 'string' ? swarm : undefined;
}

/** The swarms that this process writes. It loads them, keeps their timers going, and loads again any that fails. */
export class Host {
  private readonly options: HostOptions;
  /** By normalized name. An error stands for a swarm that exists and cannot be served just now. */
  private readonly entries = new Map<string, Swarm | CallError>();
  private readonly listeners = new Set<SavedListener>();
  private readonly stopping = new AbortController();
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);
  private hurrying = false;

  constructor(options: HostOptions) {
    this.options = options;
  }

  /** Whether every swarm can be served. */
  get ready(): boolean {
    return !this.stopping.signal.aborted && this.swarms().length === this.entries.size;
  }

  /** The swarms that are being served. */
  swarms(): Swarm[] {
    return [...this.entries.values()].filter((entry) => entry instanceof Swarm);
  }

  /** The names of all swarms whose logs are on disk. */
  names(): string[] {
    return this.options.history.log.swarms();
  }

  /** Undefined if there is no such swarm. Throws a retryable error if there is, and it cannot be served. */
  swarm(name: string): Swarm | undefined {
    const entry = this.entries.get(name) ?? this.entries.get(normalizeName(name));
    if (entry instanceof Error) throw entry;
    return entry;
  }

  /** Calls a listener with each batch of events once it is on disk. Returns the way to stop. */
  onSaved(listener: SavedListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Loads a swarm from its log and takes over as its writer, unless `check` throws because that is no longer wanted. */
  async open(name: string, check = (): void => this.stopping.signal.throwIfAborted()): Promise<void> {
    const aggregate = await LiveAggregate.load(name, this.options.history);
    check();
    // A swarm whose first append failed has no log, and so does not exist.
    if (aggregate.head.position === 0) {
      this.entries.delete(normalizeName(name));
      return;
    }
    const swarm = this.writerFor(aggregate);
    await swarm.saved();
    check();
    this.entries.set(normalizeName(name), swarm);
  }

  /** Runs an admin's call. Where its swarm does not exist, the call is judged on an empty one, which it may create. */
  callAsAdmin(name: CommandName, input: Record<string, unknown>): { swarm: Swarm; answer: Answer } {
    const named = swarmNamedBy(input) ?? '';
    const swarm = this.swarm(named) ?? this.writerFor(new LiveAggregate(named, this.options.history));
    const answer = swarm.call(null, name, input) as Answer;
    if (swarm.state.meta.position > 0) this.entries.set(normalizeName(named), swarm);
    return { swarm, answer };
  }

  /** Refuses new calls, lets the log take what is pending, and leaves snapshots for a quick start. */
  async close(): Promise<void> {
    clearInterval(this.ticker);
    this.stopping.abort();
    const why = unavailable('The server is stopping.');
    const close = async (swarm: Swarm): Promise<void> => {
      await swarm.drain(why);
      await this.options.history.snapshot(swarm.name).catch((error) => this.options.onError(error, swarm.name));
    };
    await Promise.all(this.swarms().map(close));
  }

  private writerFor(aggregate: LiveAggregate): Swarm {
    const { store, wall = Date.now } = this.options;
    return new Swarm(aggregate, store, wall, {
      saved: (swarm, events) => {
        for (const listener of this.listeners) listener(swarm, events);
      },
      failed: (swarm, error) => {
        if (this.entries.get(normalizeName(swarm.name)) === swarm) this.reopen(swarm.name, error);
      },
    });
  }

  /** Stops hosting a swarm, and returns it for the caller to close. */
  protected remove(name: string): Swarm | undefined {
    const entry = this.entries.get(normalizeName(name));
    this.entries.delete(normalizeName(name));
    return entry instanceof Swarm ? entry : undefined;
  }

  protected reopen(name: string, why: CallError): void {
    const { onError } = this.options;
    const { signal } = this.stopping;
    this.entries.set(normalizeName(name), why);
    onError(why.cause ?? why, name);
    const attempt = () =>
      this.open(name).catch((error) => {
        throw error instanceof UnreadableLogError ? new AbortError(error) : error;
      });
    const retrying = { retries: Number.POSITIVE_INFINITY, minTimeout: 100, maxTimeout: 2000, signal };
    pRetry(attempt, retrying).catch((error) => signal.aborted || onError(error, name));
  }

  private tick(): void {
    let more = false;
    for (const swarm of this.swarms()) {
      try {
        more = swarm.tick() || more;
      } catch (error) {
        this.options.onError(error, swarm.name);
      }
    }
    if (!more || this.hurrying) return;
    this.hurrying = true;
    setImmediate(() => {
      this.hurrying = false;
      this.tick();
    });
  }
}
