import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from '../../src/domain/codec.ts';
import { chainHash, EMPTY_HEAD } from '../../src/domain/record.ts';
import { readAll, sqliteStore, temporaryFolder } from './support.ts';

const unit = fc.oneof(
  fc.constantFrom(...'a "\\\n\0~$&é€😀', '\ud800', '\udc00'),
  fc.string({ unit: 'binary', maxLength: 1 }),
);
const text = fc
  .tuple(fc.string({ unit }), fc.constantFrom(0, 1, 1, 40, 3000))
  .map(([start, times]) => start.repeat(times));
const data = fc.dictionary(fc.string({ unit }), fc.oneof(text, fc.array(text, { maxLength: 2 }), fc.jsonValue()), {
  maxKeys: 3,
});
const appends = fc.array(fc.array(data, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });

test('events with any texts are stored as their JSON, in text, with the links that a reader computes', async () => {
  const store = sqliteStore(temporaryFolder());
  let swarms = 0;
  const check = async (batches) => {
    const swarm = `swarm-${++swarms}`;
    const log = [];
    for (const batch of batches) {
      const records = batch.map((data) => {
        const event = { position: log.length + 1, type: 'A', data };
        const [body, { hash }] = [JSON.stringify(event), log.at(-1) ?? EMPTY_HEAD];
        log.push({ position: event.position, type: 'A', body, hash: chainHash(hash, body) });
        return encode(event, hash);
      });
      await store.append(swarm, records);
    }
    expect(await readAll(store, swarm)).toEqual(log);
  };
  await fc.assert(fc.asyncProperty(appends, check), { seed: 1, numRuns: 50 });
  await check([[{ text: '€'.repeat(400_000) }]]);
  expect(store.file.database.prepare('SELECT DISTINCT typeof(body) FROM events').pluck().all()).toEqual(['text']);
});
