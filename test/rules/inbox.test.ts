import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InboxTable } from '../../projections/inbox-table.ts';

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

const weightOf = (items) => items.reduce((sum, { weight }) => sum + weight, 0);

function expectSame(inbox, items, from) {
  for (const [name, holds] of Object.entries(SELECTIONS)) {
    const wanted = items.filter(holds);
    expect([inbox.count(name), ...inbox.list(name)], name).toEqual([wanted.length, ...wanted]);
    expect(inbox.list(name, 2), name).toEqual(wanted.slice(0, 2));
    expect([...inbox.where(name, from)], name).toEqual(wanted.filter(({ position }) => position >= from));
  }
  expect(inbox.oldestOwed).toEqual(items.find(SELECTIONS.owed));
  expect(inbox.characters).toBe(weightOf(items));
  const ofOne = items.filter((item) => item.from === 'a');
  expect(inbox.shareOf('a')).toEqual({ items: ofOne.length, characters: weightOf(ofOne) });
}

test('an inbox agrees with a filtered list, in whatever order its items are read or answered, and once loaded again', () => {
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    let table = new InboxTable();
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
            weight: position,
          }),
        );
      } else if (reload) {
        table = new InboxTable();
        for (const item of items) table.add(item);
      } else if (items.length === 0) continue;
      else if (read !== undefined) {
        const item = items[read % items.length];
        table.markRead(item);
        items[read % items.length] = { ...item, read: true };
      } else table.remove(items.splice(remove % items.length, 1)[0]);
      expectSame(table.of('me'), items, position >>> 1);
      expect([...table.holders()]).toEqual(items.length > 0 ? ['me'] : []);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
