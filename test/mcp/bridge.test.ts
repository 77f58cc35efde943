import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serve, WARROOM } from '../support/server.ts';
import { charter, connect, eventsOf, PATIENTLY, REVISIONS, standingOf } from './support.ts';

let server = null;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

const bridge = (member, env) => connect(member, { over: 'stdio', revision: REVISIONS[1], env });
const quickSwarm = (options) => server.createSwarm(charter({ limits: { heartbeat: '500ms' } }), options);
const beats = async (reader) => (await eventsOf(reader, 'HeartbeatReceived')).length;
const TWO_BEATS_MS = 1100;

test('it changes nothing until it is used, then beats under one incarnation, and stops when the client leaves', async () => {
  const { coder, ceo } = await quickSwarm({ boot: false });
  const { client, call } = await bridge(coder);
  await client.listTools();
  expect(await standingOf(coder)).toMatchObject({ status: 'OFFLINE', incarnation: 0 });

  await Promise.all([call('boot'), call('boot')]);
  await expect.poll(() => beats(ceo), PATIENTLY).toBeGreaterThan(2);
  expect((await standingOf(coder)).incarnation).toBe(1);

  await client.close();
  await expect.poll(() => eventsOf(ceo, 'MemberStopped'), PATIENTLY).toMatchObject([{ data: { parentLost: false } }]);
});

test('it rests while the member is idle, whoever idled it, and beats again with the next call', async () => {
  const { coder, ceo } = await quickSwarm();
  const { call } = await bridge(coder);
  await call('inbox_read');
  expect((await standingOf(coder)).incarnation).toBe(1);
  const idleFromOutside = () => coder.call('idle');
  for (const idle of [() => call('idle'), idleFromOutside]) {
    await expect
      .poll(async () => {
        await idle();
        await sleep(TWO_BEATS_MS);
        return (await standingOf(coder)).status;
      }, PATIENTLY)
      .toBe('IDLE');
    const before = await beats(ceo);
    await call('inbox_read');
    expect(await beats(ceo)).toBeGreaterThan(before);
  }
});

test('its beats carry on the time for which the model said it is busy', async () => {
  const { coder, ceo } = await quickSwarm();
  await (await bridge(coder)).call('heartbeat', { busyFor: '10m' });
  await expect.poll(() => beats(ceo), PATIENTLY).toBeGreaterThan(3);
  expect((await eventsOf(ceo, 'HeartbeatReceived')).at(-1).data.busyFor).toBeGreaterThan(9 * 60_000);
});

test('once replaced, it can neither act, nor boot again, nor stop its successor', async () => {
  const { coder, ceo } = await server.createSwarm(charter(), { boot: false });
  const { client, call } = await bridge(coder);
  await call('boot');
  await coder.call('boot');
  expect((await call('message_send', { to: 'lead', text: 'Hi.' })).refusal.code).toBe('STALE_INCARNATION');
  expect((await call('boot')).refusal.code).toBe('STALE_INCARNATION');
  await client.close();
  expect(await standingOf(coder)).toMatchObject({ status: 'ALIVE', incarnation: 2 });
  expect(await eventsOf(ceo, 'MemberStopped')).toEqual([]);
});

test('under warroom run, it holds the incarnation that it was handed, and leaves the rest to the wrapper', async () => {
  const { coder, ceo } = await server.createSwarm(charter());
  const { client, call } = await bridge(coder, { WARROOM_INCARNATION: '1' });
  expect((await call('boot')).member.incarnation).toBe(1);
  await client.close();
  expect(await beats(ceo)).toBe(0);
  expect((await standingOf(coder)).status).toBe('ALIVE');
});

test('a call whose reply is lost takes effect once', async () => {
  const { coder, ceo } = await server.createSwarm(charter());
  const losing = new Set(['message_send', 'more']);
  const proxy = createServer(async (request, response) => {
    const { host: _, connection: __, ...headers } = request.headers;
    const reply = await fetch(server.url + request.url, { method: 'POST', headers, body: await buffer(request) });
    const body = await reply.text();
    if (losing.delete(headers['mcp-name'])) response.destroy();
    else response.writeHead(reply.status, { 'content-type': 'application/json' }).end(body);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const { call } = await bridge({ url: `http://127.0.0.1:${proxy.address().port}`, token: coder.token });
  onTestFinished(() => void proxy.close());
  expect(await call('message_send', { to: 'lead', text: 'Once.' })).toMatchObject({ replayed: true });
  expect(await call('more', { call: 'task_report', input: { id: 'T1' } })).toMatchObject({ replayed: true });
  expect(await eventsOf(ceo, 'MessageSent')).toHaveLength(1);
});

test('a wrong token is told in words', async () => {
  const { client, call } = await bridge({ url: server.url, token: 'wrong' });
  await expect(client.listTools()).rejects.toThrow('This token is unknown');
  expect((await call('boot')).refusal.code).toBe('UNAUTHENTICATED');
});

test('when its client is killed at work, it tells the war room, and exits', async () => {
  const { coder, ceo } = await server.createSwarm(charter(), { boot: false });
  const messages = [
    {
      id: 1,
      method: 'initialize',
      params: { protocolVersion: REVISIONS[1], capabilities: {}, clientInfo: { name: 'test', version: '1' } },
    },
    { id: 2, method: 'tools/call', params: { name: 'boot' } },
  ].map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const script = `require('node:child_process')
    .spawn(process.execPath, [${JSON.stringify(WARROOM)}, 'mcp'], { stdio: ['pipe', 'pipe', 'inherit'] })
    .stdin.write(${JSON.stringify(messages.join(''))})`;
  const parent = spawn(process.execPath, ['-e', script], {
    env: { WARROOM_URL: coder.url, WARROOM_TOKEN: coder.token },
  });
  onTestFinished(() => void parent.kill());
  await expect.poll(() => beats(ceo), PATIENTLY).toBeGreaterThan(0);
  parent.kill('SIGKILL');
  // The bridge shares this pipe, which therefore ends only with it.
  await buffer(parent.stderr);
  expect(await eventsOf(ceo, 'EscalationRaised')).toMatchObject([{ data: { trigger: 'ORPHANED' } }]);
});

test('when its client goes while a reply is on its way, it still stops the member', async () => {
  const { coder, ceo } = await server.createSwarm(charter(), { boot: false });
  const child = spawn(process.execPath, [WARROOM, 'mcp'], {
    env: { WARROOM_URL: coder.url, WARROOM_TOKEN: coder.token },
  });
  onTestFinished(() => void child.kill());
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'test', version: '1' };
  send({ id: 1, method: 'initialize', params: { protocolVersion: REVISIONS[1], capabilities: {}, clientInfo } });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  send({ id: 2, method: 'tools/call', params: { name: 'boot' } });
  await once(child, 'exit');
  expect(await eventsOf(ceo, 'MemberStopped')).toHaveLength(1);
});
