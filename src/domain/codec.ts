import { type Event, FORMAT_VERSION, isEventType } from './events/index.ts';
import type { Entry, LogRecord } from './record.ts';

/** An event that has its place in the log. It gets its link of the hash chain as it is written. */
export type LoggedEvent = Event & { hash?: string };
export type StoredEvent = Event & { hash: string };

/** The log holds something that this version cannot read. Trying again will not help. */
export class UnreadableLogError extends Error {
  override name = 'UnreadableLogError';
}

export const encode = (event: Event): Entry => ({ type: event.type, body: JSON.stringify(event) });

/** Reads a stored record. This is the one place where an event of an older format would be brought up to date. */
export function decode({ position, body, hash }: LogRecord): StoredEvent {
  let event: StoredEvent;
  try {
    event = JSON.parse(body);
  } catch {
    throw new UnreadableLogError(`The event at position ${position} is damaged: it is not JSON.`);
  }
  if (event.v !== FORMAT_VERSION || !isEventType(event.type)) {
    throw new UnreadableLogError(
      `The event at position ${position} is a ${event.type} of format ${event.v}, which this version of Warroom (format ${FORMAT_VERSION}) does not know. Run the version that wrote it, or a later one.`,
    );
  }
  event.hash = hash;
  return event;
}

/** Passes on a log's events in whole commands only, and drops a tail that the next writer voided. */
export class CommandAssembler {
  private unfinished: StoredEvent[] = [];

  /** The first position of a command whose end has not come. */
  get unfinishedFrom(): number | null {
    return this.unfinished[0]?.position ?? null;
  }

  /** The events of all the commands that these records complete. */
  add(records: Iterable<LogRecord>): StoredEvent[] {
    const whole: StoredEvent[] = [];
    for (const record of records) {
      const event = decode(record);
      if (event.type === 'WriterStarted') this.unfinished.length = 0;
      this.unfinished.push(event);
      if (!event.end) continue;
      for (const each of this.unfinished) whole.push(each);
      this.unfinished.length = 0;
    }
    return whole;
  }
}
