import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PackedRows } from '../../projections/packed-rows.ts';
import { PositionMap } from '../../projections/position-map.ts';
import { State } from '../../projections/state.ts';

const LAYOUT = {
  pack({ id, at, names }, cells) {
    cells.put(id);
    cells.putTime(at);
    cells.putList(names, 2);
  },
  unpack: (cells) => ({ id: cells.take(), at: cells.takeTime(), names: cells.takeList(2) }),
};

const time = fc.option(fc.double({ min: 0, max: 2 ** 45, noNaN: true }));
const names = fc.array(fc.string({ maxLength: 2 }), { maxLength: 4 });
const step = fc.oneof(
  fc.record({ add: fc.nat(400), at: time, names }),
  fc.record({ remove: fc.nat(500), from: fc.nat() }),
  fc.record({ change: fc.nat(), at: time, names }),
);

const roomOf = (rows) => rows.pages.filter(({ values }) => values.length > 0).length;

test('rows come back as they were put, while pages fill, empty and are used again', () => {
  const property = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
    const rows = new PackedRows(LAYOUT);
    const kept = [];
    for (const [index, { add, remove, from, change, ...fields }] of steps.entries()) {
      for (let count = 0; count < add; count++) {
        const row = { id: `${index}.${count}`, ...fields };
        kept.push({ slot: rows.add(row), row });
      }
      if (kept.length === 0) continue;
      if (remove !== undefined) for (const { slot } of kept.splice(from % kept.length, remove)) rows.delete(slot);
      if (change === undefined) continue;
      const entry = kept[change % kept.length];
      rows.change(entry.slot, fields);
      entry.row = { ...entry.row, ...fields };
    }
    expect([...rows.each(kept.map(({ slot }) => slot))]).toEqual(kept.map(({ row }) => row));
    for (const { slot } of kept) rows.delete(slot);
    expect(roomOf(rows)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('rows that stay pin no more room than they fill, however many come and go between them', () => {
  const rows = new PackedRows(LAYOUT);
  for (let count = 0; count < 20_000; count++) {
    const slot = rows.add({ id: String(count), at: null, names: [] });
    if (count % 100 > 0) rows.delete(slot);
  }
  expect(roomOf(rows)).toBe(1);
});

test('a row that was read stays as it was when its slot changes or is given to another', () => {
  const rows = new PackedRows(LAYOUT);
  const slot = rows.add({ id: 'first', at: 1, names: ['a'] });
  const read = rows.at(slot);
  rows.change(slot, { at: 2 });
  rows.delete(slot);
  expect(rows.add({ id: 'second', at: 3, names: [] })).toBe(slot);
  expect(read).toEqual({ id: 'first', at: 1, names: ['a'] });
});

/** A row in which no two fields are alike, so that a layout that swaps or drops any is caught. */
const distinct = (fields, more) => ({
  ...Object.fromEntries(fields.split(' ').map((name, index) => [name, index + 1])),
  ...more,
});

const ROWS = {
  handoffs: distinct('position deliveredPosition from to brief weight severity scope trust sentAt dueAt', {
    id: 'h1',
    taskIds: ['a', 'b'],
    status: 'PENDING',
    answer: null,
  }),
  items: distinct('position member at kind eventType from text owed dueAt read weight', {
    id: 'i1.2',
    taskIds: ['a'],
    ref: 'n1',
  }),
  tasks: distinct('position title description parentId delegator blockers activeAt activePosition', {
    id: 'bug',
    owner: 'a',
    board: { owner: 'b', blocked: true },
    visits: ['c', 'd'],
    closed: null,
  }),
};

test.each(Object.entries(ROWS))('every field of one of the %s is packed', (name, row) => {
  const table = new State()[name];
  table.add(row);
  table.add({ ...row, id: 'x2', position: 2 });
  expect(table.get(row.id)).not.toBe(row);
  expect(table.get(row.id)).toEqual(row);
});

test('a row is found by its own id, and by no other spelling of its position', () => {
  const ids = ['i7', 'i7.1', 'i7.2', 'i7.10', 'i8', 'i100000000000007', 'i100000000000007.1'];
  const slots = new PositionMap({ at: (slot) => ({ id: ids[slot] }) });
  for (const [slot, id] of ids.entries()) slots.set(id, slot);
  expect(ids.map((id) => slots.get(id))).toEqual([...ids.keys()]);
  expect([...slots.values()]).toEqual([...ids.keys()]);
  const others = ['', 'i', 'h7', 'i07', 'i7.0', 'i7.01', 'i7.', 'i7.x', 'i9', 'i-7', 'i7.Infinity', '__proto__'];
  expect(others.filter((id) => slots.get(id) !== undefined)).toEqual([]);
});
