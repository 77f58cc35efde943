// Real processes with the real timings, so each case takes about ten seconds. They mostly wait, and run side by side.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { readAll } from '../stores/support.ts';
import { History } from './history.ts';
import { charter, cluster, until, via } from './support.ts';

const FAULTS = {
  killed: { strike: (node) => node.stop('SIGKILL') },
  frozen: { strike: (node) => node.child.kill('SIGSTOP'), heal: (node) => node.child.kill('SIGCONT') },
  'cut off': { strike: (node) => node.cut(), heal: (node) => node.mend(), linked: true },
};

test.concurrent.for(Object.keys(FAULTS))('a swarm survives its leader being %s', async (fault, context) => {
  const { strike, heal, linked = false } = FAULTS[fault];
  const { store, startMany, roster, leaderOf } = await cluster(context.onTestFinished, { real: !linked });
  const nodes = await startMany(2, { linked });
  // An agent is dead after 4.5 s of silence, which is less than a takeover takes.
  const limits = { heartbeat: '1500ms' };
  const swarms = {};
  for (const name of ['a', 'b', 'c']) swarms[name] = await nodes[0].createSwarm(charter(name, { limits }));
  // The node that leads two is struck. Its busy swarm would learn of a takeover from a failed write; its quiet one cannot.
  const [busy, quiet] = await until(async () => {
    const { leaders } = await roster();
    const pair = Object.keys(swarms).filter((a) =>
      Object.keys(swarms).some((b) => a !== b && leaders[a] === leaders[b]),
    );
    expect(pair).toHaveLength(2);
    return pair;
  });
  const { operator, coder, tester } = swarms[busy];
  const leader = await leaderOf(busy);
  const follower = nodes.find((node) => node !== leader);

  const history = new History();
  history.beat(tester, follower);
  history.write(coder, [follower]);
  history.subscribe(operator, [follower], 'ws');
  history.subscribe(operator, [follower], 'sse');
  for (const order of [nodes, nodes.toReversed()]) {
    history.write(coder, order);
    history.read(operator, order[0]);
    history.subscribe(operator, order, 'ws');
    history.subscribe(operator, order, 'sse');
  }
  await until(() => expect(history.calls.length).toBeGreaterThan(20));

  await strike(leader);
  const struckMs = performance.now();
  await until(() => expect(history.firstWriteAfter(struckMs)).toBeDefined());
  const { position, answeredMs } = history.firstWriteAfter(struckMs);
  await context.annotate(`taken over in ${Math.round(answeredMs - struckMs)} ms`);

  if (heal) {
    const newest = await until(() => via(follower, swarms[quiet].coder).call('runLog', { action: 'a', status: 'ok' }));
    // The old leader gets this before it can hear from the store, and must not answer from its old state.
    const asked = via(leader, swarms[quiet].operator).request('{ swarm { position } }');
    await Promise.race([asked, sleep(300)]);
    heal(leader);
    const { data, errors } = await asked;
    if (errors) expect(errors[0].extensions).toMatchObject({ code: 'UNAVAILABLE', retryable: true });
    else expect(data.swarm.position).toBeGreaterThanOrEqual(newest.position);
    await until(() => via(leader, operator).query('{ me { name } }'));
  }

  const settled = history.calls.length + 20;
  await until(() => expect(history.calls.length).toBeGreaterThan(settled));
  await until(() => {
    for (const { events } of history.subscribers) expect(events.at(-1).position).toBeGreaterThan(position);
  });
  await history.stop();

  const events = history.check(await readAll(store, busy));
  const types = events.map(({ type }) => type);
  expect(types).toContain('WriterStarted');
  expect(types.filter((type) => /Died|Suspect|Escalation/.test(type))).toEqual([]);
});
