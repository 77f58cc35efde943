import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { normalizeName } from '../../src/domain/text.ts';
import { rosterOf } from '../../src/engine/cluster/leadership.ts';
import { pulseOf } from '../../src/engine/cluster/session.ts';
import { TIMING } from '../../src/engine/cluster/timing.ts';
import { Database } from '../../src/stores/eventstore/database.ts';
import { EventStoreDbStore } from '../../src/stores/eventstore/store.ts';
import { TestServer } from '../stores/server/index.ts';
import { realServerUrl } from '../stores/support.ts';
import { client, serve, tempFolder } from '../support/server.ts';
import { Link } from './link.ts';

// A test here starts several servers, beside others that do the same. On a busy machine that takes minutes.
vi.setConfig({ testTimeout: 240_000, hookTimeout: 240_000 });

export const until = (check) => vi.waitFor(check, { timeout: 90_000, interval: 50 });

export const charter = (swarm, more = {}) => ({
  swarm,
  members: { operator: { human: true, role: 'ceo' }, coder: { role: 'developer' }, tester: { role: 'qa' } },
  rules: [{ allow: ['message'], from: 'any', to: ['any'] }],
  ...more,
});

/** The same member, calling through another node. */
export const via = (node, member) => client(node.url, member.token);

/**
 * Real server processes on one store: the test server or, if `real` and WARROOM_TEST_ESDB allow, that one. `cleanUp` is
 * a test's `onTestFinished`, or anything like it.
 */
export async function cluster(cleanUp, { real = true } = {}) {
  const realUrl = real && realServerUrl();
  const server = realUrl ? undefined : await new TestServer({ maxAppendBytes: 2 ** 28, cancelWaitMs: 2 }).start();
  const url = realUrl || server.url;
  const store = new EventStoreDbStore(new Database(url));
  const [nodes, links, folders] = [[], [], []];
  cleanUp(async () => {
    await Promise.all(nodes.map((node) => node.stop('SIGKILL')));
    for (const link of links) link.close();
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
    await store.close();
    server?.stop();
  });

  function folder() {
    folders.push(tempFolder());
    return folders.at(-1);
  }

  /** With `linked`, the node reaches the test server, and is reached by its peers, over links that `cut` breaks. */
  async function start({ data = folder(), args = [], env = {}, linked = false } = {}) {
    const own = linked ? [await new Link(server.port).open(), await new Link().open()] : [];
    links.push(...own);
    const [toStore, fromPeers] = own;
    const address = fromPeers && `http://127.0.0.1:${fromPeers.port}`;
    const where = linked ? [`esdb://127.0.0.1:${toStore.port}?tls=false`, '--advertise', address] : [url];
    const node = await serve({ data, env, args: ['--store', ...where, ...args] });
    if (fromPeers) fromPeers.targetPort = Number(new URL(node.url).port);
    nodes.push(node);
    return Object.assign(node, {
      address: address ?? node.url,
      cut: () => own.map((link) => link.cut()),
      mend: () => own.map((link) => link.mend()),
    });
  }

  const roster = async () => (await rosterOf(store).read()).value;

  async function leaderOf(swarm) {
    const { nodes: addresses, leaders } = await roster();
    return nodes.findLast((node) => node.address === addresses[leaders[normalizeName(swarm)]]);
  }

  /** Starts several nodes, and waits until all are in the roster. */
  async function startMany(count, options = {}) {
    const started = await Promise.all(Array.from({ length: count }, () => start(options)));
    await until(async () => expect(Object.keys((await roster()).nodes)).toHaveLength(count));
    // Until the nodes know each other to be warm, new swarms gather on one, and would be moved in the midst of a test.
    for (const node of Object.keys((await roster()).nodes)) {
      await until(async () => expect((await pulseOf(store, node).read()).value).toMatchObject({ warm: true }));
    }
    await sleep(3 * TIMING.watchMs);
    return started;
  }

  return { server, url, store, folder, start, startMany, roster, leaderOf };
}
