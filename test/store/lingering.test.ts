import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Bench, CHARTER } from '../audit/support.ts';

// This swarm ticks only when it is told to.

/** A swarm whose first two heartbeats of the tick are on disk, and the sizes of its appends from then on. */
async function afterTwoBeats(charter) {
  const bench = await Bench.start(charter);
  for (const member of ['lead', 'coder']) {
    bench.call(member, 'heartbeat');
    await bench.swarm.savedAtLeisure();
  }
  const sizes = [];
  const extend = bench.store.extend.bind(bench.store);
  vi.spyOn(bench.store, 'extend').mockImplementation((swarm, head, pack) => {
    sizes.push(pack.size);
    return extend(swarm, head, pack);
  });
  const beat = async (times) => {
    for (let count = 0; count < times; count++) {
      bench.call('tester', 'heartbeat');
      await nextTurn();
    }
  };
  return { bench, sizes, beat };
}

test.each([
  ['the next tick', ({ bench }) => bench.swarm.tick(), 3],
  ['a query', ({ bench }) => void bench.swarm.saved(), 3],
  ['another call', ({ bench }) => bench.call('ceo', 'messageSend', { to: 'coder', text: 'Hello' }), 4],
  ['enough of their like', ({ beat }) => beat(13), 16],
  ['a stop', ({ bench }) => bench.close(), 3],
])('further heartbeats, and their replies, wait for %s', async (_, release, size) => {
  const stage = await afterTwoBeats();
  await stage.beat(3);
  const reply = stage.bench.swarm.savedAtLeisure();
  expect(await Promise.race([reply, nextTurn('waiting')])).toBe('waiting');
  expect(stage.sizes).toEqual([]);
  await release(stage);
  await reply;
  expect(stage.sizes).toEqual([size]);
});

test('the heartbeat of an agent that beats very often does not wait', async () => {
  const { sizes, beat } = await afterTwoBeats({ ...CHARTER, limits: { heartbeat: '500ms' } });
  await beat(1);
  expect(sizes).toEqual([1]);
});
