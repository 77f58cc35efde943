import { serverAudits } from 'graphql-http';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/server.ts';
import { eventsOf, eventually, openCharter, openSocket, openTcp, range, rawRequest } from './support.ts';

const server = await serve();
afterAll(() => server.stop());

const HANDOFF = { to: 'tester', taskIds: ['T-1'], summary: 'The parser is done.', actionNeeded: 'Test it.' };
const inboxOf = async (member) => (await member.call('inboxRead', {}, 'items { kind text }')).items;

describe('the main calls', () => {
  test('work is handed off, accepted or declined, and logged', async () => {
    const { operator, coder, tester } = await server.createSwarm(openCharter());
    const send = async (taskIds) =>
      (await coder.call('handoffSend', { ...HANDOFF, taskIds }, 'handoff { id }')).handoff;
    const [first, second] = [await send(['T-1']), await send(['T-2'])];
    await tester.call('handoffAccept', first);
    await tester.call('handoffDecline', { ...second, reason: 'Not mine.' });
    await tester.call('runLog', { action: 'Ran the tests.', status: 'passed', taskIds: ['T-1'] });

    expect(await inboxOf(coder)).toEqual([{ kind: 'HANDOFF', text: expect.stringContaining('Not mine.') }]);
    expect((await operator.query('{ swarm { task(id: "T-1") { owner { name } } } }')).swarm.task.owner.name).toBe(
      'tester',
    );
    const types = async (filter) => (await eventsOf(operator, filter)).map(({ type }) => type);
    expect(await types({ taskId: 'T-1' })).toEqual(['HandoffSent', 'HandoffAccepted', 'RunLogged']);
    expect(await types({ taskId: 'T-1', member: 'CODER' })).toEqual(['HandoffSent', 'HandoffAccepted']);
    expect(await types({ types: ['HandoffDeclined'] })).toEqual(['HandoffDeclined']);
  });

  test('an escalation reaches a human, whose decision reaches its raiser', async () => {
    const { operator, coder } = await server.createSwarm(openCharter());
    const matter = { severity: 'BLOCKER', found: 'Two specs disagree.', why: 'Work has stopped.' };
    const { escalation } = await coder.call('escalationRaise', matter, 'escalation { id }');
    const refusal = (await coder.attempt('escalationResolve', { ...escalation, decision: 'Mine.' })).refusal;
    expect(refusal).toMatchObject({ code: 'HUMANS_DECIDE', next: { mutation: 'escalationComment' } });
    await operator.call('escalationAcknowledge', escalation);
    await operator.call('escalationResolve', { ...escalation, decision: 'Use the newer.' });
    expect(await inboxOf(coder)).toEqual([{ kind: 'DECISION', text: 'Use the newer.' }]);
  });

  test('a silent manager dies, and gets its reports back when it recovers', async () => {
    const { operator, lead } = await server.createSwarm(openCharter({ limits: { heartbeat: '100ms' } }));
    const news = operator.subscribe('subscription { warRoom(after: 0) { type data } }');
    onTestFinished(news.close);
    const nextMove = async () => {
      for (;;) {
        const [{ type, data }] = await news.take(1);
        if (type === 'MemberReparented' && data.member === 'coder') return data.to;
      }
    };
    await lead.call('heartbeat');
    expect(await nextMove()).toBe('operator');
    const { swarm } = await operator.query('{ swarm { member(name: "lead") { status health { score } } } }');
    expect(swarm.member).toEqual({ status: 'DEAD', health: { score: 0 } });
    await lead.call('heartbeat', { busyFor: '1h' });
    expect(await nextMove()).toBe('lead');
  });

  test('a burst is flagged and delivered, and a repeat is refused', async () => {
    const limits = { burst: { messages: 2, within: '1h' }, repeat: { times: 4 } };
    const { operator, coder } = await server.createSwarm(openCharter({ limits }));
    const codes = [];
    for (const _ of range(4)) {
      codes.push((await coder.attempt('messageSend', { to: 'tester', text: 'Done yet?' })).refusal?.code);
    }
    expect(codes).toEqual([undefined, undefined, undefined, 'LOOP_DETECTED']);
    const loops = await eventsOf(operator, { types: ['LoopDetected'] });
    expect(loops.map(({ data }) => data.rule)).toEqual(['BURST', 'REPEAT']);
  });
});

