import { type Entry, type Head, LINK_LENGTH, type LogRecord, linkOf } from '../domain/record.ts';

/** A pack as it passes between threads. */
export interface Packed {
  buffer: ArrayBuffer;
  types: string[];
  /** Where each body ends. It starts one link's length after the end of the one before. */
  ends: number[];
}

const FIRST_BYTES = 16 * 1024;
const LARGEST_SPARE_BYTES = 8 * 1024 * 1024;
const MOST_SPARES = 3;

/** Buffers that have been used, which are quicker to fill again than new memory is. */
const spares: ArrayBuffer[] = [];

export function recycle(buffer: ArrayBuffer): void {
  if (buffer.byteLength <= LARGEST_SPARE_BYTES && spares.length < MOST_SPARES) spares.push(buffer);
}

/**
 * The entries of one append, as bytes. Each is made into bytes once, and is then handed to the writer's thread, hashed
 * and stored without being converted or joined to anything: there is room before it for the link that it follows.
 */
export class Pack {
  private readonly types: string[];
  private readonly ends: number[];
  private bytes: Buffer<ArrayBuffer>;

  constructor(packed?: Packed) {
    const buffer = packed?.buffer ?? spares.pop();
    this.bytes = buffer ? Buffer.from(buffer) : Buffer.allocUnsafeSlow(FIRST_BYTES);
    this.types = packed?.types ?? [];
    this.ends = packed?.ends ?? [];
  }

  static of(entries: readonly Entry[]): Pack {
    const pack = new Pack();
    for (const entry of entries) pack.add(entry);
    return pack;
  }

  get size(): number {
    return this.ends.length;
  }

  get byteLength(): number {
    return this.linkAt(this.size);
  }

  /** Whoever takes this owns the buffer, and the pack must not be used again. */
  get packed(): Packed {
    return { buffer: this.bytes.buffer, types: this.types, ends: this.ends };
  }

  add({ type, body }: Entry): void {
    const start = this.byteLength + LINK_LENGTH;
    const room = start + 3 * body.length;
    if (room > this.bytes.length) {
      const larger = Buffer.allocUnsafeSlow(Math.max(room, 2 * this.bytes.length));
      this.bytes.copy(larger, 0, 0, start);
      this.bytes = larger;
    }
    this.types.push(type);
    this.ends.push(start + this.bytes.write(body, start, room - start));
  }

  /** Each entry's type and the bytes of its body. */
  entries(): { type: string; body: Buffer }[] {
    return this.types.map((type, index) => ({
      type,
      body: this.bytes.subarray(this.linkAt(index) + LINK_LENGTH, this.ends[index]),
    }));
  }

  /** The links that its entries make at the end of a log. */
  chain(head: Head): string[] {
    let link = head.hash;
    return this.ends.map((end, index) => {
      const start = this.linkAt(index);
      this.bytes.write(link, start, 'latin1');
      link = linkOf(this.bytes.subarray(start, end));
      return link;
    });
  }

  /** The records that its entries make at the end of a log. */
  records(head: Head): LogRecord[] {
    const hashes = this.chain(head);
    return this.entries().map(({ type, body }, index) => ({
      position: head.position + 1 + index,
      type,
      body: body.toString(),
      hash: hashes[index] as string,
    }));
  }

  private linkAt(index: number): number {
    return index === 0 ? 0 : (this.ends[index - 1] as number);
  }
}
