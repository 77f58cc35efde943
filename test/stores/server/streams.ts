import { EventEmitter } from 'node:events';

export interface ProposedEvent {
  id: string;
  type: string;
  contentType: string;
  data: Uint8Array;
  metadata: Uint8Array;
}

export interface StoredEvent extends ProposedEvent {
  stream: string;
  revision: number;
  logPosition: number;
  createdMs: number;
}

/** A revision; -1 for a stream that must not exist. */
export type Expected = number | 'any' | 'exists';

/** The test server's data, and the rules by which the real server accepts an append. Emits a stream's name as it grows. */
export class Streams extends EventEmitter {
  readonly tombstoned = new Set<string>();
  readonly #events = new Map<string, StoredEvent[]>();
  #logPosition = 0;

  constructor() {
    super();
    this.setMaxListeners(0);
  }

  names(): string[] {
    return [...this.#events.keys()];
  }

  /** Every event ever written, hidden ones too. Its index is its revision. */
  all(stream: string): StoredEvent[] {
    return this.#events.get(stream) ?? [];
  }

  /** The oldest revision that `$maxCount` leaves in sight. */
  firstVisible(stream: string): number {
    const metadata = this.all(`$$${stream}`).at(-1);
    const maxCount = metadata && JSON.parse(Buffer.from(metadata.data).toString()).$maxCount;
    return maxCount ? Math.max(0, this.all(stream).length - maxCount) : 0;
  }

  /** Checks and writes in one step. `revision` is the batch's last if it is accepted, and otherwise the stream's. */
  commit(stream: string, expected: Expected, events: ProposedEvent[]): { accepted: boolean; revision: number } {
    const stored = this.all(stream);
    const last = stored.length - 1;
    if (expected === 'exists' && last === -1) return { accepted: false, revision: last };
    if (typeof expected === 'number' && expected !== last) {
      const isRepeat = expected < last && events.every(({ id }, index) => stored[expected + 1 + index]?.id === id);
      return { accepted: isRepeat, revision: isRepeat ? expected + events.length : last };
    }
    for (const event of events) {
      this.#logPosition += 1;
      stored.push({ ...event, stream, revision: stored.length, logPosition: this.#logPosition, createdMs: Date.now() });
    }
    if (events.length > 0) {
      this.#events.set(stream, stored);
      this.emit(stream);
    }
    return { accepted: true, revision: stored.length - 1 };
  }
}
