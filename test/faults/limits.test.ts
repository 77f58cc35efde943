import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { callMany, openCharter, openSocket, range } from '../server/support.ts';
import { serveCapped, whileCarryingOn } from './support.ts';
import { callOver, post, TRANSPORTS } from './transports.ts';

/** The figures here are the documented ones, and so are written out, and not read from the code that they check. */

const server = await serveCapped();
afterAll(() => server.stop());

const [KIB, MIB] = [1024, 1024 * 1024];
const charter = openCharter();
const workers = range(100, (index) => `worker-${index}`);
for (const name of workers) charter.members[name] = { role: 'worker' };
const { coder, tester } = await server.createSwarm(charter, { boot: false });
await Promise.all([coder.call('boot'), tester.call('boot')]);

const MESSAGE = { to: 'lead', text: 'Hello.' };
const RUN = { action: 'Ran.', status: 'done' };
const MATTER = { severity: 'ATTENTION', why: 'It matters.' };
const padTo = (bytes) => ({ edit: (text) => text.padEnd(bytes) });
const nestTo = (depth) => ({ edit: (text) => text.replace('"NESTED"', '['.repeat(depth) + ']'.repeat(depth)) });

/** Each is its limit, a size far past it, how a refusal names it, and a call of a given size. */
const SIZES = {
  'a request': [MIB, 7 * MIB, /1 MiB/, (size) => ['messageSend', MESSAGE, padTo(size)]],
  'a text': [256 * KIB, 1000 * KIB, /256 KiB/, (size) => ['messageSend', { ...MESSAGE, text: '.'.repeat(size) }]],
  'a text of four-byte characters': [
    64 * KIB,
    250 * KIB,
    /256 KiB/,
    (size) => ['messageSend', { ...MESSAGE, text: '😀'.repeat(size) }],
  ],
  'a JSON value': [
    256 * KIB,
    1000 * KIB,
    /256 KiB/,
    (size) => ['heartbeat', { busyFor: '1h', state: ['.'.repeat(size - 4)] }],
  ],
  "a JSON value's depth": [
    32,
    400_000,
    /limit of (a depth of )?32/,
    (size) => ['heartbeat', { busyFor: '1h', state: 'NESTED' }, nestTo(size)],
  ],
  'a label': [200, 900_000, /200 characters/, (size) => ['leaseAcquire', { resource: 'r'.repeat(size) }]],
  'tasks in a call': [
    100,
    100_000,
    /100 (items|tasks)/,
    (size) => ['runLog', { ...RUN, taskIds: range(size, String) }],
  ],
  'recipients of a call': [
    100,
    70_000,
    /100 (items|tasks or recipients)/,
    (size) => ['noticeSend', { to: range(size, (index) => workers[index] ?? `${index}`), text: 'Note.' }],
  ],
  'a wait': [300, 1e9, /5m/, (size) => ['inboxRead', { ids: [], wait: `${size}s` }]],
};

describe.for(TRANSPORTS)('over %s', (transport) => {
  test.for(Object.keys(SIZES))('%s passes at its limit, and is refused just past it and far past it', async (name) => {
    const [limit, far, named, callOf] = SIZES[name];
    const attempt = (size) => callOver(transport, coder, ...callOf(size));
    expect((await attempt(limit)).message).toBeUndefined();
    for (const size of [limit + 1, far]) {
      const { code, message } = await whileCarryingOn(tester, () => attempt(size));
      expect(code).toMatch(/^(LIMIT_EXCEEDED|INVALID_INPUT)$/);
      expect(message).toMatch(named);
      expect(message.length).toBeLessThan(2000);
    }
  });

  test.for([
    ['is cut short', (text) => text.slice(0, -1)],
    ['is no object', () => 'null'],
    ['holds half a character where a name goes', (text) => text.replace('"lead"', '"\\ud800"')],
    ['holds an object where a text goes', (text) => text.replace('"Hello."', '{"toString":1,"__proto__":null}')],
    [
      'holds lists, 400,000 deep, where a text goes',
      (text) => text.replace('"Hello."', '['.repeat(4e5) + ']'.repeat(4e5)),
    ],
  ])('a request that %s is refused, and is no error of the server', async ([, edit]) => {
    const { code, text } = await callOver(transport, coder, 'messageSend', MESSAGE, { edit });
    expect(code).toBeDefined();
    expect(text).not.toMatch(/INTERNAL|Internal|call stack/);
    expect(server.output.stderr).not.toContain('Unexpected error');
  });
});

test('a body that never ends is refused once it passes the limit, and a giant frame closes its socket', async () => {
  await whileCarryingOn(tester, async () => {
    for (const path of ['/graphql', '/mcp']) {
      let answered = false;
      const pull = (stream) => (answered ? stream.close() : stream.enqueue(Buffer.alloc(64 * KIB, ' ')));
      const response = await post(coder, path, new ReadableStream({ pull }));
      answered = true;
      expect([response.status, await response.text()]).toEqual([413, expect.stringContaining('1 MiB')]);
    }
    expect((await callOver('ws', coder, 'messageSend', MESSAGE, padTo(30 * MIB))).code).toBe(1009);
  });
});

