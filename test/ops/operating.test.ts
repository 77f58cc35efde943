import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../src/server/log.ts';
import { ADMIN_TOKEN, client, serve } from '../support/server.ts';
import { BLOCKER, charter, dataFolder, logOf, metricsOf, PATIENTLY, scrape, started } from './support.ts';

test('metrics need their own token or the admin token, and count what happened', async () => {
  const server = await started({ env: { WARROOM_METRICS_TOKEN: 'for-scraping' } });
  const { coder, ceo } = await server.createSwarm(charter());
  await coder.call('messageSend', { to: 'lead', text: 'One.' });
  await coder.call('messageSend', { to: 'lead', text: 'Two.' });
  await coder.attempt('messageSend', { to: 'nobody', text: 'Three.' });
  await coder.call('escalationRaise', BLOCKER);
  await coder.call('idle');

  const statuses = await Promise.all(
    [null, 'wrong', ceo.token, 'for-scraping', ADMIN_TOKEN].map(async (token) => (await scrape(server, token)).status),
  );
  expect(statuses).toEqual([401, 401, 403, 200, 200]);
  expect((await client(server.url, 'for-scraping').request('{ swarms }')).status).toBe(401);
  expect(await metricsOf(server)).toEqual(
    expect.arrayContaining([
      'warroom_ready 1',
      'warroom_log_writable{swarm="acme"} 1',
      'warroom_events_total{swarm="acme",type="MessageSent"} 2',
      'warroom_refusals_total{swarm="acme",code="UNKNOWN_MEMBER"} 1',
      'warroom_agents{swarm="acme",status="IDLE"} 1',
      'warroom_agents{swarm="acme",status="DEAD"} 0',
      'warroom_escalations_open{swarm="acme",severity="BLOCKER"} 1',
      'warroom_inbox_items{swarm="acme"} 3',
      `warroom_log_position{swarm="acme"} ${(await ceo.query('{ swarm { position } }')).swarm.position}`,
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  await expect.poll(() => metricsOf(server), PATIENTLY).toContain('warroom_index_lag{swarm="acme"} 0');
});

test('the log is JSON lines, with no token and nothing that a member wrote', async () => {
  const server = await started({ args: ['--log-level', 'INFO'] });
  const { coder } = await server.createSwarm(charter({ pages: [{ urlFrom: 'WARROOM_PAGE_UNSET' }] }));
  await coder.call('messageSend', { to: 'lead', text: 'confidential' });
  await coder.call('escalationRaise', { ...BLOCKER, found: 'confidential' });
  await coder.request('{ confidential');
  await client(server.url, `${coder.token}x`).request('{ me { name } }');
  await server.stop();
  expect(logOf(server)).toContainEqual({ level: 'info', time: expect.stringMatching(/Z$/), msg: 'Stopped.' });
  expect(logOf(server)).toContainEqual(expect.objectContaining({ level: 'error', target: 'WARROOM_PAGE_UNSET' }));
  for (const secret of ['confidential', coder.token, ADMIN_TOKEN])
    expect(JSON.stringify(server.output)).not.toContain(secret);
});

test('a logged error keeps its cause, and loses its tokens, passwords and other baggage', () => {
  const lines = [];
  const cause = new Error(`wr.YWNtZQ.${'s'.repeat(43)} failed at esdb://admin:changeit@db:2113`);
  const error = Object.assign(new Error('Outer.', { cause }), { body: 'confidential' });
  createLog('info', { write: (line) => lines.push(line) }).error({ err: error }, 'Failed.');
  expect(JSON.parse(lines[0]).err.cause.message).toBe('[secret] failed at esdb://[secret]@db:2113');
  expect(lines[0]).not.toMatch(/confidential|changeit|sssss/);
});

test('a shutdown answers those who wait, keeps all that it acknowledged, and outlasts a stuck client', async () => {
  const data = dataFolder();
  const server = await started({ data });
  const { coder, lead, ceo } = await server.createSwarm(charter());
  const waiting = coder.request('mutation { inboxRead(input: { wait: "5m" }) { position } }');
  const feeds = ['ws', 'sse'].map((transport) => ceo.subscribe('subscription { inbox { id } }', { transport }));
  const ended = Promise.allSettled(feeds.map((feed) => feed.take(1)));
  await expect.poll(() => metricsOf(server), PATIENTLY).toContain('warroom_subscriptions{swarm="acme"} 3');
  const stuck = connect(new URL(server.url).port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void stuck.destroy());
  await once(stuck, 'connect');
  stuck.write('POST /graphql HTTP/1.1\r\n');

  let acknowledged = 0;
  const writers = Array.from({ length: 8 }, async () => {
    for (;;) {
      await lead.call('runLog', { action: 'build', status: 'ok' });
      acknowledged++;
    }
  });
  const written = Promise.allSettled(writers);
  await expect.poll(() => acknowledged, PATIENTLY).toBeGreaterThan(50);
  server.child.kill('SIGINT');
  expect(await server.stop()).toBe(0);
  await Promise.all([written, ended]);
  expect((await waiting).errors[0].extensions).toMatchObject({ code: 'UNAVAILABLE', retryable: true });

  const again = client((await started({ data })).url, ceo.token);
  const logged = await again.query(
    '{ swarm { events(filter: { types: ["RunLogged"] }, first: 1000) { nodes { type } } } }',
  );
  expect(logged.swarm.events.nodes).toHaveLength(Math.min(acknowledged, 1000));
});

test.each([
  [[], false],
  [['--host', '0.0.0.0'], true],
  [['--host', '0.0.0.0', '--public-url', 'https://warroom.example.com'], false],
])('serve %j warns of a network without TLS: %s', async (args, warns) => {
  const server = await started({ args });
  await server.stop();
  expect(server.output.stderr.includes('without TLS')).toBe(warns);
});

test('a public URL without its scheme is refused', async () => {
  const starting = serve({ data: dataFolder(), args: ['--public-url', 'warroom.example.com'] });
  await expect(starting).rejects.toThrow('Write it like https://');
});
