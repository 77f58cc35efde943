// Nodes that start, stop and lose things: their store, their disk, or the history that their copy followed.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Client } from '../../src/client/index.ts';
import { encode } from '../../src/domain/codec.ts';
import { EMPTY_HEAD } from '../../src/domain/record.ts';
import { SqliteStore } from '../../src/stores/sqlite/store.ts';
import { appendFaults, failures } from '../stores/server/index.ts';
import { readAll } from '../stores/support.ts';
import { client, serve } from '../support/server.ts';
import { charter, cluster, until, via } from './support.ts';

const HEAD = '{ swarm { position hash } }';
const health = async (node) => (await fetch(`${node.url}/healthz`)).status;
const tokensShownBy = (node) => [...node.output.stdout.matchAll(/wr\.\S+/g)].map(([token]) => token);

test.concurrent('a node outlasts a store that is down, at its start and later', async ({ onTestFinished }) => {
  const { server, store, start } = await cluster(onTestFinished, { real: false });
  server.stop();
  const node = await start();
  const expectOutage = async (member) => {
    expect(await health(node)).toBe(503);
    const { status, errors } = await member.request('{ __typename }');
    expect(status).toBe(503);
    expect(errors[0].extensions).toEqual({ code: 'UNAVAILABLE', retryable: true });
    expect(errors[0].message).toContain(`EventStoreDB at 127.0.0.1:${server.port}`);
  };
  await expectOutage(node.admin);
  await expectOutage(client(node.url, 'wr.YWNtZQ.secret'));

  await server.start();
  await until(async () => expect(await health(node)).toBe(200));
  const { coder } = await node.createSwarm(charter('acme', { limits: { heartbeat: '1500ms' } }));
  await coder.call('heartbeat');

  server.stop();
  const run = { key: 'once', action: 'build', status: 'ok' };
  await expect(coder.call('runLog', run)).rejects.toMatchObject({ retryable: true });
  await until(() => expectOutage(coder));
  await server.start();
  await until(() => coder.call('runLog', run));
  const types = (await readAll(store, 'acme')).map(({ type }) => type);
  expect(types.filter((type) => /RunLogged|MemberDied/.test(type))).toEqual(['RunLogged']);
});

test.concurrent('a node that is stopped hands over, and the SDK resumes by itself', async ({ onTestFinished }) => {
  const { startMany, leaderOf, roster } = await cluster(onTestFinished);
  const nodes = await startMany(2);
  const { coder, operator } = await nodes[0].createSwarm(charter('acme'));
  const leader = await leaderOf('acme');
  const other = nodes.find((node) => node !== leader);
  const events = new Client({ url: other.url, token: operator.token }).events({ after: 0 });
  const positions = [(await events.next()).value.position];
  expect(await leader.stop()).toBe(0);
  const { position } = await new Client({ url: other.url, token: coder.token }).call('heartbeat', {});
  for await (const event of events) if (positions.push(event.position) === position) break;
  expect(positions).toEqual(Array.from({ length: position }, (_, index) => index + 1));
  expect(Object.values((await roster()).nodes)).toEqual([other.url]);
});

test.concurrent('all on disk is rebuilt from the store, and admin tokens work on every node', async (context) => {
  const { start } = await cluster(context.onTestFinished);
  const env = { WARROOM_ADMIN_TOKEN: '' };
  const first = await start({ env });
  const admin = client(first.url, readFileSync(join(first.data, 'admin-token'), 'utf8').trim());
  const input = { charter: JSON.stringify(charter('acme')) };
  const { credentials } = await admin.call('swarmCreate', input, 'credentials { token }');
  const operator = client(first.url, credentials[0].token);
  const run = { key: 'once', action: 'build', status: 'ok' };
  const { position } = await operator.call('runLog', run);
  await first.stop();

  const second = await start({ env });
  expect(await via(second, admin).query('{ swarms }')).toEqual({ swarms: ['acme'] });
  expect(await via(second, operator).call('runLog', run)).toMatchObject({ position, replayed: true });

  // A token that is given replaces those that the nodes made.
  const third = await start();
  expect(await via(second, third.admin).query('{ swarms }')).toEqual({ swarms: ['acme'] });
  expect((await via(second, admin).request('{ swarms }')).status).toBe(401);
});