describe.for(['http', 'ws'])('in a document over %s', (transport) => {
  const errorOf = async (text, member = coder) => {
    const socket = transport === 'ws' && (await openSocket(member));
    onTestFinished(() => socket?.close?.());
    return (await (socket || member).request(text)).errors?.[0].message;
  };
  const DOCUMENTS = {
    depth: [32, 3000, /depth of 32/, (size) => `{ me { ${'manager { '.repeat(size - 2)} name ${'}'.repeat(size)}`],
    mutations: [
      100,
      3000,
      /limit is 100/,
      (size) => `mutation { ${range(size, (index) => `i${index}: idle { idle }`)} }`,
    ],
    'a page': [
      1000,
      2 ** 31 - 1,
      /limit of 1000/,
      (size) => `{ swarm { members(first: ${size}) { nodes { name } } } }`,
    ],
  };

  test.for(Object.keys(DOCUMENTS))('%s passes at its limit, and is refused past it', async (name) => {
    const [limit, far, named, documentOf] = DOCUMENTS[name];
    expect(await errorOf(documentOf(limit))).toBeUndefined();
    for (const size of [limit + 1, far]) expect(await errorOf(documentOf(size))).toMatch(named);
  });

  test("the admin's request may be 8 MiB", async () => {
    const create = (size) =>
      callOver(transport, server.admin, 'swarmCreate', { charter: JSON.stringify(openCharter()) }, padTo(size));
    expect((await create(8 * MIB)).code).toBeUndefined();
    expect(await create(8 * MIB + 1)).toMatchObject(
      transport === 'ws' ? { code: 1009 } : { message: expect.stringContaining('8 MiB') },
    );
  });
});

describe('a count', () => {
  async function expectFull(member, mutation, input, named) {
    for (const transport of TRANSPORTS) {
      const outcome = await callOver(transport, member, mutation, input);
      expect(outcome, transport).toMatchObject({ code: 'TOO_MANY_OPEN', message: expect.stringMatching(named) });
    }
  }
  const fill = async (member, mutation, inputs) =>
    expect((await callMany(member, mutation, inputs)).filter(Boolean)).toEqual([]);

  test('of open escalations stops at 100 for one raiser, who can still raise a red alert', async () => {
    const { coder, tester } = await server.createSwarm(openCharter());
    await fill(
      coder,
      'escalationRaise',
      range(100, (index) => ({ ...MATTER, found: `Routable ${index}.` })),
    );
    await expectFull(coder, 'escalationRaise', { ...MATTER, found: 'One more.' }, /100 open/);
    await coder.call('redAlertRaise', { found: 'An intruder.' });
    await tester.call('escalationRaise', { ...MATTER, found: 'Another raiser.' });
  });

  test('of live members stops at 10,000', async () => {
    const crowd = (size) => {
      const large = openCharter({ roles: { pm: { spawns: ['worker'] } } });
      for (const index of range(size - 4)) large.members[`w${index}`] = { role: 'worker' };
      return large;
    };
    const { lead } = await whileCarryingOn(tester, () => server.createSwarm(crowd(9999), { boot: false }));
    await lead.call('boot');
    await lead.call('memberSpawn', { role: 'worker' });
    await expectFull(lead, 'memberSpawn', { role: 'worker' }, /10000 members/);
    for (const size of [10_001, 200_000]) {
      const creating = () => server.admin.attempt('swarmCreate', { charter: JSON.stringify(crowd(size)) });
      expect((await whileCarryingOn(tester, creating)).refusal.message).toMatch(/10000/);
    }
  });

  test('of calls is 5,000 in a burst, and of open items 10,000 from one sender, which shuts out no other', async () => {
    const { coder, lead } = await server.createSwarm(openCharter());
    const started = performance.now();
    let [sent, limited] = [0, null];
    await whileCarryingOn(tester, async () => {
      while (sent < 10_000) {
        const refusals = await callMany(
          coder,
          'messageSend',
          range(Math.min(100, 10_000 - sent), () => MESSAGE),
        );
        sent += refusals.filter((refusal) => !refusal).length;
        // However slow the machine, no more get through than the burst and the rate allow.
        expect(sent).toBeLessThanOrEqual(5000 + (performance.now() - started) / 2);
        if (!refusals.some(Boolean)) continue;
        limited ??= { sent, ...refusals.find(Boolean) };
        await sleep(200);
      }
    });
    if (limited) expect(limited).toMatchObject({ code: 'RATE_LIMITED', message: expect.stringMatching(/500 .* 5000/) });
    expect(limited?.sent ?? sent).toBeGreaterThanOrEqual(4999);
    await sleep(20);
    await expectFull(coder, 'messageSend', MESSAGE, /10000 open/);
    await coder.call('messageSend', { ...MESSAGE, to: 'tester' });
    await lead.call('inboxRead', { first: 1 });
    await coder.call('messageSend', MESSAGE);
  });

  test('of open text stops at 64 MiB from one sender', async () => {
    const { coder } = await server.createSwarm(openCharter());
    const long = { ...MESSAGE, text: '.'.repeat(256 * KIB) };
    await whileCarryingOn(tester, async () => {
      for (const _ of range(256)) await coder.call('messageSend', long);
    });
    await expectFull(coder, 'messageSend', long, /64 MiB/);
  });

  test('of subscriptions stops at 2,000 a member', async () => {
    const { coder } = await server.createSwarm(openCharter());
    const { send, request, close } = await openSocket(coder);
    onTestFinished(close);
    const query = 'subscription { inbox { id } }';
    for (const id of range(2000, String)) send({ id, type: 'subscribe', payload: { query } });
    expect((await request(query)).errors[0].message).toMatch(/limit is 2000/);
    send({ id: '0', type: 'complete' });
    expect(await request('subscription { events(after: 0) { type } }')).toHaveProperty('data.events');
  });
});
