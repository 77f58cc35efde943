import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { startServer } from '../../src/server/serve.ts';
import { SqliteStore } from '../../src/stores/sqlite/store.ts';
import { ADMIN_TOKEN, client, createSwarm, tempFolder } from '../support/server.ts';
import { eventsOf, eventually, openCharter, openSocket } from './support.ts';

/** The whole server runs in this process, over a store whose appends a test can hold up or fail. */

const data = tempFolder();
const server = await startServer({ port: 0, host: '127.0.0.1', data, adminToken: ADMIN_TOKEN });
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  await server.close();
  rmSync(data, { recursive: true });
});

/** Holds up the next append. `open()` lets it through, and `open(error)` fails it. */
function gate() {
  const { append } = SqliteStore.prototype;
  let open = null;
  const opened = new Promise((resolve, reject) => {
    open = (error) => (error ? reject(error) : resolve());
  });
  const reached = new Promise((resolve) => {
    vi.spyOn(SqliteStore.prototype, 'append').mockImplementationOnce(async function (...given) {
      resolve();
      await opened;
      return append.apply(this, given);
    });
  });
  return { reached, open };
}

const ALERT = { key: 'alert', found: 'NOT-YET-DURABLE' };
const RAISE = `mutation { redAlertRaise(input: { key: "alert", found: "NOT-YET-DURABLE" }) { escalation { found } } }`;
const QUERY = '{ swarm { escalations(status: [OPEN]) { nodes { found } } } }';

/** Raises an alert while the gate is shut, and tries every way to learn of it. */
async function watchHeldAlert() {
  const charter = openCharter();
  const { operator, lead, coder } = await createSwarm(server.url, charter);
  const socket = await openSocket(operator);
  const feeds = [];
  const next = (member, text, transport) => {
    feeds.push(member.subscribe(`subscription { ${text} }`, { transport }));
    return feeds.at(-1).results.next();
  };
  const { position } = (await operator.query('{ swarm { position } }')).swarm;
  const early = {
    'a waiting inboxRead': lead.request('mutation { inboxRead(input: { wait: "1m" }) { items { text } } }'),
    'an open subscription': next(operator, `warRoom(after: ${position}) { summary }`, 'ws'),
    'an open stream': next(operator, `events(after: ${position}, filter: { warRoom: true }) { summary }`, 'sse'),
  };
  const { reached, open } = gate();
  const reply = coder.request(RAISE);
  await reached;
  const paths = {
    ...early,
    'the reply': reply,
    'a retry': coder.request(RAISE),
    'a query': operator.request(QUERY),
    'a query on a socket': socket.request(QUERY),
    "the admin's query": client(server.url, ADMIN_TOKEN).request(
      QUERY.replace('swarm', `swarm(name: "${charter.swarm}")`),
    ),
    'an inbox': operator.request('{ me { inbox { nodes { text } } } }'),
    'a search': operator.request('{ swarm { events(newestFirst: true) { nodes { summary } } } }'),
    'a past state': operator.request(QUERY.replace('swarm', 'swarm(at: "2999-01-01")')),
    'a new subscription to what is open': next(operator, 'escalations { escalation { found } }', 'ws'),
    'a new stream of the inbox': next(operator, 'inbox { text }', 'sse'),
  };
  const answers = {};
  const all = Promise.all(
    Object.entries(paths).map(async ([name, answer]) => {
      answers[name] = JSON.stringify(await answer.catch((error) => ({ failed: String(error) })));
    }),
  );
  await sleep(400);
  expect(answers).toEqual({});
  const finish = async (error) => {
    open(error);
    await (error ? Promise.race([all, reply.then(() => sleep(400))]) : all);
    socket.close();
    await Promise.all(feeds.map((feed) => feed.close()));
    return answers;
  };
  return { operator, coder, finish };
}

test('nobody learns of an event before it is on disk, and then everyone does', async () => {
  const answers = await (await watchHeldAlert()).finish();
  for (const [name, answer] of Object.entries(answers)) expect(answer, name).toContain(ALERT.found);
});

test('nobody ever learns of an event whose append failed, and its retry takes effect once', async () => {
  const { operator, coder, finish } = await watchHeldAlert();
  const answers = await finish(new Error('the disk is gone'));
  expect(JSON.parse(answers['the reply'])).toMatchObject({
    status: 503,
    errors: [{ extensions: { code: 'UNAVAILABLE', retryable: true } }],
  });
  for (const [name, answer] of Object.entries(answers)) expect(answer, name).not.toContain(ALERT.found);

  await eventually(() => operator.query(QUERY)).toEqual({ swarm: { escalations: { nodes: [] } } });
  expect((await coder.call('redAlertRaise', ALERT)).replayed).toBe(false);
  expect(await eventsOf(operator, { types: ['RedAlertRaised'] })).toHaveLength(1);
});
