// What EventStoreDB and a second node cost, and how long a takeover takes: npx tsx bench/cluster.ts [EVENTS] [SWARMS]
// The database is the test server, in this process, unless WARROOM_TEST_ESDB names a real one.
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pRetry from 'p-retry';
import { rosterOf } from '../src/engine/cluster/leadership.ts';
import { pulseOf } from '../src/engine/cluster/session.ts';
import { Database } from '../src/stores/eventstore/database.ts';
import { TestServer } from '../test/store/server/index.ts';
import { client, serve, tempFolder, WARROOM } from '../test/support/server.ts';

const [events = 100_000, swarms = 1] = process.argv.slice(2).map(Number);
const CALLERS = 64;
const agent = new Agent({ keepAlive: true });
const run = (n) => `r${n}: runLog(input: { action: "build", status: "ok" }) { position }`;
const report = (what, value, unit) => console.log(`${what.padEnd(48)}${value.toFixed(1).padStart(10)} ${unit}`);

async function timed(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

async function post(url, token, query) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const response = await new Promise((resolve, reject) =>
    request(`${url}/graphql`, { method: 'POST', agent, headers }, resolve)
      .on('error', reject)
      .end(JSON.stringify({ query })),
  );
  const body = await text(response);
  if (body.includes('"errors"')) throw new Error(body);
}

/** Each token sends its share of the requests, one after another. */
const load = (url, tokens, requests, query) =>
  timed(() =>
    Promise.all(
      tokens.map(async (token) => {
        for (let sent = 0; sent < requests / tokens.length; sent += 1) await post(url, token, query);
      }),
    ),
  );

async function measureCalls(where, url, tokens) {
  const query = `mutation { ${run(0)} }`;
  await load(url, tokens, 2048, query);
  report(`${where}, one caller`, (await load(url, tokens.slice(0, 1), 200, query)) / 200, 'ms a call');
  report(`${where}, ${CALLERS} callers`, 6400 / ((await load(url, tokens, 6400, query)) / 1000), 'calls/s');
}

const testServer = process.env.WARROOM_TEST_ESDB ? undefined : await new TestServer({ cancelWaitMs: 0 }).start();
const base = testServer?.url ?? process.env.WARROOM_TEST_ESDB;
const store = `${base}${base.includes('?') ? '&' : '?'}namespace=warroom_bench_${Date.now()}`;
const database = new Database(store);
const data = tempFolder();
const servers = [];
const start = async (options) => servers[servers.push(await serve(options)) - 1];

try {
  const alone = await start({ data });
  const members = Object.fromEntries(Array.from({ length: CALLERS }, (_, n) => [`agent-${n}`, { role: 'developer' }]));
  const operator = { human: true, role: 'ceo' };
  const clients = await alone.createSwarm({ swarm: 'bench', members: { operator, ...members } });
  const tokens = Object.keys(members).map((name) => clients[name].token);
  const everySwarm = [tokens[0]];
  for (let n = 1; n < swarms; n += 1) {
    everySwarm.push((await alone.createSwarm({ swarm: `small-${n}`, members: { operator } })).operator.token);
  }
  await measureCalls('SQLite', alone.url, tokens);
  await load(alone.url, tokens, events / 20, `mutation { ${Array.from({ length: 20 }, (_, n) => run(n)).join(' ')} }`);
  const { position } = (await clients.operator.query('{ swarm { position } }')).swarm;
  await alone.stop();

  const copy = () => promisify(execFile)(process.execPath, [WARROOM, 'copy', '--from', data, '--to', store]);
  report(`copy of ${position} events to the database`, position / ((await timed(copy)) / 1000), 'events/s');

  const answers = (node, token) =>
    pRetry(() => client(node.url, token).call('runLog', { action: 'probe', status: 'ok' }), {
      retries: 6000,
      factor: 1,
      minTimeout: 50,
    });
  const coldMs = await timed(async () => answers(await start({ args: ['--store', store] }), tokens[0]));
  report('first answer from a node with an empty disk', coldMs / 1000, 's');

  const nodes = [servers.at(-1), await start({ args: ['--store', store] })];
  const roster = async () => (await rosterOf(database).read()).value;
  const isSettled = async () => {
    const { nodes, leaders } = await roster();
    const pulses = await Promise.all(Object.keys(nodes).map((node) => pulseOf(database, node).read()));
    const loads = Object.keys(nodes).map((node) => Object.values(leaders).filter((each) => each === node).length);
    return pulses.length === 2 && pulses.every(({ value }) => value.warm) && Math.abs(loads[0] - loads[1]) < 2;
  };
  while (!(await isSettled())) await sleep(500);
  const { nodes: addresses, leaders } = await roster();
  const [leader, follower] = addresses[leaders.bench] === nodes[0].url ? nodes : nodes.toReversed();
  await measureCalls('through the leader', leader.url, tokens);
  await measureCalls('through a follower', follower.url, tokens);

  const takeoverMs = await timed(async () => {
    await leader.stop('SIGKILL');
    await Promise.all(everySwarm.map((token) => answers(follower, token)));
  });
  report(`from killing a leader until ${swarms} swarms answer`, takeoverMs / 1000, 's');
} finally {
  await Promise.all(servers.map((server) => server.stop('SIGKILL')));
  rmSync(data, { recursive: true, force: true });
  await database.close();
  testServer?.stop();
  agent.destroy();
}
