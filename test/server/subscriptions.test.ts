import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { client, serve } from '../support/server.ts';
import { callMany, eventsOf, openCharter, openSocket, range } from './support.ts';

const server = await serve();
afterAll(() => server.stop());

const ROUNDS = 12;

/** Each round adds to every subscription, between events that only some of them carry. */
async function work({ operator, lead, coder }) {
  for (const round of range(ROUNDS)) {
    const matter = { severity: 'ATTENTION', route: 'WAR_ROOM', found: `Finding ${round}.`, why: 'It matters.' };
    const [{ escalation }] = await Promise.all([
      coder.call('escalationRaise', matter, 'escalation { id }'),
      callMany(
        coder,
        'messageSend',
        range(10, () => ({ to: 'tester', text: 'More.' })),
      ),
      callMany(
        lead,
        'messageSend',
        range(10, () => ({ to: 'coder', text: 'Not for the tester.' })),
      ),
    ]);
    await operator.call('escalationResolve', { ...escalation, decision: 'Go on.' });
  }
}

/** Who listens, and the search that must find the same events. */
const FEEDS = {
  inbox: ['tester', { types: ['MessageSent'] }],
  escalations: ['operator', { types: ['EscalationRaised', 'EscalationResolved'] }],
  warRoom: ['tester', { warRoom: true }],
  events: ['coder', {}],
};

describe.for(['ws', 'sse'])('over %s', (transport) => {
  test('all four resume under load, with no gap and no repeat', async () => {
    const members = await server.createSwarm(openCharter());
    const follow = async (field, count, stride, seen = []) => {
      while (seen.length < count) {
        const text = `subscription($after: Position) { ${field}(after: $after) { position } }`;
        const feed = members[FEEDS[field][0]].subscribe(text, { variables: { after: seen.at(-1) ?? 0 }, transport });
        seen.push(...(await feed.take(Math.min(stride, count - seen.length))).map(({ position }) => position));
        await feed.close();
      }
      return seen;
    };
    const least = { inbox: 10 * ROUNDS, escalations: 2 * ROUNDS, warRoom: 2 * ROUNDS, events: 22 * ROUNDS };
    const following = Object.entries(least).map(async ([field, count]) => [
      field,
      await follow(field, count, count >> 3),
    ]);
    await work(members);

    for (const [field, early] of await Promise.all(following)) {
      const [reader, filter] = FEEDS[field];
      const expected = (await eventsOf(members[reader], filter, 'position')).map(({ position }) => position);
      expect(await follow(field, expected.length, expected.length, early), field).toEqual(expected);
    }
  });

  test('without a position, the inbox and escalations start with what is open, and go on', async () => {
    const { operator, coder, tester } = await server.createSwarm(openCharter());
    const act = async (text) => {
      await coder.call('messageSend', { to: 'tester', text });
      const matter = { severity: 'BLOCKER', found: text, why: 'It matters.' };
      return (await coder.call('escalationRaise', matter, 'escalation { id }')).escalation;
    };
    await operator.call('escalationResolve', { ...(await act('Closed.')), decision: 'Done.' });
    await tester.call('inboxRead');
    await act('Open.');
    const inbox = tester.subscribe('subscription { inbox { text } }', { transport });
    const escalations = operator.subscribe('subscription { escalations { escalation { found } } }', { transport });
    onTestFinished(() => Promise.all([inbox.close(), escalations.close()]));
    const next = async () => [(await inbox.take(1))[0].text, (await escalations.take(1))[0].escalation.found];
    expect(await next()).toEqual(['Open.', 'Open.']);
    await act('New.');
    expect(await next()).toEqual(['New.', 'New.']);
  });

  test('a position past the end of the log is an error, and not a silent gap', async () => {
    const { coder } = await server.createSwarm(openCharter());
    const feed = coder.subscribe('subscription { events(after: 9999) { position } }', { transport });
    onTestFinished(feed.close);
    await expect(feed.take(1)).rejects.toThrow('the log ends at');
  });

  test("a replaced process's subscription ends", async () => {
    const { operator, coder } = await server.createSwarm(openCharter());
    await operator.call('messageSend', { to: 'coder', text: 'For the first.' });
    const first = client(server.url, coder.token, { 'warroom-incarnation': '1' });
    const feed = first.subscribe('subscription { inbox { text } }', { transport });
    onTestFinished(feed.close);
    await feed.take(1);
    await coder.call('boot');
    await expect(feed.take(1)).rejects.toMatchObject({ code: 'STALE_INCARNATION' });
  });
});

test('a message of any length, in any script, crosses a socket whole', async () => {
  const { coder } = await server.createSwarm(openCharter());
  const { request, close } = await openSocket(coder);
  onTestFinished(close);
  const echo = 'mutation($state: JSON) { heartbeat(input: { state: $state }) { member { lastState } } }';
  // A frame's head grows at 126 bytes and at 65,536, and what surrounds the text takes about 100.
  const lengths = [...range(60), ...range(60, (index) => 65_400 + index)];
  for (const state of lengths.flatMap((length) => ['.'.repeat(length + 1), `é😀${'.'.repeat(length)}`])) {
    expect((await request(echo, { state })).data.heartbeat.member.lastState).toBe(state);
  }
});
