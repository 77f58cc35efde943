import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainHash, EMPTY_HEAD } from '../../src/domain/record.ts';
import { Pack } from '../../src/store/pack.ts';
import { readAll, sqliteStore, temporaryFolder } from './support.ts';

const body = fc
  .tuple(fc.string({ unit: 'binary' }), fc.constantFrom(0, 1, 1, 1, 3000))
  .map(([text, times]) => JSON.stringify(text.repeat(times)));
const appends = fc.array(fc.array(fc.record({ type: fc.constantFrom('A', 'B'), body }), { minLength: 1 }), {
  minLength: 1,
});

test('packs of any texts, in buffers that are used again, are stored as text with the links that a reader computes', async () => {
  const store = sqliteStore(temporaryFolder());
  let swarms = 0;
  const property = fc.asyncProperty(appends, async (batches) => {
    const swarm = `swarm-${++swarms}`;
    const log = [];
    for (const entries of batches) {
      const head = log.at(-1) ?? EMPTY_HEAD;
      for (const entry of entries)
        log.push({ ...entry, position: log.length + 1, hash: chainHash((log.at(-1) ?? head).hash, entry.body) });
      const added = log.slice(head.position);
      expect(Pack.of(entries).records(head)).toEqual(added);
      expect(await store.extend(swarm, head, Pack.of(entries))).toEqual(added.map(({ hash }) => hash));
    }
    expect(await readAll(store, swarm)).toEqual(log);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
  expect(store.file.database.prepare('SELECT DISTINCT typeof(body) FROM events').pluck().all()).toEqual(['text']);
});
