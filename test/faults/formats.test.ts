import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { EVENT_TYPES } from '../../src/domain/events/index.ts';
import { FORMAT_VERSION } from '../../src/domain/upcasters.ts';
import { eventsOf, range } from '../server/support.ts';
import { client } from '../support/server.ts';
import { FIXTURES, readingOf, serveCopy } from './format-reading.ts';
import { CODER_TOKEN, SWARM } from './format-story.ts';

test.for(range(FORMAT_VERSION, (index) => index + 1))('a data folder of format %i opens whole', async (version) => {
  const expected = JSON.parse(readFileSync(join(FIXTURES, `format-${version}`, 'reading.json'), 'utf8'));
  const end = expected.at(-1).position;
  const server = await serveCopy(`format-${version}`);
  onTestFinished(async () => {
    await server.stop();
    rmSync(server.data, { recursive: true });
  });
  expect(await readingOf(server, end)).toEqual(expected);

  const rotation = { swarm: SWARM, member: 'operator' };
  const { credentials } = await server.admin.call('tokenRotate', rotation, 'credentials { token }');
  const all = await eventsOf(client(server.url, credentials[0].token), {}, 'position type summary members to data');
  const events = all.filter(({ position }) => position <= end);
  // The last but one is an unfinished command, which the last voids.
  expect(events.map(({ position }) => position)).toEqual(range(end, (index) => index + 1).toSpliced(-2, 1));
  expect(events.filter(({ summary }) => /undefined|NaN|\[object/.test(summary))).toEqual([]);
  if (version === FORMAT_VERSION) expect(new Set(events.map(({ type }) => type))).toEqual(new Set(EVENT_TYPES));

  const coder = client(server.url, CODER_TOKEN);
  expect((await coder.call('boot', {}, 'member { incarnation }')).member.incarnation).toBe(2);
  expect((await coder.call('messageSend', { to: 'lead', text: 'Still here.' })).position).toBeGreaterThan(end);
});
