import { randomBytes } from 'node:crypto';
import { encode } from '../domain/codec.ts';
import type { Event } from '../domain/events/index.ts';
import { type Entry, type Head, LINK_LENGTH, type LogRecord, linkOf } from '../domain/record.ts';

/** A pack as it passes between threads. */
export interface Packed {
  types: string[];
  /** Each has `hole` in the place of each of its long texts. */
  bodies: string[];
  texts: string[];
  hole: string;
}

/** No caller can put this in a body, since it is never stored or shown. Its first character is rare, and so quick to find. */
const HOLE = `~${randomBytes(16).toString('base64url')}`;
/** A shorter text takes longer to set aside than to quote. */
const LONG_TEXT = 200;

const scratch = Buffer.allocUnsafeSlow(1024 * 1024);
const bytesOf = (text: string): Buffer =>
  3 * text.length > scratch.length ? Buffer.from(text) : scratch.subarray(0, scratch.write(text));

/**
 * The entries of one append. Most of the work of making an event's JSON is in quoting its long texts, so that is left
 * to whoever reads the pack: with SQLite, the writer's thread.
 */
export class Pack {
  readonly packed: Packed;
  /** About the length of its bodies. */
  characters = 0;

  constructor(packed: Packed = { types: [], bodies: [], texts: [], hole: HOLE }) {
    this.packed = packed;
  }

  static of(entries: readonly Entry[]): Pack {
    const pack = new Pack();
    for (const entry of entries) pack.add(entry);
    return pack;
  }

  get size(): number {
    return this.packed.types.length;
  }

  add({ type, body }: Entry): void {
    this.packed.types.push(type);
    this.packed.bodies.push(body);
    this.characters += body.length;
  }

  /** Has the effect of adding `encode(event)`. */
  addEvent(event: Event): void {
    const data = event.data as Record<string, unknown>;
    let holed: typeof data | undefined;
    for (const name in data) {
      const text = data[name];
      if (typeof text !== 'string' || text.length < LONG_TEXT) continue;
      holed ??= { ...data };
      holed[name] = this.packed.hole;
      this.packed.texts.push(text);
      this.characters += text.length;
    }
    this.add(encode(holed ? ({ ...event, data: holed } as Event) : event));
  }

  /**
   * The records that its entries make at the end of a log, each with the bytes of its body, which are good until the
   * next. Hashes that are given are not made again.
   */
  *chain({ position, hash }: Head, hashes?: readonly string[]): Generator<{ record: LogRecord; bytes: Buffer }> {
    const { types, bodies, texts, hole } = this.packed;
    let filled = 0;
    const fill = (): string => JSON.stringify(texts[filled++]).slice(1, -1);
    for (const [index, type] of types.entries()) {
      const body = (bodies[index] as string).replaceAll(hole, fill);
      const bytes = bytesOf(hash + body);
      hash = hashes?.[index] ?? linkOf(bytes);
      yield { record: { position: ++position, type, body, hash }, bytes: bytes.subarray(LINK_LENGTH) };
    }
  }

  records(head: Head): LogRecord[] {
    return Array.from(this.chain(head), ({ record }) => record);
  }
}
