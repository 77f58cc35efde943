import { hash } from 'node:crypto';

/** One event as a store keeps it. `body` is the event's JSON, byte for byte as it was hashed. */
export interface LogRecord {
  /** Its place in its swarm's log, from 1, with no gaps. */
  position: number;
  type: string;
  body: string;
  hash: string;
}

/** The end of a log. */
export type Head = Pick<LogRecord, 'position' | 'hash'>;

export const EMPTY_HEAD: Head = { position: 0, hash: '0'.repeat(64) };

/** The next link of the chain: SHA-256, in hex, of the previous link's hex digits followed by the body. */
export const chainHash = (previous: string, body: string): string => hash('sha256', previous + body);
