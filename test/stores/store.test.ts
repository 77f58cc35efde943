// What every store must do. Set WARROOM_TEST_ESDB to a connection string to hold a real server to it as well.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EMPTY_HEAD } from '../../src/domain/record.ts';
import { ConflictError } from '../../src/stores/store.ts';
import { eventStore, readAll, realServerUrl, records, sqliteStore, temporaryFolder, testServer } from './support.ts';

const MIB = 1024 * 1024;

// Each makes an empty place for logs, and gives a function that opens it.
const places = {
  SQLite: async () => {
    const folder = temporaryFolder();
    return () => sqliteStore(folder);
  },
  'the test server': async () => {
    const { url } = await testServer({ maxAppendBytes: 256 * MIB });
    return () => eventStore(url);
  },
  ...(realServerUrl() && {
    'a real server': async () => {
      const url = realServerUrl();
      return () => eventStore(url);
    },
  }),
};

describe.each(Object.entries(places))('%s', (_, makePlace) => {
  const emptyStore = async () => (await makePlace())();

  test('an unknown swarm has an empty log, and is not listed', async () => {
    const store = await emptyStore();
    expect(await store.head('acme')).toEqual(EMPTY_HEAD);
    expect(await readAll(store, 'acme')).toEqual([]);
    expect(await store.swarms()).toEqual([]);
  });

  test('reads give what came after a position', async () => {
    const store = await emptyStore();
    const log = records(5);
    await store.append('acme', log.slice(0, 1));
    await store.append('acme', log.slice(1));
    for (const after of [0, 1, 4, 5, 9]) expect(await readAll(store, 'acme', after)).toEqual(log.slice(after));
    expect(await store.head('acme')).toEqual({ position: 5, hash: log[4].hash });
  });

  test('swarms are apart, whatever their names', async () => {
    const store = await emptyStore();
    const names = ['acme', 'acme-2', 'swarms', 'roster', '$all', 'Überschwarm 🐝', 'a/b.c'];
    for (const name of names) await store.append(name, records([name]));
    expect((await store.swarms()).toSorted()).toEqual(names.toSorted());
    for (const name of names) expect(await readAll(store, name)).toEqual(records([name]));
  });

  test('logs and the list of swarms outlast the connection', async () => {
    const open = await makePlace();
    const first = open();
    await first.append('acme', records(3));
    await first.close();
    const second = open();
    expect(await second.swarms()).toEqual(['acme']);
    expect(await readAll(second, 'acme')).toEqual(records(3));
  });

  test.each([
    ['the start of a log that exists', 0],
    ['a position that is taken', 2],
    ['a position past the end', 4],
  ])('an append at %s conflicts, and stores nothing', async (_, position) => {
    const store = await emptyStore();
    await store.append('acme', records(3));
    await expect(store.append('acme', records(['a', 'b'], { ...EMPTY_HEAD, position }))).rejects.toThrow(ConflictError);
    expect(await readAll(store, 'acme')).toEqual(records(3));
  });

  test('another writer of the very same records conflicts too', async () => {
    const store = await emptyStore();
    await store.append('acme', records(3));
    await expect(store.append('acme', records(3))).rejects.toThrow(ConflictError);
    expect(await store.swarms()).toEqual(['acme']);
  });

  test('a log cannot start past position 1', async () => {
    const store = await emptyStore();
    await expect(store.append('acme', records(2).slice(1))).rejects.toThrow(ConflictError);
    expect(await store.swarms()).toEqual([]);
  });

  test('of writers that race, exactly one wins', async () => {
    const store = await emptyStore();
    const rivals = ['a', 'b', 'c', 'd'].map((name) => records([name, name]));
    const outcomes = await Promise.allSettled(rivals.map(async (log) => store.append('acme', log)));
    const winners = rivals.filter((_, index) => outcomes[index].status === 'fulfilled');
    expect(winners).toEqual([await readAll(store, 'acme')]);
  });

  test('any JSON comes back byte for byte', async () => {
    const store = await emptyStore();
    const awkward = ['\ud800', '\u0000\u2028', 1e21, 5e-324, -0, { 2: 'b', 1: 'a' }, JSON.parse('{"__proto__":1}')];
    const log = records([...awkward, ...fc.sample(fc.jsonValue({ stringUnit: 'binary' }), { seed: 4, numRuns: 200 })]);
    await store.append('acme', log);
    expect(await readAll(store, 'acme')).toEqual(log);
  });

  test('a long log is read in several batches', async () => {
    const store = await emptyStore();
    const log = records(5001);
    await store.append('acme', log);
    const batches = [];
    for await (const batch of store.read('acme', 0)) batches.push(batch);
    expect(batches.length).toBeGreaterThan(1);
    expect(batches.flat()).toEqual(log);
  });

  test('a record may be as large as the largest charter', async () => {
    const store = await emptyStore();
    const log = records(['before', 'x'.repeat(8 * MIB), 'after']);
    await store.append('acme', log);
    const read = await readAll(store, 'acme');
    expect(read.map(({ body }, index) => body === log[index].body)).toEqual([true, true, true]);
  });
});
