import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortedBy, totalBy } from '../../projections/indexes.ts';
import { compareRows, Table } from '../../projections/table.ts';

const tags = fc.uniqueArray(fc.constantFrom('a', 'b', 'c'));
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ add: fc.nat(30), tags }) },
  { weight: 3, arbitrary: fc.record({ update: fc.nat(), tags }) },
  { weight: 2, arbitrary: fc.record({ remove: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ read: fc.nat(30) }) },
);

const tagsOf = (row) => row.tags;

function expectSame(table, rows, position) {
  expect([...table.values()]).toEqual(rows);
  const sorted = rows.toSorted(compareRows);
  for (const tag of ['a', 'b', 'c']) {
    const wanted = sorted.filter((row) => row.tags.includes(tag));
    expect(table.list('plain', tag).sort(compareRows)).toEqual(wanted);
    expect([...table.where('sorted', tag, position)]).toEqual(wanted.filter((row) => row.position >= position));
    expect(table.count('total', tag)).toBe(wanted.length);
    expect(table.sum('total', tag)).toBe(wanted.reduce((sum, row) => sum + row.position, 0));
  }
  const cursor = { position, id: `r${position}` };
  expect([...table.after(cursor, false)]).toEqual(sorted.filter((row) => row.position > position));
  expect([...table.after(cursor, true)]).toEqual(sorted.filter((row) => row.position < position).reverse());
  expect([...table.after(undefined, true)]).toEqual(sorted.toReversed());
}

test('a table agrees with a filtered list, whenever its indexes are first read', () => {
  const property = fc.property(fc.array(step, { maxLength: 80, size: 'max' }), (steps) => {
    const table = new Table({ plain: tagsOf, sorted: sortedBy(tagsOf), total: totalBy(tagsOf, (row) => row.position) });
    let rows = [];
    for (const { add, update, remove, read, tags } of steps) {
      if (add !== undefined)
        rows = [...rows.filter((row) => row.position !== add), table.add({ id: `r${add}`, position: add, tags })];
      else if (read !== undefined) expectSame(table, rows, read);
      else if (rows.length === 0) continue;
      else if (update !== undefined) table.update(rows[update % rows.length], { tags });
      else table.remove(rows.splice(remove % rows.length, 1)[0]);
    }
    expectSame(table, rows, 15);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a row keeps its place under a key that it keeps', () => {
  const table = new Table({ tag: tagsOf });
  const [first, second] = ['first', 'second'].map((id) => table.add({ id, tags: ['a'] }));
  expect(table.first('tag', 'a')).toBe(first);
  table.update(first, { tags: ['b', 'a'] });
  expect(table.list('tag', 'a')).toEqual([first, second]);
});
