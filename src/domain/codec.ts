import { type Event, isEventType } from './events/index.ts';
import type { LogRecord } from './record.ts';
import { chainHash } from './record.ts';
import { FORMAT_VERSION, fillDefaults, isKnownFormat, upcast } from './upcasters.ts';

/** An event with its link of the hash chain. */
export type LoggedEvent = Event & { hash: string };

/** The log holds something that this version cannot read. Trying again will not help. */
export class UnreadableLogError extends Error {
  override name = 'UnreadableLogError';
}

/** The record that an event makes at the end of a log. */
export function encode(event: Event, previousHash: string): LogRecord {
  const body = JSON.stringify(event);
  return { position: event.position, type: event.type, body, hash: chainHash(previousHash, body) };
}

/** Reads a stored record, as an event of the current format. */
export function decode({ position, body, hash }: LogRecord): LoggedEvent {
  let stored: Event;
  try {
    stored = JSON.parse(body);
  } catch {
    throw new UnreadableLogError(`The event at position ${position} is damaged: it is not JSON.`);
  }
  const event = isKnownFormat(stored.v) ? upcast(stored) : undefined;
  if (!event || !isEventType(event.type)) {
    throw new UnreadableLogError(
      `The event at position ${position} is a ${stored.type} of format ${stored.v}, which this version of Warroom (format ${FORMAT_VERSION}) does not know. Run the version that wrote it, or a later one.`,
    );
  }
  fillDefaults(event);
  return Object.assign(event, { hash });
}

/** Passes on a log's events in whole commands only, and drops a tail that the next writer voided. */
export class CommandAssembler {
  private unfinished: LoggedEvent[] = [];

  /** The first position of a command whose end has not come. */
  get unfinishedFrom(): number | null {
    return this.unfinished[0]?.position ?? null;
  }

  /** The events of all the commands that these records complete. */
  add(records: Iterable<LogRecord>): LoggedEvent[] {
    const whole: LoggedEvent[] = [];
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