test.concurrent('a damaged copy is made again', async ({ onTestFinished }) => {
  const { start, folder } = await cluster(onTestFinished);
  const first = await start();
  const { operator } = await first.createSwarm(charter('acme'));
  const { swarm } = await operator.query(HEAD);
  await first.stop();

  const [edited, overwritten] = [folder(), folder()];
  for (const data of [edited, overwritten]) {
    cpSync(first.data, data, { recursive: true, filter: (path) => !path.includes('index.db') });
  }
  new Sqlite(join(edited, 'copy/log.db')).exec("UPDATE events SET body = '{}' WHERE position = 2").close();
  writeFileSync(join(overwritten, 'copy/log.db'), 'not a database '.repeat(100));
  for (const data of [edited, overwritten]) {
    const node = await start({ data });
    expect(await via(node, operator).query(`{ swarm(asOf: ${swarm.position}) { position hash } }`)).toEqual({ swarm });
    expect(node.output.stderr).toContain('is being made again');
    await node.stop();
  }
});

test.concurrent('a copy that the store has lost is set aside, and a SQLite log is left alone', async (context) => {
  const [lost, restored] = [await cluster(context.onTestFinished), await cluster(context.onTestFinished)];
  const data = lost.folder();
  const alone = await serve({ data });
  await alone.createSwarm(charter('acme'));
  await alone.stop();
  const sqliteLog = readFileSync(join(data, 'log.db'));

  const before = await lost.start({ data });
  expect(before.output.stderr).toContain('warroom copy');
  const old = await before.createSwarm(charter('acme'));
  await before.stop();

  const after = await restored.start({ data });
  expect((await via(after, old.operator).request(HEAD)).status).toBe(401);
  const { operator } = await after.createSwarm(charter('acme'));
  expect((await operator.query(HEAD)).swarm).toEqual(await restored.store.head('acme'));
  const keptIn = readdirSync(data).find((name) => name.startsWith('diverged-'));
  const kept = new SqliteStore(join(data, keptIn));
  context.onTestFinished(() => kept.close());
  expect(await readAll(kept, 'acme')).toEqual(await readAll(lost.store, 'acme'));
  expect(readFileSync(join(data, 'log.db')).equals(sqliteLog)).toBe(true);
});

test.concurrent('a charter given to several nodes is installed once, and a change by its node', async (context) => {
  const { store, start, startMany, folder } = await cluster(context.onTestFinished);
  const file = join(folder(), 'charter.json');
  const { members } = charter('acme');
  writeFileSync(file, JSON.stringify(charter('acme')));
  const nodes = await startMany(2, { args: ['--charter', file] });
  expect(nodes.map((node) => tokensShownBy(node).length).toSorted()).toEqual([0, 3]);

  writeFileSync(file, JSON.stringify(charter('acme', { members: { ...members, writer: { role: 'docs' } } })));
  const tokens = tokensShownBy(await start({ args: ['--charter', file] }));
  expect(tokens).toHaveLength(1);
  await until(async () => {
    expect(await client(nodes[0].url, tokens[0]).query('{ me { name } }')).toEqual({ me: { name: 'writer' } });
  });
  expect((await readAll(store, 'acme')).filter(({ type }) => type === 'CharterApplied')).toHaveLength(2);
});

test.concurrent('a swarm whose log cannot be read says why, and holds up no other', async ({ onTestFinished }) => {
  const { store, start } = await cluster(onTestFinished);
  await store.append('future', [encode({ v: 99, position: 1, type: 'CharterApplied', end: {} }, EMPTY_HEAD.hash)]);
  const node = await start();
  const { coder } = await node.createSwarm(charter('acme'));
  await coder.call('heartbeat');
  await expect(node.admin.query('{ swarm(name: "future") { name } }')).rejects.toThrow(/cannot be opened.*format 99/);
});

test.concurrent('a leader whose append is torn and then denied takes over from itself', async (context) => {
  const { server, store, start } = await cluster(context.onTestFinished, { real: false });
  const { coder, tester } = await (await start()).createSwarm(charter('acme'));
  const denied = appendFaults.failBeforeCommit(failures.accessDenied());
  server.appendFaults.add('warroom-acme', appendFaults.commitPrefix(1), denied);
  const message = { key: 'once', to: 'tester', text: 'Hello', taskId: 'T-1' };
  await expect(coder.call('messageSend', message)).rejects.toMatchObject({ retryable: true });
  await coder.call('messageSend', message);
  expect((await tester.call('inboxRead', {}, 'items { __typename }')).items).toHaveLength(1);
  expect((await coder.query(HEAD)).swarm).toEqual(await store.head('acme'));
});

test.concurrent('a store that is no connection string stops the start', async () => {
  await expect(serve({ args: ['--store', 'postgres://127.0.0.1'] })).rejects.toThrow('expected esdb://');
});
