import type { RecordedEvent } from '@eventstore/db-client';
import { EMPTY_HEAD, type Head, type LogRecord } from '../../domain/record.ts';
import type { Register } from '../register.ts';
import type { SharedStore } from '../store.ts';
import { StoreError } from '../store.ts';
import type { Database, NewEvent } from './database.ts';
import { StreamRegister } from './register.ts';

/** Under the 1 MiB that servers before 25.1 allow in one append. A larger record goes alone. */
const APPEND_BYTES_MAX = 900_000;
/** More than the type and metadata of any one event. */
const EVENT_OVERHEAD_BYTES = 256;
const READ_EVENTS_MAX = 2000;
const READ_BYTES_MAX = 4 * 1024 * 1024;

/**
 * Logs in EventStoreDB. A swarm is the stream `warroom-NAME`, in which revision n holds position n + 1: its type, its
 * body as JSON data, and its hash as metadata. The stream `warroom.swarms` lists them.
 */
export class EventStoreDbStore implements SharedStore {
  readonly database: Database;
  readonly #list: string;
  /** Listed swarms that are known to have a log. Logs are never deleted, so each is checked once. */
  readonly #started = new Set<string>();

  constructor(database: Database) {
    this.database = database;
    this.#list = `${database.namespace}.swarms`;
  }

  get hosts(): string {
    return this.database.hosts;
  }

  get description(): string {
    return `EventStoreDB at ${this.hosts}`;
  }

  register<Value extends object>(name: string, type: string): Register<Value> {
    return new StreamRegister(this.database, name, type);
  }

  async swarms(): Promise<string[]> {
    const entries = await this.database.read(this.#list, 0, Number.MAX_SAFE_INTEGER);
    const listed = [...new Set(entries.map(({ data }) => (data as { swarm: string }).swarm))];
    for (const swarm of listed) {
      if (!this.#started.has(swarm) && (await this.database.last(this.#stream(swarm)))) this.#started.add(swarm);
    }
    return listed.filter((swarm) => this.#started.has(swarm)).sort();
  }

  async head(swarm: string): Promise<Head> {
    const event = await this.database.last(this.#stream(swarm));
    return event ? headOf(event) : EMPTY_HEAD;
  }

  async *read(swarm: string, after: number): AsyncIterable<LogRecord[]> {
    const stream = this.#stream(swarm);
    for (let position = after; ; ) {
      const bodies = new Map<RecordedEvent, string>();
      const sizeOf = (event: RecordedEvent) => {
        // The client parses JSON data. A body came from `JSON.stringify`, so this gives back the bytes that were hashed.
        const body = JSON.stringify(event.data);
        bodies.set(event, body);
        return body.length;
      };
      const events = await this.database.read(stream, position, READ_EVENTS_MAX, { max: READ_BYTES_MAX, sizeOf });
      if (events.length === 0) return;
      yield events.map((event) => {
        const head = headOf(event);
        position += 1;
        if (head.position !== position) {
          throw new StoreError(
            `The stream ${stream} has no event at revision ${position - 1}. ` +
              'A log must be kept whole: remove any $maxCount, $maxAge or $tb from its metadata.',
          );
        }
        return { position, type: event.type, body: bodies.get(event) as string, hash: head.hash };
      });
    }
  }

  async append(swarm: string, records: readonly LogRecord[]): Promise<void> {
    // Listing comes first: a name without a log is passed over, but a log without a name would be lost.
    if (records[0]?.position === 1) {
      await this.database.append(this.#list, 'any', [{ type: 'SwarmListed', data: { swarm } }]);
    }
    for (const { first, events, bytes } of uploads(records)) {
      await this.database.append(this.#stream(swarm), first - 2, events, bytes);
    }
  }

  close(): Promise<void> {
    return this.database.close();
  }

  #stream(swarm: string): string {
    return `${this.database.namespace}-${swarm}`;
  }
}

function headOf(event: RecordedEvent): Head {
  const hash = (event.metadata as { hash?: unknown } | undefined)?.hash;
  if (typeof hash !== 'string') {
    throw new StoreError(`Revision ${event.revision} of the stream ${event.streamId} was not written by Warroom.`);
  }
  return { position: Number(event.revision) + 1, hash };
}

interface Upload {
  /** The first event's position. */
  first: number;
  events: NewEvent[];
  bytes: number;
}

function uploads(records: readonly LogRecord[]): Upload[] {
  const all: Upload[] = [];
  for (const { position, type, body, hash } of records) {
    const bytes = Buffer.byteLength(body) + EVENT_OVERHEAD_BYTES;
    let upload = all.at(-1);
    if (!upload || upload.bytes + bytes > APPEND_BYTES_MAX) {
      upload = { first: position, events: [], bytes: 0 };
      all.push(upload);
    }
    upload.events.push({ type, data: JSON.parse(body), metadata: { hash } });
    upload.bytes += bytes;
  }
  return all;
}
