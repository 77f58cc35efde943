import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { hashOf } from '../../projections/hash.ts';
import { TextMaps } from '../../projections/text-map.ts';

vi.mock('../../projections/hash.ts', { spy: true });

const step = fc.record({ key: fc.nat(80).map((number) => 'k'.repeat(number)), sets: fc.boolean(), which: fc.nat(1) });

function expectLikeMap() {
  const property = fc.property(fc.array(step, { maxLength: 600, size: 'max' }), (steps) => {
    const shared = new TextMaps();
    const pairs = [1, 2].map((column) => [shared.map(column), new Map()]);
    for (const [value, { key, sets, which }] of steps.entries()) {
      for (const [ours, map] of pairs) expect(ours.get(key)).toBe(map.get(key));
      for (const each of pairs[which]) sets ? each.set(key, value) : each.delete(key);
    }
    const [[first, ordered], [second, unordered]] = pairs;
    const contents = (map) => [map.size, ...map.keys(), ...map.values()];
    expect(contents(first)).toEqual(contents(ordered));
    expect(contents(second).sort()).toEqual(contents(unordered).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
}

test('each holds what a Map would, and the first in the same order', expectLikeMap);

test('they do so when many keys have one hash', ({ onTestFinished }) => {
  onTestFinished(() => hashOf.mockRestore());
  hashOf.mockImplementation((key) => key.length % 3);
  expectLikeMap();
});

test('they let go of the room of keys that come and go', () => {
  const shared = new TextMaps();
  const map = shared.map(2);
  const keys = Array.from({ length: 5000 }, (_, index) => `task-${index}`);
  for (const key of keys) map.set(key, 1);
  for (const key of keys) map.delete(key);
  expect(shared.slots.length + shared.entries.length).toBeLessThan(200);
  for (const key of [...keys, ...keys.map(() => 'the same')]) {
    map.set(key, 1);
    map.delete(key);
  }
  expect(shared.slots.length + shared.entries.length).toBeLessThan(200);
});
