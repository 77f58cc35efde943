import assert from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { InMemorySwarm } from '../src/rules/in-memory-swarm.ts';
import { client } from '../test/support/server.ts';
import { figure, median, percentile, table, timed } from './report.ts';
import { inParallel, startWarroom } from './servers.ts';
import { agentName, charter, random } from './workload.ts';

/** That a command costs the same in any swarm, and that one swarm's disaster does not stall another. */

const SIZES = [10, 100, 1000, 9999];
const CYCLES = 2000;

/** Microseconds for each command in the rules and projections alone, where nothing hides a cost that grows. */
function costsWith(agents: number): Map<string, number> {
  const swarm = new InMemorySwarm(Date.now());
  swarm.call(null, 'swarmCreate', { charter: charter(agents) });
  for (let index = 0; index < agents; index++) swarm.call(agentName(index), 'boot');
  const samples = new Map<string, number[]>();
  const call = (member: string, name: Parameters<InMemorySwarm['call']>[1], input = {}, label: string = name) => {
    const start = performance.now();
    const reply = swarm.call(member, name, input);
    const taken = samples.get(label) ?? [];
    samples.set(label, taken);
    taken.push((performance.now() - start) * 1000);
    assert.equal(reply.refusal === undefined, label === name, reply.refusal?.message);
    return reply.refusal ? {} : (reply.result as { id?: string });
  };
  for (let cycle = 0; cycle < CYCLES; cycle++) {
    swarm.advanceTo(swarm.now + 10);
    const first = Math.floor(random() * agents);
    const [from, to] = [agentName(first), agentName((first + 1) % agents)];
    const task = `task-${cycle}`;
    call(from, 'boot');
    call(from, 'heartbeat');
    const handoff = call(from, 'handoffSend', {
      key: task,
      to,
      taskIds: [task],
      summary: task,
      actionNeeded: 'Go on.',
    });
    call(from, 'messageSend', { to, text: task, taskId: task });
    call(from, 'messageSend', { to: 'agnet-1', text: task }, 'messageSend, to a misspelt name');
    call(to, 'inboxRead');
    call(to, 'handoffAccept', { id: handoff.id });
    call(to, 'leaseAcquire', { resource: task });
    call(to, 'leaseRelease', { resource: task });
    const escalation = call(to, 'escalationRaise', { severity: 'BLOCKER', found: task, why: task, taskIds: [task] });
    call('operator', 'escalationResolve', { id: escalation.id, decision: 'Go on.' });
    call(to, 'runLog', { action: task, status: 'done', taskIds: [task] });
    call(to, 'taskComplete', { id: task });
    call(from, 'stop');
    swarm.call(from, 'boot');
  }
  return new Map([...samples].map(([label, taken]) => [label, median(taken)]));
}

async function massDeath(): Promise<void> {
  const agents = 9999;
  const server = await startWarroom(agents);
  try {
    const { operator: bystander } = await server.createSwarm(charter(2, 'bystander'));
    // Each says that it is busy until one and the same moment, so that all the deadlines fall together.
    const silentFrom = Date.now() + 20_000;
    const busyFor = () => `${Math.max(0, silentFrom - Date.now())}ms`;
    await inParallel(server.tokens, (token) => client(server.url, token).call('heartbeat', { busyFor: busyFor() }));
    const deadAt = silentFrom + 30_000;
    const sample = async (until: () => boolean): Promise<number[]> => {
      const waits: number[] = [];
      for (; !until(); await sleep(10))
        waits.push(await timed(() => bystander.call('runLog', { action: 'x', status: 'done' })));
      return waits;
    };
    await sleep(deadAt - Date.now() - 4000);
    const before = await sample(() => Date.now() > deadAt - 1000);
    await sleep(deadAt - Date.now());
    let allDead = false;
    const sampling = sample(() => allDead);
    for (; !allDead; await sleep(250)) {
      assert.ok(Date.now() < deadAt + 60_000, 'Not every agent died.');
      allDead = (await server.operator.query('{ swarm { health { score } } }')).swarm.health.score === 0;
    }
    const during = await sampling;

    const { swarm } = await server.operator.query(`{ swarm { incidents { nodes { id } }
      member(name: "operator") { unreadCount } events(filter: { types: ["MemberDied"] }, newestFirst: true, first: 1) { nodes { at } } } }`);
    const waits = (values: number[]): string => `${figure(median(values), 1)}, ${figure(percentile(values, 1), 1)}`;
    table(
      `${figure(agents)} agents die at once`,
      [
        'last death logged after',
        'incidents',
        "items in the human's inbox",
        "another swarm's calls before (median, worst ms)",
        'during',
      ],
      [
        [
          `${figure(Date.parse(swarm.events.nodes[0].at) - deadAt)} ms`,
          `${swarm.incidents.nodes.length}`,
          `${swarm.member.unreadCount}`,
          waits(before),
          waits(during),
        ],
      ],
    );
  } finally {
    await server.stop('SIGKILL');
  }
}

export async function benchScale(): Promise<void> {
  costsWith(100);
  const costs = SIZES.map(costsWith);
  table(
    'Median microseconds in the rules and projections, by the size of the swarm',
    ['command', ...SIZES.map((size) => `${figure(size)} agents`)],
    [...costs[0].keys()].map((label) => [label, ...costs.map((cost) => figure(cost.get(label) ?? Number.NaN, 1))]),
  );
  await massDeath();
}
