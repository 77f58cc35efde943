import type { LogRecord } from '../domain/record.ts';
import type { View } from '../history/view.ts';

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

export interface ExportChunk {
  text: string;
  position: number;
  hasNextPage: boolean;
}

/** Making a chunk of this length keeps the server from other work for a few milliseconds. */
const CHUNK_CHARACTERS = 1024 * 1024;

/** The next lines of a log's export. Voided events are among them, since the chain runs through those too. */
export async function exportChunk(view: View, after: number, last: number | null | undefined): Promise<ExportChunk> {
  view.requireReadsAll('An export');
  const { history, name } = view.aggregate;
  let position = await view.checked('after', after);
  const through = await view.checked('through', last);
  let text = '';
  for (const batch of history.log.batches(name, after, through)) {
    text += batch.map(lineOf).join('');
    position += batch.length;
    if (text.length >= CHUNK_CHARACTERS) break;
  }
  return { text, position, hasNextPage: position < through };
}
