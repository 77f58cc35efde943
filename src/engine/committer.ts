import { setTimeout as sleep } from 'node:timers/promises';
import type { LoggedEvent } from '../domain/codec.ts';
import { encode } from '../domain/codec.ts';
import type { CallError } from '../domain/errors.ts';
import { unavailable } from '../domain/errors.ts';
import type { Event } from '../domain/events/index.ts';
import type { LogRecord } from '../domain/record.ts';
import type { Appender } from '../stores/store.ts';
import type { LiveAggregate } from './live-aggregate.ts';

/** The records that share one append, and the promise that all who could have seen them wait on. */
class Batch {
  readonly records: LogRecord[] = [];
  resolve!: () => void;
  reject!: (error: Error) => void;
  readonly saved = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));

  constructor() {
    // A batch of the engine's own events has nobody waiting.
    this.saved.catch(() => {});
  }
}

export interface CommitListener {
  /** These events are on disk. */
  saved(events: LoggedEvent[]): void;
  /** The state is now ahead of the log, and must be thrown away. */
  failed(error: CallError): void;
}

/** Group commit: one append is in flight, and all that arrives meanwhile shares the next. */
export class Committer {
  /** When the append in flight began. */
  busySince: number | undefined;
  private readonly aggregate: LiveAggregate;
  private readonly store: Appender;
  private readonly listener: CommitListener;
  private gathering: Batch | undefined;
  private inFlight: Batch | undefined;
  private failure: CallError | undefined;

  constructor(aggregate: LiveAggregate, store: Appender, listener: CommitListener) {
    this.aggregate = aggregate;
    this.store = store;
    this.listener = listener;
  }

  /** Queues one whole command's events. */
  add(events: Event[]): void {
    const { unsaved, head } = this.aggregate;
    if (!this.gathering) {
      this.gathering = new Batch();
      this.flushSoon();
    }
    for (const event of events) {
      // If this throws, the state is ahead of `unsaved`, and the swarm is loaded again.
      const record = encode(event, (unsaved.at(-1) ?? head).hash);
      this.gathering.records.push(record);
      unsaved.push(Object.assign(event, { hash: record.hash }));
    }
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
    if (this.gathering && !this.inFlight) setImmediate(() => this.flush());
  }

  private async flush(): Promise<void> {
    const batch = this.gathering;
    if (!batch || this.inFlight || this.failure) return;
    [this.inFlight, this.gathering, this.busySince] = [batch, undefined, performance.now()];
    const { records } = batch;
    const { name, history, unsaved } = this.aggregate;
    const size = { events: records.length, characters: records.reduce((sum, { body }) => sum + body.length, 0) };
    const pauseMs = history.pauseMs(name, size);
    if (pauseMs > 0) await sleep(pauseMs);
    if (this.failure) return;
    try {
      await this.store.append(name, records);
    } catch (error) {
      if (!this.failure)
        this.listener.failed(unavailable(`The log could not be written: ${(error as Error).message}.`, error));
      return;
    }
    if (this.failure) return;
    [this.inFlight, this.busySince] = [undefined, undefined];
    const events = unsaved.splice(0, records.length);
    this.aggregate.head = records.at(-1) as LogRecord;
    this.flushSoon();
    batch.resolve();
    history.notify(name, size);
    this.listener.saved(events);
  }
}
