import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lineup } from '../../projections/lineup.ts';

const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ add: fc.integer({ min: -2, max: 6 }) }) },
  { weight: 4, arbitrary: fc.record({ remove: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ from: fc.nat(200) }) },
);

test('a lineup agrees with a sorted list, through ties, rows out of order and any deletions', () => {
  const property = fc.property(fc.array(step, { maxLength: 400, size: 'max' }), (steps) => {
    const lineup = new Lineup();
    const list = [];
    let place = 0;
    for (const [id, { add, remove, from }] of steps.entries()) {
      if (add !== undefined) {
        place += add;
        const row = { id, place };
        lineup.add(row.place, row);
        list.push(row);
        list.sort((a, b) => a.place - b.place);
      } else if (from !== undefined) {
        expect([...lineup.from(from)]).toEqual(list.filter((row) => row.place >= from));
        expect([...lineup.backFrom(from)]).toEqual(list.filter((row) => row.place <= from).reverse());
        expect(lineup.first).toBe(list[0]);
      } else if (list.length > 0) {
        const [row] = list.splice(remove % list.length, 1);
        expect([lineup.delete(row.place, row), lineup.delete(row.place, row)]).toEqual([true, false]);
      }
    }
    expect([lineup.size, ...lineup.from(Number.NEGATIVE_INFINITY)]).toEqual([list.length, ...list]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a lineup that is emptied lets go of its room', () => {
  const lineup = new Lineup();
  const rows = Array.from({ length: 5000 }, (_, place) => ({ place }));
  for (const row of rows) lineup.add(row.place, row);
  for (const row of rows) lineup.delete(row.place, row);
  expect(lineup.slots.length).toBeLessThan(50);
});

test('the gaps that the oldest rows leave are not walked again', () => {
  const lineup = new Lineup();
  const rows = Array.from({ length: 1000 }, (_, place) => ({ place }));
  for (const row of rows) lineup.add(row.place, row);
  for (const row of rows.slice(0, 400)) lineup.delete(row.place, row);
  let reads = 0;
  lineup.slots = new Proxy(lineup.slots, { get: (slots, key) => ++reads && slots[key] });
  expect(lineup.from(0).next().value).toBe(rows[400]);
  expect(reads).toBeLessThan(20);
});
