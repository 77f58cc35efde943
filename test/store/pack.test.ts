import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from '../../src/domain/codec.ts';
import { chainHash, EMPTY_HEAD } from '../../src/domain/record.ts';
import { Pack } from '../../src/stores/pack.ts';
import { readAll, sqliteStore, temporaryFolder } from './support.ts';

const body = fc
  .tuple(fc.string({ unit: 'binary' }), fc.constantFrom(0, 1, 1, 1, 3000))
  .map(([text, times]) => JSON.stringify(text.repeat(times)));
const appends = fc.array(fc.array(fc.record({ type: fc.constantFrom('A', 'B'), body }), { minLength: 1 }), {
  minLength: 1,
});

test('packs of any texts are stored as text with the links that a reader computes', async () => {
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

const unit = fc.constantFrom(...'a "\\\n\0~$&é€😀', '\ud800', '\udc00', "$'", '$1');
const text = fc.tuple(fc.string({ unit }), fc.constantFrom(1, 40, 400)).map(([start, times]) => start.repeat(times));
const event = fc.record({
  type: fc.constant('A'),
  data: fc.dictionary(fc.oneof(text, fc.nat(3).map(String)), fc.oneof(text, fc.array(text), fc.jsonValue())),
  call: text,
});

test('an event whose long texts were set aside is stored byte for byte as it would have been, and is left as it was', async () => {
  const store = sqliteStore(temporaryFolder());
  let [swarms, setAside] = [0, 0];
  const check = async (events) => {
    const [swarm, pack, entries] = [`swarm-${++swarms}`, new Pack(), events.map(encode)];
    for (const each of events) pack.addEvent(each);
    setAside += pack.packed.texts.length;
    const records = Pack.of(entries).records(EMPTY_HEAD);
    expect(pack.records(EMPTY_HEAD)).toEqual(records);
    await store.extend(swarm, EMPTY_HEAD, pack);
    expect(await readAll(store, swarm)).toEqual(records);
    expect(events.map(encode)).toEqual(entries);
  };
  await fc.assert(fc.asyncProperty(fc.array(event, { minLength: 1, maxLength: 4 }), check), { seed: 1, numRuns: 50 });
  expect(setAside).toBeGreaterThan(50);
  await check([{ type: 'A', data: { text: '€'.repeat(400_000) } }]);
});
