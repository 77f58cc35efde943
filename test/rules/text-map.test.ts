import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { hashOf } from '../../projections/hash.ts';
import { TextMap } from '../../projections/text-map.ts';

vi.mock('../../projections/hash.ts', { spy: true });

const step = fc.record({ key: fc.nat(80).map((number) => 'k'.repeat(number)), sets: fc.boolean() });

function expectLikeMap() {
  const property = fc.property(fc.array(step, { maxLength: 600, size: 'max' }), (steps) => {
    const [ours, map] = [new TextMap(), new Map()];
    for (const [value, { key, sets }] of steps.entries()) {
      expect(ours.get(key)).toBe(map.get(key));
      for (const each of [ours, map]) sets ? each.set(key, value) : each.delete(key);
    }
    expect([ours.size, ...ours.keys(), ...ours.values()]).toEqual([map.size, ...map.keys(), ...map.values()]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
}

test('it holds what a Map would, in the same order', expectLikeMap);

test('it does so when many keys have one hash', ({ onTestFinished }) => {
  onTestFinished(() => hashOf.mockRestore());
  hashOf.mockImplementation((key) => key.length % 3);
  expectLikeMap();
});

test('it lets go of the room of keys that come and go', () => {
  const map = new TextMap();
  const keys = Array.from({ length: 5000 }, (_, index) => `task-${index}`);
  for (const key of keys) map.set(key, 1);
  for (const key of keys) map.delete(key);
  expect(map.slots.length + map.entries.length).toBeLessThan(200);
  for (const key of [...keys, ...keys.map(() => 'the same')]) {
    map.set(key, 1);
    map.delete(key);
  }
  expect(map.slots.length + map.entries.length).toBeLessThan(200);
});
