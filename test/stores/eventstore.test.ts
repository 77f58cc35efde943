// The EventStoreDB store under faults, which only the test server can be made to have.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { Database } from '../../src/stores/eventstore/database.ts';
import { StreamRegister } from '../../src/stores/eventstore/register.ts';
import { NO_REVISION } from '../../src/stores/register.ts';
import { ConflictError } from '../../src/stores/store.ts';
import { appendFaults, failures } from './server/index.ts';
import { eventStore, readAll, records, temporaryFolder, testServer } from './support.ts';

const STREAM = 'warroom-acme';
const log = records(6);
const json = (bytes) => JSON.parse(Buffer.from(bytes).toString());

/** A store whose log holds the first two records. */
async function started({ patience = { retryForMs: 30_000 }, ...options } = {}) {
  const server = await testServer(options);
  await eventStore(server.url).append('acme', log.slice(0, 2));
  return { server, store: eventStore(server.url, patience) };
}

function writeAsRival(server, metadata = { hash: 'rival' }) {
  const event = { id: randomUUID(), type: 'WriterStarted', contentType: 'application/json', data: Buffer.from('{}') };
  server.streams.commit(STREAM, 'any', [{ ...event, metadata: Buffer.from(JSON.stringify(metadata)) }]);
}

test('each event is readable JSON under its own type, and every call asks for the leader', async () => {
  const { server, store } = await started();
  await readAll(store, 'acme');
  const [event] = server.streams.all(STREAM);
  expect(event).toMatchObject({ type: 'RunLogged', contentType: 'application/json' });
  expect(Buffer.from(event.data).toString()).toBe(log[0].body);
  expect(json(event.metadata)).toEqual({ hash: log[0].hash });
  expect(server.calls.others).toBe(0);
});

describe('an append is stored exactly once when', () => {
  test.each([
    ['its reply is lost', () => [appendFaults.loseReply()]],
    ['it fails before the commit', () => [appendFaults.failBeforeCommit()]],
    ['the database has no leader for a while', () => [appendFaults.failBeforeCommit(failures.leaderUnknown())]],
    ['it times out, and commits before its retry', () => [appendFaults.commitLate(Promise.resolve())]],
    ['only its first part is stored', () => [appendFaults.commitPrefix(1)]],
    [
      'it is torn twice',
      () => [appendFaults.commitPrefix(1), (a) => a.reply(a.commit()), appendFaults.commitPrefix(2)],
    ],
    ['it is never answered', () => [appendFaults.neverReply()]],
    ['it is stored, and never answered', () => [appendFaults.neverReply({ commit: true })]],
  ])('%s', async (_, faults) => {
    const { server, store } = await started({ patience: { silenceMs: 400, retryForMs: 30_000 } });
    server.appendFaults.add(STREAM, ...faults());
    await store.append('acme', log.slice(2));
    expect(server.appendFaults.waiting).toBe(0);
    expect(await readAll(store, 'acme')).toEqual(log);
  });

  test('it times out, and commits after its retry', async () => {
    const { server, store } = await started();
    let commit: () => void;
    const late = new Promise((resolve) => {
      commit = resolve;
    });
    server.appendFaults.add(STREAM, appendFaults.commitLate(late));
    await store.append('acme', log.slice(2));
    commit();
    expect(await readAll(store, 'acme')).toEqual(log);
  });

  test('its reply is lost, and a rival writes after it', async () => {
    const { server, store } = await started();
    server.appendFaults.add(
      STREAM,
      appendFaults.rivalBeforeRetry(() => writeAsRival(server), 4),
    );
    await store.append('acme', log.slice(2));
    expect((await readAll(store, 'acme')).map(({ hash }) => hash)).toEqual([...log.map(({ hash }) => hash), 'rival']);
  });

  test("the database's leader has changed", async () => {
    const { server, store } = await started();
    server.leader = await testServer({ streams: server.streams });
    await store.append('acme', log.slice(2));
    expect(await readAll(store, 'acme')).toEqual(log);
    expect(server.leader.calls.requiringLeader).toBeGreaterThan(0);
  });

  test('the database restarts', async () => {
    const { server, store } = await started();
    await store.head('acme');
    server.stop();
    const appended = store.append('acme', log.slice(2));
    await server.start();
    await appended;
    expect(await readAll(store, 'acme')).toEqual(log);
  });
});

test.each([0, 2])('a rival that writes after %i events of a failed attempt is a conflict', async (count) => {
  const { server, store } = await started();
  server.appendFaults.add(
    STREAM,
    appendFaults.rivalBeforeRetry(() => writeAsRival(server), count),
  );
  await expect(store.append('acme', log.slice(2))).rejects.toThrow(ConflictError);
  const hashes = (await readAll(store, 'acme')).map(({ hash }) => hash);
  expect(hashes).toEqual([...log.slice(0, 2 + count).map(({ hash }) => hash), 'rival']);
});

test('a swarm whose first append failed is not listed', async () => {
  const server = await testServer();
  const store = eventStore(server.url);
  server.appendFaults.add(STREAM, appendFaults.failBeforeCommit(failures.accessDenied()));
  await expect(store.append('acme', log)).rejects.toThrow('denied access');
  expect(await store.swarms()).toEqual([]);
  await store.append('acme', log);
  expect(await store.swarms()).toEqual(['acme']);
});

