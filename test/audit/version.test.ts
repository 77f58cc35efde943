import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { INDEX_VERSION, versionOfBuild } from '../../src/history/version.ts';
import { scratchFolder } from './support.ts';

test.each([
  ['projections/leases.js', 'holder: null,', 'holder: null, shared: false,'],
  ['src/domain/events/messages.js', 'text }', 'text, subject: text }'],
])("a change to %s changes the index's version", (file, before, after) => {
  const build = scratchFolder();
  for (const folder of ['projections', 'src']) cpSync(join('dist', folder), join(build, folder), { recursive: true });
  expect(versionOfBuild(build)).toBe(INDEX_VERSION);
  writeFileSync(join(build, file), readFileSync(join(build, file), 'utf8').replace(before, after));
  expect(versionOfBuild(build)).not.toBe(INDEX_VERSION);
});
