import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Threads } from '../../projections/threads.ts';

const WINDOW = 20;
// Some of these differ only in their high bits.
const mark = fc.tuple(fc.nat(3), fc.nat(8)).map(([high, low]) => high * 2 ** 32 + low);
const message = fc.record({ mark, gap: fc.nat(3), sweeps: fc.boolean(), restarts: fc.boolean() });

test("a thread's recent messages are all found, through sweeps and snapshots", () => {
  const property = fc.property(fc.array(message, { maxLength: 200, size: 'max' }), (messages) => {
    let threads = new Threads();
    const all = [];
    let at = 0;
    for (const [position, { mark, gap, sweeps, restarts }] of messages.entries()) {
      at += gap;
      threads.add(mark, at, position);
      all.push({ mark, said: { at, position } });
      if (sweeps) threads.forgetThrough(at - WINDOW);
      if (sweeps && restarts) {
        const saved = structuredClone(threads.save());
        threads = new Threads();
        threads.load(saved);
      }
      const expected = all.filter((each) => each.mark === mark && each.said.at > at - WINDOW);
      expect(threads.after(mark, at - WINDOW)).toEqual(expected.map(({ said }) => said));
    }
    threads.forgetThrough(at);
    expect(threads.save().marks).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
