import { setTimeout as sleep } from 'node:timers/promises';
import type { LoggedEvent } from '../domain/codec.ts';
import { type CallError, unavailable } from '../domain/errors.ts';
import type { Event } from '../domain/events/index.ts';
import type { Aggregate } from '../history/aggregate.ts';
import { Pack } from '../stores/pack.ts';
import type { Appender } from '../stores/store.ts';

/** The events that share one append, and the promise that all who could have seen them wait on. */
class Batch {
  readonly pack = new Pack();
  /** It goes as soon as it can. Until then it lingers, for more to join it. */
  isDue = false;
  resolve!: () => void;
  reject!: (error: Error) => void;
  readonly saved = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));

  constructor() {
    // A batch of the engine's own events has nobody waiting.
    this.saved.catch(() => {});
  }
}

/** With this many events gathered and the disk idle, they go at once, so that it syncs while the other calls are read. */
const EARLY_FLUSH = 16;

/** One turn of the event loop can read thousands of calls. With this many waiting, the disk is not left idle until its end. */
const POLL_AFTER = 64;

export interface CommitListener {
  /** These events are on disk. */
  saved(events: LoggedEvent[]): void;
  /** The state is now ahead of the log, and must be thrown away. */
  failed(error: CallError): void;
}

/** Group commit: one append is in flight, and all that arrives meanwhile shares the next. */
export class Committer {
  /** Since when the append in flight has been. */
  busySince: number | undefined;
  private readonly aggregate: Aggregate;
  private readonly store: Appender;
  private readonly listener: CommitListener;
  private gathering: Batch | undefined;
  private inFlight: Batch | undefined;
  private failure: CallError | undefined;

  constructor(aggregate: Aggregate, store: Appender, listener: CommitListener) {
    this.aggregate = aggregate;
    this.store = store;
    this.listener = listener;
  }

  /** Queues one whole command's events. Those that may linger wait for others, or for `hasten`. */
  add(events: Event[], mayLinger: boolean): void {
    this.gathering ??= new Batch();
    for (const event of events) {
      // In this order, an event that cannot be packed leaves the state ahead of `unsaved`, and the swarm is loaded again.
      this.gathering.pack.addEvent(event);
      this.aggregate.unsaved.push(event);
    }
    const gathered = this.gathering.pack.size;
    if (!mayLinger || gathered >= EARLY_FLUSH) this.hasten();
    if (!this.inFlight && gathered >= EARLY_FLUSH) this.flush();
    else if (gathered >= POLL_AFTER && gathered % EARLY_FLUSH < events.length) this.store.poll?.();
  }

  /** Lets nothing linger that has been added. */
  hasten(): void {
    if (!this.gathering || this.gathering.isDue) return;
    this.gathering.isDue = true;
    this.flushSoon();
  }

  /** Settles once all that has been added is on disk; undefined if it already is. */
  saved(): Promise<void> | undefined {
    return this.failure ? Promise.reject(this.failure) : (this.gathering ?? this.inFlight)?.saved;
  }

  /** Fails all who wait, and writes nothing more. */
  abort(error: CallError): void {
    this.failure ??= error;
    this.inFlight?.reject(error);
    this.gathering?.reject(error);
  }

  /** It waits for the end of this turn of the event loop, so that all the calls that it reads are in the batch. */
  private flushSoon(): void {
    if (this.gathering?.isDue && !this.inFlight) setImmediate(() => this.flush());
  }

  private async flush(): Promise<void> {
    const batch = this.gathering;
    if (!batch?.isDue || this.inFlight || this.failure) return;
    [this.inFlight, this.gathering, this.busySince] = [batch, undefined, performance.now()];
    const { aggregate } = this;
    const bulk = { events: batch.pack.size, characters: batch.pack.characters };
    const pauseMs = aggregate.history.pauseMs(aggregate.name, bulk);
    if (pauseMs > 0) await sleep(pauseMs);
    if (this.failure) return;
    let hashes: string[];
    try {
      hashes = await this.store.extend(aggregate.name, aggregate.head, batch.pack);
    } catch (error) {
      if (!this.failure)
        this.listener.failed(unavailable(`The log could not be written: ${(error as Error).message}.`, error));
      return;
    }
    if (this.failure) return;
    [this.inFlight, this.busySince] = [undefined, undefined];
    const events = aggregate.unsaved.splice(0, hashes.length);
    for (const [index, event] of events.entries()) event.hash = hashes[index];
    aggregate.head = { position: aggregate.head.position + events.length, hash: hashes.at(-1) as string };
    this.flushSoon();
    batch.resolve();
    aggregate.history.notify(aggregate.name, bulk);
    this.listener.saved(events);
  }
}
