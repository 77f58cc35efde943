import { closeSync, copyFileSync, openSync, rmSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { fold } from '../../projections/fold.ts';
import { partsOf } from '../../projections/snapshot.ts';
import { State } from '../../projections/state.ts';
import { CommandAssembler } from '../../src/domain/codec.ts';
import { HASTY, histories, play } from './history.ts';
import { Bench } from './support.ts';

const indexOf = (bench) => join(bench.folder, 'index.db');

function inIndex(bench, sql) {
  const database = new Database(indexOf(bench));
  const statement = database.prepare(sql);
  const result = statement.reader ? statement.all() : statement.run();
  database.close();
  return result;
}

async function expectSameAsFoldedFromTheStart(bench) {
  await bench.swarm.saved();
  const state = new State();
  const assembler = new CommandAssembler();
  for (const batch of bench.store.file.batches('acme', 0)) for (const event of assembler.add(batch)) fold(state, event);
  expect([...partsOf(bench.swarm.state)]).toEqual([...partsOf(state)]);
}

test.each(histories(5, 3, 200).map((steps, index) => [index, steps]))(
  'history %i: folding from a snapshot equals folding from the start',
  async (_, steps) => {
    const bench = await Bench.start(HASTY);
    for (const [index, step] of steps.entries()) {
      await play(bench, step);
      if (index % 50 !== 49) continue;
      await bench.close({ snapshot: index !== 99 });
      expect(inIndex(bench, 'SELECT position FROM snapshots')).toHaveLength(1);
      await bench.open();
      await expectSameAsFoldedFromTheStart(bench);
    }
  },
);

/** A swarm with an accepted handoff, which has left memory, and a keyed call. */
async function withHistory(summary = 'Mend the zeppelin') {
  const bench = await Bench.start();
  const id = bench.handoff('lead', 'coder', 'T1', summary);
  bench.call('coder', 'handoffAccept', { id, key: 'accepting' });
  await bench.settle();
  const expectWhole = async () => {
    expect(await bench.all('ceo', 'handoffs', '', 'id summary')).toEqual([{ id, summary }]);
    expect(await bench.all('ceo', 'events', 'filter: { text: "zeppelin" },', 'type')).toEqual([
      { type: 'HandoffSent' },
    ]);
    expect(bench.attempt('coder', 'handoffAccept', { id, key: 'accepting' }).replayed).toBe(true);
    expect(bench.attempt('coder', 'handoffAccept', { id }).refusal.code).toBe('ALREADY_DONE');
    await expectSameAsFoldedFromTheStart(bench);
  };
  return { bench, id, expectWhole };
}

function overwriteAllButTheHeader(path) {
  const start = 8192;
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(statSync(path).size - start, 0x5a), 0, undefined, start);
  closeSync(file);
}

describe('at a start, all is made again from the log if', () => {
  const mishaps = {
    'the index is missing': (bench) => rmSync(indexOf(bench)),
    'the index is no database': (bench) => writeFileSync(indexOf(bench), 'Not a database. '.repeat(100)),
    "the index's pages are overwritten": (bench) => overwriteAllButTheHeader(indexOf(bench)),
    'the index is from another version': (bench) => inIndex(bench, 'PRAGMA user_version = 1'),
    "a snapshot's part is changed": (bench) =>
      inIndex(bench, `UPDATE parts SET body = CAST(replace(body, 'coder', 'codex') AS BLOB) WHERE part = 1`),
    "a snapshot's part is missing": (bench) => inIndex(bench, 'DELETE FROM parts WHERE part = 1'),
    "the index is another log's": async (bench) => {
      const { bench: other } = await withHistory('Paint the submarine');
      await other.close({ snapshot: true });
      copyFileSync(indexOf(other), indexOf(bench));
    },
    "the snapshot is another log's": async (bench) => {
      const { bench: other } = await withHistory('Paint the submarine');
      await other.close({ snapshot: true });
      const database = new Database(indexOf(bench));
      database.prepare('ATTACH ? AS other').run(indexOf(other));
      database.exec('DELETE FROM parts; INSERT INTO parts SELECT * FROM other.parts').close();
    },
  };
  test.each(Object.keys(mishaps))('%s', async (name) => {
    const { bench, expectWhole } = await withHistory();
    await bench.close({ snapshot: true });
    await mishaps[name](bench);
    await bench.open();
    await expectWhole();
    await bench.close({ snapshot: true });
    expect(inIndex(bench, 'SELECT position FROM snapshots')).toEqual([{ position: bench.position }]);
  });
});

test('an index that is ahead of a restored log is not believed', async () => {
  const { bench, expectWhole } = await withHistory();
  const [log, backup] = ['log.db', 'backup.db'].map((name) => join(bench.folder, name));
  await bench.close();
  copyFileSync(log, backup);
  await bench.open();
  bench.call('coder', 'handoffAccept', { id: bench.handoff('lead', 'coder', 'T2', 'Another zeppelin') });
  await bench.close({ snapshot: true });
  copyFileSync(backup, log);
  await bench.open();
  await expectWhole();
});

describe('damage that is found while running', () => {
  test('in a closed row is a retryable error, and never a wrong answer, until the index is whole again', async () => {
    const { bench, id, expectWhole } = await withHistory();
    inIndex(bench, `UPDATE closed SET body = replace(body, 'ACCEPTED', 'DECLINED')`);
    await expect(bench.read('ceo', `handoff(id: "${id}") { status }`)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect(() => bench.attempt('coder', 'handoffAccept', { id })).toThrow('being made again');
    bench.call('coder', 'heartbeat');
    await bench.settle();
    await expectWhole();
    expect(bench.errors).toHaveLength(1);
  });

  test('by the indexer is mended without a caller noticing', async () => {
    const { bench, expectWhole } = await withHistory();
    const database = new Database(indexOf(bench)).unsafeMode();
    database.exec(`UPDATE search_data SET block = x'ffffffffffffffffffff'`).close();
    bench.call('coder', 'heartbeat');
    await bench.settle();
    await expectWhole();
    expect(bench.errors).toHaveLength(1);
  });
});

test('permanent snapshots take a small part of the disk, outlive stops, and may be damaged too', async () => {
  const bench = await Bench.start();
  const positions = [];
  for (let index = 0; index < 60; index++) {
    bench.call('coder', 'heartbeat', { state: `${index} ${'-'.repeat(240_000)}` });
    positions.push(bench.position);
    if (index % 10 !== 9) continue;
    await bench.close({ snapshot: true });
    await bench.open();
  }
  const snapshots = inIndex(bench, 'SELECT position, sincePermanent, hasKeys FROM snapshots');
  const permanent = snapshots.filter(({ sincePermanent }) => sincePermanent === 0);
  expect(permanent.length).toBeGreaterThanOrEqual(2);
  expect(snapshots.length).toBeLessThanOrEqual(4);
  expect(snapshots.filter(({ hasKeys }) => hasKeys > 0)).toHaveLength(1);

  inIndex(bench, `UPDATE parts SET checksum = 0 WHERE position = ${permanent[1].position}`);
  for (const index of [45, 25, 5]) {
    const { member } = await bench.read('ceo', 'member(name: "coder") { lastState }', `asOf: ${positions[index]}`);
    expect(Number.parseInt(member.lastState, 10)).toBe(index);
  }
});