describe('a refusal that is not selected', () => {
  test.for([
    ['left out', 'position', 1],
    ['skipped', 'position refusal @skip(if: true) { code }', 1],
    ['selected', 'refusal { code }', 0],
    ['selected in a fragment, under an alias', '... on Payload { no: refusal { code } }', 0],
  ])('%s: %s', async ([, selection, errorCount]) => {
    const { coder } = await server.createSwarm(openCharter());
    const socket = await openSocket(coder);
    onTestFinished(socket.close);
    const text = `mutation { good: idle { position } bad: messageSend(input: { to: "testr", text: "" }) { ${selection} } }`;
    const error = { path: ['bad'], extensions: { code: 'UNKNOWN_MEMBER', next: { input: { to: 'tester' } } } };
    for (const { data, errors = [] } of [await coder.request(text), await socket.request(text)]) {
      expect(data.good.position).toBeGreaterThan(0);
      expect(errors).toMatchObject(range(errorCount, () => error));
    }
  });
});

describe('inboxRead with a wait', () => {
  // The run that is logged first shows that the server has begun on the document.
  const WAIT = `mutation {
    runLog(input: { action: "Waiting.", status: "idle" }) { position }
    inboxRead(input: { wait: "1m" }) { items { text } }
  }`;
  const untilWaiting = (operator) => eventually(() => eventsOf(operator, { types: ['RunLogged'] })).toHaveLength(1);

  test('returns nothing when the time is up', async () => {
    const { coder } = await server.createSwarm(openCharter());
    expect((await coder.call('inboxRead', { wait: '50ms' }, 'items { id }')).items).toEqual([]);
  });

  test('returns as soon as mail comes', async () => {
    const { operator, coder } = await server.createSwarm(openCharter());
    const waiting = coder.query(WAIT);
    await untilWaiting(operator);
    await operator.call('messageSend', { to: 'coder', text: 'Wake up.' });
    expect((await waiting).inboxRead.items).toEqual([{ text: 'Wake up.' }]);
  });

  const DEPARTURES = {
    async 'closes its HTTP connection'(member) {
      const socket = await openTcp(member);
      socket.write(rawRequest(member, { query: WAIT }));
      return () => new Promise((resolve) => socket.resume().end().on('close', resolve));
    },
    async 'closes its WebSocket'(member) {
      const { socket, send, closed } = await openSocket(member);
      send({ id: 'wait', type: 'subscribe', payload: { query: WAIT } });
      return () => socket.close() ?? closed;
    },
    async 'cancels the operation, and keeps its WebSocket'(member) {
      const { send, request, close } = await openSocket(member);
      onTestFinished(close);
      send({ id: 'wait', type: 'subscribe', payload: { query: WAIT } });
      return () => send({ id: 'wait', type: 'complete' }) ?? request('{ me { name } }');
    },
  };

  test.for(Object.keys(DEPARTURES))('leaves the mail unread if the caller %s', async (how) => {
    const { operator, coder } = await server.createSwarm(openCharter());
    const leave = await DEPARTURES[how](coder);
    await untilWaiting(operator);
    await leave();
    await operator.call('runLog', { action: 'Saw it go.', status: 'done' });
    await operator.call('messageSend', { to: 'coder', text: 'Still here.' });
    expect(await inboxOf(coder)).toEqual([{ kind: 'MESSAGE', text: 'Still here.' }]);
  });
});

