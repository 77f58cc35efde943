import { crc32 } from 'node:zlib';
import type { Contact } from '../work/contact.ts';

/**
 * What the repeat rule compares: a checksum of the text, whatever its spacing, and of its tasks. That is enough to tell
 * apart a few texts of one sender. Null where the loop rules do not apply.
 */
export function fingerprintOf({ from, to, taskIds, text }: Contact): string | null {
  if (from.human || to.human) return null;
  // A single space is left alone, so that ordinary prose has few matches.
  const spaced = text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
  return crc32(`${spaced}\n${taskIds.toSorted().join('\t')}`)
    .toString(16)
    .padStart(8, '0');
}
