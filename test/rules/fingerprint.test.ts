import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprintOf } from '../../src/rules/loops/fingerprint.ts';

const agent = { human: false };
const unit = fc.oneof(
  fc.constantFrom(...' \t\n\r\v\f\u00a0\u2003\u2028\u3000\ufeff\0\x01\x1f!\x7f\x85à€😀', '\ud800', '  '),
  fc.constantFrom('a', 'word', 'two words '),
);

test('a print is the CRC-32 of the text with its spacing evened out, and of its tasks in order', () => {
  const property = fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (text) => {
    const print = fingerprintOf({ from: agent, to: agent, taskIds: ['b', 'a'], text });
    expect(Number.parseInt(print, 16)).toBe(crc32(`${text.replace(/\s+/g, ' ').trim()}\na\tb`));
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