describe('sizes', () => {
  test('a batch of several megabytes fits a server that takes 1 MiB at a time', async () => {
    const { store } = await started();
    const large = records(Array(12).fill('é'.repeat(125_000)), log[1]);
    await store.append('acme', large);
    expect(await store.head('acme')).toEqual({ position: 14, hash: large[11].hash });
  });

  test.each([
    [{}, 'raise its MaxAppendSize'],
    [{ maxEventBytes: 1000 }, 'Event too big'],
  ])('an event that the server cannot take fails at once, and says why', async (options, reason) => {
    const { server, store } = await started(options);
    const before = server.calls.requiringLeader;
    await expect(store.append('acme', records(['x'.repeat(1_100_000)], log[1]))).rejects.toThrow(reason);
    expect(server.calls.requiringLeader).toBe(before + 1);
  });
});

describe('reads', () => {
  test.each(['stall', 'fail', 'end'])('give the whole log though one should %s midway', async (does) => {
    const { server, store } = await started({ patience: { silenceMs: 400, retryForMs: 30_000 } });
    await store.append('acme', log.slice(2));
    server.readFaults.add(STREAM, { after: 3, does });
    expect(await readAll(store, 'acme')).toEqual(log);
    expect(server.readFaults.waiting).toBe(0);
    await vi.waitFor(() => expect(server.openReads).toBe(0), 10_000);
  });

  test('fail when the store is closed under them, and do not pass for complete', async () => {
    const { server, store } = await started();
    server.readFaults.add(STREAM, { after: 1, does: 'stall' });
    const failed = expect(readAll(store, 'acme')).rejects.toThrow('closed');
    await vi.waitFor(() => expect(server.readFaults.waiting).toBe(0), 10_000);
    await store.close();
    await failed;
  });

  test('name a log that the database has truncated', async () => {
    const { store } = await started();
    await store.database.keepOnlyLast(STREAM);
    await expect(readAll(store, 'acme')).rejects.toThrow(/warroom-acme has no event at revision 0.*\$maxCount/);
  });

  test('name an event that something else wrote', async () => {
    const { server, store } = await started();
    writeAsRival(server, {});
    await expect(readAll(store, 'acme')).rejects.toThrow('Revision 2 of the stream warroom-acme was not written by');
  });

  test('name a deleted stream', async () => {
    const { server, store } = await started();
    server.streams.tombstoned.add(STREAM);
    await expect(store.head('acme')).rejects.toThrow('has deleted the stream warroom-acme');
  });
});

describe('connection strings', () => {
  test('an unreachable database is named, without the password', async () => {
    const server = await testServer();
    server.stop();
    const store = eventStore(server.url.replace('//', '//admin:s3cret@'), { retryForMs: 100 });
    const error = await store.swarms().catch((error) => error);
    expect(error.message).toContain(`EventStoreDB at 127.0.0.1:${server.port} is unreachable`);
    expect(error.stack).not.toContain('s3cret');
  });

  test('TLS to a database without it suggests the option', async () => {
    const { port } = await testServer();
    await expect(eventStore(`esdb://localhost:${port}`, { retryForMs: 1 }).swarms()).rejects.toThrow('?tls=false');
  });

  test('over TLS, the login goes with appends and reads', async ({ skip }) => {
    const folder = temporaryFolder();
    const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
    const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=localhost'.split(' ');
    skip(spawnSync('openssl', [...request, '-keyout', key, '-out', certificate]).status !== 0, 'It needs openssl.');
    const server = await testServer();
    server.stop();
    server.secure = { key: readFileSync(key), certificate: readFileSync(certificate), login: 'admin:p@ss' };
    await server.start();
    const as = (login) => eventStore(`esdb://${login}@localhost:${server.port}?tlsCAFile=${certificate}`);
    await as('admin:p%40ss').append('acme', log);
    expect(await readAll(as('admin:p%40ss'), 'acme')).toEqual(log);
    await expect(as('admin:wrong').swarms()).rejects.toThrow('denied access; check the user and password');
  });

  test('several hosts find the leader by gossip', async () => {
    const { server } = await started();
    const follower = await testServer({ streams: server.streams });
    follower.leader = server;
    const store = eventStore(`esdb://127.0.0.1:${follower.port},127.0.0.1:${server.port}?tls=false`);
    expect(await store.swarms()).toEqual(['acme']);
    expect(follower.calls.requiringLeader).toBe(0);
  });

  test('kurrentdb://, capitals and outer spaces mean the same', async () => {
    const { server } = await started();
    expect(await eventStore(` KurrentDB://127.0.0.1:${server.port}?TLS=false\r\n`).swarms()).toEqual(['acme']);
  });

  test('a namespace keeps deployments apart', async () => {
    const { server } = await started();
    const staging = eventStore(`${server.url}&namespace=staging`);
    expect(await staging.swarms()).toEqual([]);
    await staging.append('acme', log);
    expect(server.streams.all('staging-acme')).toHaveLength(6);
  });

  test.each([
    ['esdb://', 'not valid'],
    ['esdb://127.0.0.1:port', 'expected port number'],
    ['esdb://127.0.0.1?tls=no', 'expected true or false'],
    ['esdb://127.0.0.1?namespace=a-b', 'letters, digits and underscores'],
    ['esdb://127.0.0.1?throwOnAppendFailure=false', 'would hide a lost write'],
  ])('%s is refused', (text, reason) => {
    expect(() => new Database(text)).toThrow(reason);
  });
});

test('a register is replaced only by whoever has seen its newest value, and keeps no older one', async () => {
  const { server, store } = await started();
  const register = new StreamRegister(store.database, 'roster', 'RosterChanged');
  expect(await register.read()).toEqual({ value: undefined, revision: NO_REVISION });
  expect(await register.replace(NO_REVISION, { n: 1 })).toBe(true);
  expect(await register.replace(NO_REVISION, { n: 2 })).toBe(false);
  expect(await register.replace(0, { n: 3 })).toBe(true);
  expect(await register.read()).toEqual({ value: { n: 3 }, revision: 1 });
  expect(server.streams.firstVisible('warroom.roster')).toBe(1);
});
