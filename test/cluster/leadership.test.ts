// Leadership alone, with short timings and no engine. failover.test.ts has whole servers.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Leadership } from '../../src/engine/cluster/leadership.ts';
import { fromStored, ledBy, toStored, withLeaders, withNode, withoutNodes } from '../../src/engine/cluster/roster.ts';
import { pulseOf, Session } from '../../src/engine/cluster/session.ts';
import { TIMING } from '../../src/engine/cluster/timing.ts';
import { Database } from '../../src/stores/eventstore/database.ts';
import { EventStoreDbStore } from '../../src/stores/eventstore/store.ts';
import { appendFaults, failures } from '../stores/server/index.ts';
import { eventStore, testServer } from '../stores/support.ts';
import { Link } from './link.ts';

const SHORT = { pulseMs: 100, watchMs: 25, leaseMs: 900, silenceMs: 1100, settleMs: 50 };
const SWARMS = ['a', 'b', 'c', 'd', 'e', '__proto__'];
const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 10 });
const REPORT = { address: 'http://127.0.0.1:1', warm: true, wants: [] };

/** Nodes on one test server. Whenever any of them changes, it checks that no swarm has two leaders. */
async function cluster({ onTestFinished }) {
  const server = await testServer({ cancelWaitMs: 0 });
  const nodes = [];
  const shared = [];
  onTestFinished(() => expect(shared).toEqual([]));
  async function start(report = {}, timing = SHORT) {
    const link = await new Link(server.port).open();
    const database = new Database(`esdb://127.0.0.1:${link.port}?tls=false`);
    const local = {
      swarms: () => SWARMS,
      report: () => ({ warm: true, wants: [], ...report }),
      failing: () => report.failing ?? [],
      release: vi.fn(async () => {}),
    };
    const leadership = new Leadership(new EventStoreDbStore(database), local, timing);
    const node = { link, local, leadership, led: () => SWARMS.filter((swarm) => leadership.leads(swarm)) };
    nodes.push(node);
    leadership.on('change', () => {
      shared.push(...SWARMS.filter((swarm) => nodes.filter((other) => other.leadership.leads(swarm)).length > 1));
    });
    leadership.start(`http://node-${nodes.length}`, () => {});
    onTestFinished(async () => {
      await leadership.stop();
      await database.close();
      link.close();
    });
    await until(() => expect(leadership.term).toBeDefined());
    return node;
  }
  const loads = (expected) => until(() => expect(nodes.map((node) => node.led().length)).toEqual(expected));
  return { server, start, loads };
}

test('a node has stopped serving before the others may replace it, and that leaves time to take over', () => {
  expect(TIMING.leaseMs).toBeLessThan(TIMING.silenceMs);
  expect(TIMING.silenceMs + 4 * TIMING.watchMs).toBeLessThanOrEqual(7000);
});

test('swarms spread as nodes join, each released before it moves, and gather as nodes leave', async (context) => {
  const { start, loads } = await cluster(context);
  const first = await start();
  await loads([6]);
  const second = await start();
  await loads([3, 3]);
  expect(first.local.release.mock.calls.flat()).toEqual(expect.arrayContaining(second.led()));
  await until(() => expect(first.leadership.leaderOf(second.led()[0])?.address).toBe('http://node-2'));
  await start();
  await loads([2, 2, 2]);
  await first.leadership.stop();
  await loads([0, 3, 3]);
});

test('a swarm is not moved to even out the load until it has settled', async (context) => {
  const { start, loads } = await cluster(context);
  const settleMs = 1500;
  const startedMs = performance.now();
  const first = await start({}, { ...SHORT, settleMs });
  await loads([6]);
  await start();
  await until(() => expect(first.local.release).toHaveBeenCalled());
  expect(performance.now() - startedMs).toBeGreaterThanOrEqual(settleMs);
  await loads([3, 3]);
});

test('a node that is cut off loses its swarms, and comes back in a new session', async (context) => {
  const { start, loads } = await cluster(context);
  const [first] = [await start(), await start()];
  await loads([3, 3]);
  const session = first.leadership.node;
  first.link.cut();
  await loads([0, 6]);
  first.link.mend();
  await loads([3, 3]);
  expect(first.leadership.node).not.toBe(session);
});

test('while the store is down nobody leads, and afterwards each swarm is led again', async (context) => {
  const { server, start, loads } = await cluster(context);
  const [first] = [await start(), await start()];
  await loads([3, 3]);
  const { term } = first.leadership;
  server.refusal = failures.unavailable();
  await loads([0, 0]);
  server.refusal = undefined;
  await loads([3, 3]);
  expect(first.leadership.term).not.toBe(term);
});

test('a cold node gets only the swarm that it asks for, and a swarm leaves a node where it fails', async (context) => {
  const { start, loads } = await cluster(context);
  const first = { failing: [] };
  await start(first);
  await loads([6]);
  const second = { warm: false, wants: ['a'] };
  const { led } = await start(second);
  await loads([5, 1]);
  second.warm = true;
  await loads([3, 3]);
  expect(led()).toContain('a');
  Object.assign(first, { warm: false, failing: SWARMS });
  await loads([0, 6]);
});

test('a session outlives a pulse that was stored though it seemed to fail, but not its own end', async () => {
  const server = await testServer();
  const store = eventStore(server.url, { retryForMs: 0 });
  const session = new Session(store, 60_000);
  expect(session.term).toBeUndefined();
  await session.pulse(REPORT);
  server.appendFaults.add(`warroom.pulse-${session.id}`, appendFaults.loseReply());
  await expect(session.pulse(REPORT)).rejects.toThrow('unreachable');
  await session.pulse(REPORT);
  expect(session.term).toBe(1);

  expect(await pulseOf(store, session.id).replace(2, { ended: true })).toBe(true);
  await session.pulse(REPORT);
  expect(session).toMatchObject({ ended: true, term: undefined });
});

test('a lease runs out while the machine sleeps', async ({ onTestFinished }) => {
  const session = new Session(eventStore((await testServer()).url), 60_000);
  await session.pulse(REPORT);
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + 60_000);
  expect(session.term).toBeUndefined();
});

test("a lost node's swarms are shared out evenly, and no other swarm moves", () => {
  const property = fc.property(fc.integer({ min: 2, max: 6 }), fc.uniqueArray(fc.string()), (count, swarms) => {
    const nodes = Array.from({ length: count }, (_, n) => `node-${n}`);
    const joined = nodes.reduce((roster, node) => withNode(roster, node, node), fromStored(undefined));
    const before = withLeaders(joined, swarms, nodes);
    const [lost, ...others] = nodes;
    const after = fromStored(toStored(withLeaders(withoutNodes(before, [lost]), swarms, nodes)));
    const loads = others.map((node) => ledBy(after, node).length);
    expect(loads.reduce((sum, load) => sum + load)).toBe(swarms.length);
    expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
    for (const node of others) expect(ledBy(after, node)).toEqual(expect.arrayContaining(ledBy(before, node)));
  });
  fc.assert(property, { seed: 4 });
});
