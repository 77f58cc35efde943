import { expect, test } from 'vitest';
import { encode } from '../../src/domain/codec.ts';
import { HASTY, histories, play } from './history.ts';
import { Bench, CHARTER } from './support.ts';

const EVERYTHING = `position at hash charter charterVersion constitution moderator { name } logger { name }
  health { score factors { name penalty detail } } gauges { name subject value at }
  members { nodes { name status quarantined incarnation manager { name } reports { name } loggingDelegate { name }
    health { score } lastState unreadCount leases { resource }
    inbox { nodes { id kind text read handoff { id status } notice { awaiting { name } } escalation { id status } } } } }
  tasks { nodes { id title status owner { name } } }
  handoffs { nodes { id status from { name } to { name } taskIds dueAt } }
  escalations { nodes { id trigger severity status assignee { name } reportCount dueAt decision { text at } incident { id } } }
  incidents { nodes { id openedPosition closedPosition escalations { nodes { id } } } }
  firstIncident: incidents(first: 1) { nodes { timeline(first: 20) { nodes { position } } } }
  leases { nodes { resource fence expiresAt holder { name } waiting { name } } }
  events(newestFirst: true, first: 3, filter: { text: "parser" }) { nodes { position } }`;

test.each(histories(1, 3, 90).map((steps, index) => [index, steps]))(
  'history %i: every past state answers as it did live, for a human and for an agent',
  async (_, steps) => {
    const bench = await Bench.start(HASTY);
    const seen = [];
    for (const [index, step] of steps.entries()) {
      await play(bench, step);
      if (index === 30)
        bench.call(null, 'charterApply', { charter: JSON.stringify({ ...HASTY, constitution: 'New' }) });
      if (index === 50) {
        await bench.close({ snapshot: true });
        await bench.open();
      }
      const reader = index % 2 ? 'ceo' : 'coder';
      seen.push({ reader, live: await bench.read(reader, EVERYTHING) });
    }
    // Out of order, so that states are reached from snapshots, from each other and from the start.
    for (let turn = 0; turn < seen.length; turn++) {
      const { reader, live } = seen[(turn * 37 + 60) % seen.length];
      expect(await bench.read(reader, EVERYTHING, `asOf: ${live.position}`)).toEqual(live);
    }
  },
);

test('a position inside a command gives the state after all of it', async () => {
  const bench = await Bench.start();
  bench.call('lead', 'heartbeat');
  await bench.advance(31_000);
  const [died] = await bench.all('ceo', 'events', 'filter: { types: ["MemberDied"] },', 'position');
  const selection = 'position member(name: "coder") { manager { name } }';

  const before = await bench.read('ceo', selection, `asOf: ${died.position - 1}`);
  const after = await bench.read('ceo', selection, `asOf: ${died.position}`);
  expect(before).toEqual({ position: died.position - 1, member: { manager: { name: 'lead' } } });
  expect(after.member.manager.name).toBe('ceo');
  expect(after.position).toBeGreaterThan(died.position);
  expect((await bench.read('ceo', 'members { nodes { name } }', 'asOf: 1')).members.nodes).toHaveLength(5);
});

test('a command that a crash cut short is in no state and no search, and still in the export', async () => {
  const bench = await Bench.start();
  await bench.swarm.saved();
  const { position, hash } = bench.swarm.aggregate.head;
  const data = { gauge: 'torn', subject: null, value: 1 };
  const torn = { v: 1, position: position + 1, at: bench.now, type: 'GaugeReported', actor: 'coder', data };
  await bench.store.append('acme', [encode(torn, hash)]);
  await bench.close();
  await bench.open();
  await bench.settle();
  expect(await bench.read('ceo', 'position', `asOf: ${position + 1}`)).toEqual({ position });
  expect(JSON.stringify(await bench.read('ceo', 'gauges { name }', `asOf: ${position + 2}`))).not.toContain('torn');
  expect(await bench.all('ceo', 'events', 'filter: { text: "torn" },', 'position')).toEqual([]);
  expect((await bench.read('ceo', 'export { text }')).export.text).toContain('torn');
});

test('a time gives the last state at or before it', async () => {
  const bench = await Bench.start();
  const [start, position] = [bench.now, bench.position];
  await bench.advance(1000);
  bench.handoff('lead', 'coder', 'T1');
  const at = (time) => bench.read('ceo', 'position', `at: "${new Date(time).toISOString()}"`);
  expect(await at(start - 1)).toEqual({ position: 0 });
  expect(await at(start + 999)).toEqual({ position });
  expect(await at(start + 1000)).toEqual({ position: position + 1 });
  expect(await at(start + 1e9)).toEqual({ position: position + 1 });
});

test('a position beyond the log, and the members before it, are clear errors', async () => {
  const bench = await Bench.start(CHARTER);
  await expect(bench.read('ceo', 'position', 'asOf: 9999')).rejects.toThrow(`the log ends at ${bench.position}`);
  await expect(bench.read('ceo', 'moderator { name }', 'asOf: 0')).rejects.toThrow('did not exist yet');
  expect(await bench.read('ceo', 'members { nodes { name } }', 'asOf: 0')).toEqual({ members: { nodes: [] } });
});

test('stepping back and forth through a long stretch leaves each state as it was', async () => {
  const bench = await Bench.start();
  const start = bench.position;
  for (let index = 1; index <= 3000; index++) bench.call('coder', 'gaugeReport', { gauge: 'count', value: index });
  for (const step of [2900, 2899, 2901, 1899, 2900, 10, 3000, 2899]) {
    const { gauges } = await bench.read('ceo', 'gauges { name value }', `asOf: ${start + step}`);
    expect(gauges.find(({ name }) => name === 'count').value).toBe(step);
  }
});
