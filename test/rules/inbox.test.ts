import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inboxTable, shareOf } from '../../projections/inbox.ts';

const KINDS = [
  { kind: 'HANDOFF', owed: true, dueAt: 1 },
  { kind: 'NOTICE', owed: true, dueAt: 1 },
  { kind: 'ESCALATION', owed: true, dueAt: null },
  { kind: 'MESSAGE', owed: false, dueAt: null },
];

const SELECTIONS = {
  all: () => true,
  unread: ({ read }) => !read,
  owed: ({ dueAt }) => dueAt !== null,
  handoffs: ({ kind }) => kind === 'HANDOFF',
};

const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ add: fc.constantFrom(...KINDS), from: fc.constantFrom('a', 'b') }) },
  { weight: 3, arbitrary: fc.record({ read: fc.nat() }) },
  { weight: 2, arbitrary: fc.record({ remove: fc.nat() }) },
  { weight: 1, arbitrary: fc.constant({ reload: true }) },
);

const charactersOf = (items) => items.reduce((sum, { characters }) => sum + characters, 0);

function expectSame(table, items, from) {
  for (const [name, holds] of Object.entries(SELECTIONS)) {
    const wanted = items.filter(holds);
    expect([table.count(name, 'me'), ...table.list(name, 'me')], name).toEqual([wanted.length, ...wanted]);
    expect(table.list(name, 'me', 2), name).toEqual(wanted.slice(0, 2));
  }
  expect([...table.where('all', 'me', from)]).toEqual(items.filter(({ position }) => position >= from));
  expect(table.first('owed', 'me')).toEqual(items.find(SELECTIONS.owed));
  expect(table.sum('total', 'me')).toBe(charactersOf(items));
  const ofOne = items.filter((item) => item.from === 'a');
  expect(shareOf({ items: table }, 'me', 'a')).toEqual({ items: ofOne.length, characters: charactersOf(ofOne) });
}

test('an inbox agrees with a filtered list, in whatever order its items are read or answered, and once loaded again', () => {
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    let table = inboxTable();
    const items = [];
    for (const [index, { add, from, read, remove, reload }] of steps.entries()) {
      const position = index + 1;
      if (add) {
        items.push(
          table.add({
            ...add,
            id: `i${position}`,
            member: 'me',
            position,
            at: 0,
            eventType: 'any',
            from,
            text: null,
            taskIds: [],
            ref: null,
            read: false,
            characters: position,
          }),
        );
      } else if (reload) {
        table = inboxTable();
        for (const item of items) table.add(item);
      } else if (items.length === 0) continue;
      else if (read !== undefined) {
        const item = items[read % items.length];
        table.update(item, { read: true });
      } else table.remove(items.splice(remove % items.length, 1)[0]);
      expectSame(table, items, position >>> 1);
      expect([...table.keys('all')]).toEqual(items.length > 0 ? ['me'] : []);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
