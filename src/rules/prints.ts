import { crc32 } from 'node:zlib';
import type { Approach } from './approaches.ts';

/** What the repeat rule compares. A few of one sender's texts need no more than a checksum. */

const SPACE = 0x20;
/** For each byte of UTF-8: 1 if it is white space. */
const IS_SPACE = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte < 0x80 && /\s/.test(String.fromCharCode(byte))),
);
const SPACE_BEYOND_ASCII = /[^\S\t-\r ]/g;

/** Kept between calls, and as large as the longest text yet. */
let scratch = Buffer.allocUnsafeSlow(0);
let view = new DataView(scratch.buffer);

/** Whether four bytes are free of control characters, and of a space that follows another. It tests all four at once. */
function isPlain(four: number, afterSpace: number): boolean {
  const controls = (four - 0x20202020) & ~four;
  const blanks = four ^ 0x20202020;
  const spaces = ~(((blanks & 0x7f7f7f7f) + 0x7f7f7f7f) | blanks);
  return ((controls | (spaces & ((spaces << 8) | (afterSpace << 7)))) & 0x80808080) === 0;
}

/**
 * Makes each run of white space in the first bytes one space, drops those at the ends, and gives the new length. This
 * reads every text that agents send each other, and is four times as quick as a regular expression.
 */
function squeeze(bytes: DataView, length: number): number {
  let kept = 0;
  let afterSpace = 1;
  for (let index = 0; index < length; ) {
    const four = index + 4 <= length ? bytes.getInt32(index, true) : 0;
    if (isPlain(four, afterSpace)) {
      bytes.setInt32(kept, four, true);
      afterSpace = IS_SPACE[four >>> 24] as number;
      kept += 4;
      index += 4;
      continue;
    }
    for (const end = Math.min(length, index + 4); index < end; index++) {
      const byte = bytes.getUint8(index);
      const isSpace = IS_SPACE[byte] as number;
      bytes.setUint8(kept, isSpace ? SPACE : byte);
      kept += 1 - (isSpace & afterSpace);
      afterSpace = isSpace;
    }
  }
  return Math.max(0, kept - afterSpace);
}

/** The CRC-32 of the text, whatever its spacing, and of its tasks. Null where the loop rules do not apply. */
export function printOf({ from, to, taskIds, text }: Approach): string | null {
  if (from.human || to.human) return null;
  const tasks = `\n${(taskIds.length > 1 ? taskIds.toSorted() : taskIds).join('\t')}`;
  const room = 3 * (text.length + tasks.length);
  if (scratch.length < room) {
    scratch = Buffer.allocUnsafeSlow(2 * room);
    view = new DataView(scratch.buffer);
  }
  let length = scratch.write(text);
  if (length > text.length) length = scratch.write(text.replace(SPACE_BEYOND_ASCII, ' '));
  length = squeeze(view, length);
  length += scratch.write(tasks, length);
  scratch.writeUInt32BE(crc32(scratch.subarray(0, length)));
  return scratch.toString('hex', 0, 4);
}
