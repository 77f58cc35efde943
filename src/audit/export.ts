import type { LogRecord } from '../domain/record.ts';

/** A line of an export is an event's stored JSON, byte for byte, with its hash put in as the last member. */

const BEFORE_HASH = ',"hash":"';
const AFTER_HASH = '"}';
const HASH_LENGTH = 64;
const ENDING_LENGTH = BEFORE_HASH.length + HASH_LENGTH + AFTER_HASH.length;

export const lineOf = ({ body, hash }: LogRecord): string => `${body.slice(0, -1)}${BEFORE_HASH}${hash}${AFTER_HASH}\n`;

/** What was hashed, and the hash that the line claims; undefined if it does not end as a line of an export does. */
export function splitLine(line: string): Pick<LogRecord, 'body' | 'hash'> | undefined {
  const end = line.length - ENDING_LENGTH;
  if (end < 1 || !line.startsWith(BEFORE_HASH, end) || !line.endsWith(AFTER_HASH)) return undefined;
  return { body: `${line.slice(0, end)}}`, hash: line.slice(end + BEFORE_HASH.length, -AFTER_HASH.length) };
}
