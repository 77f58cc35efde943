import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { chainHash, EMPTY_HEAD, type Head, type LogRecord } from '../../src/domain/record.ts';
import { Database } from '../../src/stores/eventstore/database.ts';
import { EventStoreDbStore } from '../../src/stores/eventstore/store.ts';
import { SqliteStore } from '../../src/stores/sqlite/store.ts';
import type { Store } from '../../src/stores/store.ts';
import { tempFolder } from '../support/server.ts';
import { TestServer } from './server/index.ts';

/** A chain of records that follows `head`, one for each of `contents`, or that many. */
export function records(contents: number | unknown[], head: Head = EMPTY_HEAD): LogRecord[] {
  let { position, hash } = head;
  return (typeof contents === 'number' ? Array.from({ length: contents }, (_, n) => n) : contents).map((content) => {
    position += 1;
    const body = JSON.stringify({ v: 1, position, type: 'RunLogged', data: { content } });
    hash = chainHash(hash, body);
    return { position, type: 'RunLogged', body, hash };
  });
}

export async function readAll(store: Store, swarm: string, after = 0) {
  const all: LogRecord[] = [];
  for await (const batch of store.read(swarm, after)) all.push(...batch);
  return all;
}

export function temporaryFolder() {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export async function testServer(options?: ConstructorParameters<typeof TestServer>[0]) {
  const server = await new TestServer(options).start();
  onTestFinished(() => server.stop());
  return server;
}

export function sqliteStore(folder: string) {
  const store = new SqliteStore(folder);
  onTestFinished(() => store.close());
  return store;
}

export function eventStore(url: string, patience = {}) {
  const store = new EventStoreDbStore(new Database(url, patience));
  onTestFinished(() => store.close());
  return store;
}

/** The real server that `WARROOM_TEST_ESDB` names, if it does, in a namespace that nothing has used. */
export function realServerUrl() {
  const url = process.env.WARROOM_TEST_ESDB;
  return url && `${url}${url.includes('?') ? '&' : '?'}namespace=warroom_test_${randomBytes(6).toString('hex')}`;
}
