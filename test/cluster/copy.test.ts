import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copySwarms } from '../../src/server/cluster/copy.ts';
import { SqliteStore } from '../../src/stores/sqlite/store.ts';
import { appendFaults, failures } from '../stores/server/index.ts';
import { readAll, records } from '../stores/support.ts';
import { serve, WARROOM } from '../support/server.ts';
import { charter, cluster, via } from './support.ts';

const copy = (from, to, ...more) =>
  new Promise((resolve) => {
    execFile(process.execPath, [WARROOM, 'copy', '--from', from, '--to', to, ...more], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });

const quietly = (from, to) => copySwarms(from, to, { start() {}, increment() {} });

async function folderWith(folder, logs) {
  const store = new SqliteStore(folder);
  for (const [swarm, log] of Object.entries(logs)) await store.append(swarm, log);
  await store.close();
  return folder;
}

test('swarms move to EventStoreDB and back, with their hashes and tokens', async ({ onTestFinished }) => {
  const { url, store, start, folder } = await cluster(onTestFinished);
  const data = folder();
  const first = await serve({ data });
  onTestFinished(() => first.stop());
  await first.createSwarm(charter('other'));
  const { operator } = await first.createSwarm(charter('acme'));
  const { swarm } = await operator.query('{ swarm { position hash } }');
  const asItWas = `{ swarm(asOf: ${swarm.position}) { position hash } }`;
  expect(await copy(data, url)).toMatchObject({ code: 1, stderr: expect.stringContaining('Another Warroom is using') });
  await first.stop();

  const up = await copy(data, url);
  expect(up).toMatchObject({ code: 0, stderr: expect.stringContaining('100%') });
  expect(up.stdout).toMatch(new RegExp(`acme +${swarm.position} +${swarm.position} +${swarm.hash}`));
  const node = await start();
  expect(await via(node, operator).query(asItWas)).toEqual({ swarm });
  await via(node, operator).call('runLog', { action: 'build', status: 'ok' });
  await expect(quietly(url, data)).rejects.toThrow(`The node at ${node.url} is using`);
  await node.stop();

  // The folder still has the start of each log, so only the rest is copied back.
  const { position, hash } = await store.head('acme');
  const { swarms } = JSON.parse((await copy(url, data, '--json')).stdout);
  expect(swarms).toContainEqual({ swarm: 'acme', events: position, copied: position - swarm.position, hash });
  const last = await serve({ data });
  onTestFinished(() => last.stop());
  expect(await via(last, operator).query(asItWas)).toEqual({ swarm });
  expect(await last.admin.query('{ swarms }')).toEqual({ swarms: ['other', 'acme'] });
});

test('a copy that was interrupted goes on where it ended', async ({ onTestFinished }) => {
  const { server, url, store, folder } = await cluster(onTestFinished, { real: false });
  const log = records(1200);
  const data = await folderWith(folder(), { acme: log });
  const denied = appendFaults.failBeforeCommit(failures.accessDenied());
  server.appendFaults.add('warroom-acme', appendFaults.commitPrefix(123), denied);
  await expect(quietly(data, url)).rejects.toThrow('denied access');
  expect(await quietly(data, url)).toMatchObject([{ events: 1200, copied: 1077 }]);
  expect(await quietly(data, url)).toMatchObject([{ events: 1200, copied: 0 }]);
  expect(await readAll(store, 'acme')).toEqual(log);
});

test.for([
  ['another history', 'acme', records(['a', 'b'])],
  ['a longer log', 'acme', records(4)],
  ['the name in other letters', 'ACME', records(1)],
])('nothing is copied to a store that has %s', async ([, name, log], { onTestFinished }) => {
  const { url, store, folder } = await cluster(onTestFinished);
  await store.append(name, log);
  const data = await folderWith(folder(), { first: records(1), acme: records(3) });
  await expect(quietly(data, url)).rejects.toThrow(`has a swarm ${name} with events that the other lacks`);
  expect(await store.swarms()).toEqual([name]);
});

test('a damaged event is named, and not copied', async ({ onTestFinished }) => {
  const { url, store, folder } = await cluster(onTestFinished);
  const log = records(3);
  const data = await folderWith(folder(), { acme: log.with(1, { ...log[1], body: '{}' }) });
  await expect(quietly(data, url)).rejects.toThrow('the event at position 2 does not match its hash');
  expect(await store.swarms()).toEqual([]);
});

test('a misspelt or empty source is refused, and nothing is made', async ({ onTestFinished }) => {
  const { url, folder } = await cluster(onTestFinished);
  const missing = join(folder(), 'missing');
  await expect(quietly(missing, url)).rejects.toThrow('There is no log.db');
  await expect(quietly(url, missing)).rejects.toThrow('has no swarms');
  await expect(quietly(url, url)).rejects.toThrow('are the same');
  expect(existsSync(missing)).toBe(false);
});
