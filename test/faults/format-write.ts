import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from '../../src/domain/codec.ts';
import { EVENT_TYPES } from '../../src/domain/events/index.ts';
import { EMPTY_HEAD } from '../../src/domain/record.ts';
import { FORMAT_VERSION } from '../../src/domain/upcasters.ts';
import { SqliteStore } from '../../src/stores/sqlite/store.ts';
import { FIXTURES, readingOf, serveCopy } from './format-reading.ts';
import { formatStory, SWARM } from './format-story.ts';

/** Writes the fixture of the current format: `npm run build && npx tsx test/faults/format-write.ts`. */

const name = `format-${FORMAT_VERSION}`;
const folder = join(FIXTURES, name);
if (existsSync(folder)) throw new Error(`${folder} exists. Once its format is released, it must never change.`);
const events = formatStory();
const missing = EVENT_TYPES.filter((type) => !events.some((event) => event.type === type));
if (missing.length > 0) throw new Error(`Add these to the story: ${missing.join(', ')}.`);

const store = new SqliteStore(folder);
const records = [];
for (const event of events) records.push(encode(event, (records.at(-1) ?? EMPTY_HEAD).hash));
await store.append(SWARM, records);
await store.close();
rmSync(join(folder, 'lock'));

const server = await serveCopy(name);
try {
  writeFileSync(join(folder, 'reading.json'), `${JSON.stringify(await readingOf(server, events.length), null, 1)}\n`);
} finally {
  await server.stop();
  rmSync(server.data, { recursive: true });
}