describe('an operation gives the same result before and after it is compiled', () => {
  const SEND = 'mutation($input: HandoffSendInput!) { handoffSend(input: $input) { handoff { severity data } } }';
  const keyed = { ...HANDOFF, key: 'same', data: { nested: [1, null, { constructor: 'x' }] } };
  const CASES = {
    'nested fields, fragments and directives': [
      `query($with: Boolean! = true, $first: Int! = 2) { __typename me { ...Who manager @include(if: $with) { ...Who } }
        swarm { members(first: $first) { nodes { ...Who inbox { nodes { id at kind } } } pageInfo { endCursor } } } }
        fragment Who on Member { name status cell @skip(if: $with) limits health { score } }`,
    ],
    'a past state': ['query($at: Position) { swarm(asOf: $at) { position hash } }', { at: 3 }],
    'times in a variable and in the text': [
      `query($since: DateTime) { swarm { events(first: 1, filter: { since: $since, until: "2999-01-01" }) { nodes { at } } } }`,
      { since: '2020-01-01T00:00:00+02:00' },
    ],
    'a replayed call': [SEND, { input: keyed }],
    'inline JSON that holds a variable': [
      `mutation($n: Int) { handoffSend(input: { key: "inline", to: "tester", taskIds: [7], summary: "s", actionNeeded: "a",
        data: { n: $n, list: [$n, "\${x}\\u2028\\\\"], __proto__: { a: 1 } } }) { handoff { taskIds data } } }`,
      { n: 3 },
    ],
    'one value where a list goes': [SEND, { input: { ...HANDOFF, key: 'single', taskIds: 7 } }],
    'a refusal that is not selected': [SEND, { input: { ...HANDOFF, to: 'nobody' } }],
    'an error in a field': ['{ me { inbox(after: "no cursor") { nodes { id } } } }'],
    'an error that empties the result': ['{ swarms }'],
    'a missing variable': [SEND, {}],
    'a variable of the wrong type': [SEND, { input: { ...HANDOFF, severity: 'blocker', trust: 'high', extra: 1 } }],
    'a null for a field with a default': [SEND, { input: { ...HANDOFF, severity: null } }],
    'a wrong scalar': ['query($at: Position) { swarm(asOf: $at) { name } }', { at: -1 }],
    introspection: ['{ __type(name: "Severity") { name enumValues { name } } }'],
  };

  test.for(Object.keys(CASES))('%s', async (name) => {
    const { coder } = await server.createSwarm(openCharter());
    const [text, variables] = CASES[name];
    const run = () => coder.request(`# ${name}\n${text}`, variables);
    const before = await run();
    await Promise.all(range(25, run));
    expect(await run()).toEqual(before);
    expect(JSON.stringify(before)).not.toMatch(/INTERNAL_SERVER_ERROR|GRAPHQL_/);
  });
});

test('the GraphQL over HTTP audit finds no error and no warning', async () => {
  const { coder } = await server.createSwarm(openCharter());
  const fetchFn = (url, init) =>
    fetch(url, { ...init, headers: { ...init?.headers, authorization: `Bearer ${coder.token}` } });
  const results = await Promise.all(serverAudits({ url: `${server.url}/graphql`, fetchFn }).map(({ fn }) => fn()));
  expect(results.length).toBeGreaterThan(50);
  const faults = results.filter(({ status }) => status === 'error' || status === 'warn');
  expect(faults.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

test('a hash that is asked for before its event is on disk is the one that the log then has', async () => {
  const { operator } = await server.createSwarm(openCharter());
  const { request, close } = await openSocket(operator);
  onTestFinished(close);
  // These follow each other faster than a commit, so each query sees the event that was made just before it.
  const pairs = range(50, () => [
    request('mutation { heartbeat { position } }'),
    request('{ swarm { position hash } }'),
  ]);
  const heads = await Promise.all(pairs.map(async ([, head]) => (await head).data.swarm));
  const logged = await eventsOf(operator, {}, 'position hash');
  expect(heads).toEqual(heads.map(({ position }) => logged[position - 1]));
});
