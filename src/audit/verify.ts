import { chainHash, EMPTY_HEAD, type Head } from '../domain/record.ts';
import { splitLine } from './export.ts';
import type { Line } from './lines.ts';

export interface Verdict {
  /** The last event that is sound, with the hash that was worked out for it. */
  head: Head;
  /** Where the chain has the hash that was kept elsewhere, if one was given. */
  keptAt: number | null;
  /** `line` is null where the fault is in what is missing. */
  fault: { position: number; line: number | null; message: string } | null;
}

function positionIn(text: string): unknown {
  try {
    return JSON.parse(text)?.position;
  } catch {
    return undefined;
  }
}

/** Why a line cannot be the event after `head`; undefined if it is. */
function faultIn(text: string, record: ReturnType<typeof splitLine>, head: Head): string | undefined {
  const found = positionIn(text);
  if (typeof found !== 'number') return 'The line is not a whole event: it was edited or cut short.';
  if (found !== head.position + 1)
    return `The line has position ${found} in its place: events were removed, added or reordered.`;
  if (!record) return 'The line does not end with its hash: it was edited or reformatted.';
  if (chainHash(head.hash, record.body) !== record.hash)
    return 'The event does not match its hash: it was edited, or the one before it was replaced.';
  return undefined;
}

/** Works out an export's hash chain from its content. `kept` is a head from elsewhere, which it must pass through. */
export async function verify(lines: AsyncIterable<Line[]>, kept?: string): Promise<Verdict> {
  let head = EMPTY_HEAD;
  let keptAt: number | null = null;
  const failing = (line: number | null, message: string): Verdict => ({
    head,
    keptAt,
    fault: { position: head.position + 1, line, message },
  });
  for await (const batch of lines) {
    for (const { number, text } of batch) {
      const record = splitLine(text);
      const fault = faultIn(text, record, head);
      if (fault || !record) return failing(number, fault ?? '');
      head = { position: head.position + 1, hash: record.hash };
      if (head.hash === kept) keptAt = head.position;
    }
  }
  if (head.position === 0) return failing(null, 'The file has no events.');
  if (kept !== undefined && keptAt === null) {
    const message = `The file ends at position ${head.position} without reaching the given head: it was cut short, or its hashes were made anew after an edit, or it is another swarm's.`;
    return failing(null, message);
  }
  return { head, keptAt, fault: null };
}
