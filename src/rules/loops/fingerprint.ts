import { crc32 } from 'node:zlib';
import type { Contact } from '../work/contact.ts';

/** What the repeat rule compares. A few of one sender's texts need no more than a checksum. */

const [LINE_FEED, SPACE] = [0x0a, 0x20];
/** For each byte of UTF-8: 1 if it is white space. */
const IS_SPACE = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte < 0x80 && /\s/.test(String.fromCharCode(byte))),
);
const SPACE_BEYOND_ASCII = /[^\S\t-\r ]/g;

/** Kept between calls, and as large as the longest text yet. */
let scratch = Buffer.allocUnsafeSlow(0);
let view = new DataView(scratch.buffer);

/**
 * Makes each run of white space in the first bytes one space, drops those at the ends, and gives the new length. This
 * reads every text that agents send each other. It takes four bytes at a step where they need no more than a line feed
 * made a space, and is then several times as quick as a regular expression.
 */
function squeeze(bytes: DataView, length: number): number {
  let kept = 0;
  let afterSpace = 1;
  for (let index = 0; index < length; ) {
    for (; index + 4 <= length; index += 4, kept += 4) {
      const four = bytes.getInt32(index, true);
      // Each of these has a 1 for every byte that is at most a space, and below one.
      const blanks = (~(((four & 0x7f7f7f7f) + 0x5f5f5f5f) | four) & 0x80808080) >>> 7;
      const controls = blanks & ~(four >>> 5);
      const evened = four ^ Math.imul(controls, LINE_FEED ^ SPACE);
      if (((evened & Math.imul(controls, 0x1f)) | (blanks & ((blanks << 8) | afterSpace))) !== 0) break;
      bytes.setInt32(kept, evened, true);
      afterSpace = blanks >>> 24;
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
export function fingerprintOf({ from, to, taskIds, text }: Contact): string | null {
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
