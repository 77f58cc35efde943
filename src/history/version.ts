import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';

/** The folders of the build that decide what the index holds: its rows, its snapshots and its search terms. */
const FOLDERS = ['projections', 'src/domain', 'src/domain/events', 'src/history'];

/** A checksum of that code, so that nobody has to remember to raise a version. It fits SQLite's `user_version`. */
export function versionOfBuild(root: string): number {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith('.js'))
      .sort()
      .map((name) => join(root, folder, name)),
  );
  return files.reduce((checksum, file) => crc32(readFileSync(file), checksum), 0) | 0;
}

/** An index that another version wrote is made again from the log. The indexer's thread always runs the build. */
export const INDEX_VERSION = versionOfBuild(
  join(createRequire(import.meta.url).resolve('#built/history/version'), '../../..'),
);
