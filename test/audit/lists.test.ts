import { expect, test } from 'vitest';
import { facets, SCOPES } from '../../src/history/facets.ts';
import { listRows } from '../../src/history/lists.ts';
import { HASTY, histories, play } from './history.ts';
import { Bench } from './support.ts';

const ids = (rows) => rows.map(({ id }) => id);

test('each filter of each list, paged either way, gives what filtering the whole list gives', async () => {
  const bench = await Bench.start(HASTY);
  for (const [index, step] of histories(2, 1, 500)[0].entries()) {
    await play(bench, step);
    if (index === 300) await bench.settle();
    // From here on, the tables keep an order.
    if (index === 100) await bench.read('ceo', 'tasks { nodes { id } } handoffs { nodes { id } }');
  }
  const since = new Date(bench.now - 300_000).toISOString();
  const lists = {
    tasks: {
      fields: 'id status owner { name }',
      opener: null,
      'owner: "CODER"': (row) => row.owner?.name === 'coder',
      'status: [DONE, BLOCKED]': (row) => ['DONE', 'BLOCKED'].includes(row.status),
      'status: [CANCELLED]': (row) => row.status === 'CANCELLED',
    },
    handoffs: {
      fields: 'id status taskIds',
      opener: 'HandoffSent',
      'taskId: "T1"': (row) => row.taskIds.includes('T1'),
      'status: [PENDING, DECLINED]': (row) => ['PENDING', 'DECLINED'].includes(row.status),
    },
    escalations: {
      fields: 'id status severity raisedAt assignee { name }',
      opener: 'EscalationRaised',
      'status: [LOGGED, OPEN]': (row) => ['LOGGED', 'OPEN'].includes(row.status),
      'severity: [BLOCKER], status: [RESOLVED]': (row) => row.severity === 'BLOCKER' && row.status === 'RESOLVED',
      'assignee: "ceo"': (row) => row.assignee?.name === 'ceo',
      [`since: "${since}"`]: (row) => row.raisedAt >= since,
    },
  };
  for (const [list, { fields, opener, ...filters }] of Object.entries(lists)) {
    const whole = await bench.all('ceo', list, '', fields, { first: 1000 });
    expect(new Set(ids(whole)).size).toBe(whole.length);
    if (opener) {
      const opened = await bench.all('ceo', 'events', `filter: { types: ["${opener}"] },`, 'data', { first: 1000 });
      expect(ids(whole)).toEqual(opened.map(({ data }) => data.id));
    }
    const lookups = ids(whole).map((id, index) => `a${index}: ${list.slice(0, -1)}(id: "${id}") { id }`);
    const readable = ids(Object.values(await bench.read('coder', lookups.join(' '))).filter(Boolean));
    expect(ids(await bench.all('coder', list, '', 'id'))).toEqual(readable);
    for (const [filter, test] of Object.entries(filters)) {
      const wanted = ids(whole.filter(test));
      expect(wanted.length, filter).toBeGreaterThan(0);
      expect(ids(await bench.all('ceo', list, `${filter},`, 'id')), filter).toEqual(wanted);
      expect(ids(await bench.all('ceo', list, `${filter}, newestFirst: true,`, 'id')), filter).toEqual(
        wanted.reverse(),
      );
    }
  }
});

test('a task that closed and opened again is listed once, where it last opened', async () => {
  const bench = await Bench.start();
  const touch = (id) => bench.call('coder', 'runLog', { action: 'Work', status: 'ok', taskIds: [id] });
  for (const id of ['A', 'B', 'A', 'C']) {
    touch(id);
    bench.call('coder', 'taskComplete', { id });
  }
  await bench.settle();
  touch('B');
  touch('A');
  bench.call('coder', 'taskCancel', { id: 'A' });
  expect(await bench.all('ceo', 'tasks', '', 'id status', { first: 1 })).toEqual([
    { id: 'C', status: 'DONE' },
    { id: 'B', status: 'OPEN' },
    { id: 'A', status: 'CANCELLED' },
  ]);
});

test('long lists stay whole and in order while their rows come and go', async () => {
  const bench = await Bench.start();
  await bench.read('ceo', 'handoffs { nodes { id } }');
  const sent = Array.from({ length: 2500 }, (_, index) => bench.handoff('ceo', 'coder', `T${index}`));
  const pending = sent.filter((_, index) => index % 10 === 0);
  for (const id of sent) if (!pending.includes(id)) bench.call('coder', 'handoffAccept', { id });
  expect(ids(await bench.all('ceo', 'handoffs', 'status: [PENDING],', 'id', { first: 70 }))).toEqual(pending);
  expect(ids(await bench.all('coder', 'handoffs', '', 'id', { first: 450 }))).toEqual(sent);
});

test.each([false, true])(
  'a rare row among many is sought in turns, and is listed once if it closes meanwhile (newest first: %s)',
  async (newestFirst) => {
    const bench = await Bench.start();
    const opened = [];
    for (let call = 100; call < 400; call++) {
      const taskIds = Array.from({ length: 70 }, (_, index) => `T${call}-${index + 10}`);
      bench.call('coder', 'runLog', { action: 'Work', status: 'ok', taskIds });
      opened.push(...taskIds);
    }
    if (newestFirst) opened.reverse();
    const wanted = opened.filter((_, index) => index % 2999 === 0);
    const tested = [];
    let testedFirst = Number.NaN;
    setImmediate(() => {
      testedFirst = tested.length;
      for (const id of [wanted[0], wanted.at(-1)]) bench.call('coder', 'taskComplete', { id });
    });
    const listing = {
      test: ({ id }) => tested.push(id) && wanted.includes(id),
      facets: facets('tasks', [SCOPES.all], ['DONE']),
    };
    const page = await listRows(bench.swarm.aggregate, 'tasks', listing, { newestFirst, most: 10 });
    expect([ids(page.items), page.more]).toEqual([wanted, false]);
    expect(testedFirst).toBeLessThan(opened.length * 0.6);
    expect(new Set(tested).size).toBe(opened.length);
  },
);

test('an empty page keeps its place, so that a poller gets only what is new', async () => {
  const bench = await Bench.start();
  const page = async (after) =>
    (await bench.read('ceo', `handoffs(after: ${JSON.stringify(after)}) { nodes { id } pageInfo { endCursor } }`))
      .handoffs;
  bench.handoff('lead', 'coder', 'T1');
  const empty = await page((await page(null)).pageInfo.endCursor);
  expect(empty.nodes).toEqual([]);
  const id = bench.handoff('lead', 'coder', 'T2');
  expect((await page(empty.pageInfo.endCursor)).nodes).toEqual([{ id }]);
});
