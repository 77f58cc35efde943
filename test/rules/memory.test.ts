import { expect, test } from 'vitest';
import { shareOf } from '../../projections/inbox.ts';
import { partsOf, stateFrom } from '../../projections/snapshot.ts';
import { LIMITS } from '../../src/domain/limits.ts';
import { textOfItem } from '../../src/rules/inbox/texts.ts';
import { accepted, swarmOf, team } from './support.ts';

// What is open is bounded in size as well as in number.

const LONGEST = 'x'.repeat(LIMITS.textBytes);
const FITTING = LIMITS.openCharactersPerSender / LIMITS.textBytes;

/** Makes a call until it is refused. */
function fill(call) {
  for (let made = 0; made <= FITTING; made++) {
    const { refusal } = call();
    if (refusal) return { made, ...refusal };
  }
  return undefined;
}

test("one sender's text in one inbox is bounded, until some is read", () => {
  const swarm = swarmOf(team());
  const send = (from) => swarm.call(from, 'messageSend', { to: 'operator', text: LONGEST });
  expect(fill(() => send('coder'))).toMatchObject({
    made: FITTING,
    code: 'TOO_MANY_OPEN',
    message: expect.stringContaining('64 MiB'),
  });
  expect(shareOf(stateFrom(partsOf(swarm.state)), 'operator', 'coder').characters).toBe(LIMITS.openCharactersPerSender);
  expect(send('tester').refusal).toBeUndefined();
  accepted(swarm, 'operator', 'inboxRead', { first: 1 });
  expect(send('coder').refusal).toBeUndefined();
});

test('a long text is left in the log, so the state does not grow with it', () => {
  const swarm = swarmOf(team());
  accepted(swarm, 'coder', 'messageSend', { to: 'lead', text: LONGEST });
  accepted(swarm, 'coder', 'handoffSend', {
    to: 'lead',
    taskIds: ['bug'],
    summary: LONGEST,
    actionNeeded: LONGEST,
    data: [LONGEST.slice(4)],
  });
  expect(JSON.stringify([...partsOf(swarm.state)]).length).toBeLessThan(LIMITS.textBytes / 10);
});

test('the texts of a backlog are left in the log, and kept again once it has been read', () => {
  const swarm = swarmOf(team());
  const send = (text) => accepted(swarm, 'coder', 'messageSend', { to: 'operator', text });
  const texts = Array.from({ length: 150 }, (_, index) => `Note ${index}`);
  texts.forEach(send);
  const inbox = () => swarm.state.items.list('all', 'operator');
  expect(inbox().flatMap(({ text }) => text ?? [])).toEqual(texts.slice(0, 100));
  expect(inbox().map((item) => textOfItem(swarm, item))).toEqual(texts);
  accepted(swarm, 'operator', 'inboxRead', { first: 60 });
  send('Later');
  expect(inbox().at(-1).text).toBe('Later');
});

test('a handoff weighs with all its fields', () => {
  const swarm = swarmOf(team());
  const handoff = { to: 'operator', taskIds: [], summary: 'Hi', actionNeeded: LONGEST, data: LONGEST.slice(2) };
  expect(fill(() => swarm.call('coder', 'handoffSend', handoff))).toMatchObject({ made: FITTING / 2 });
});

test("one delegator's open tasks are bounded, even when their owners have read them", () => {
  const swarm = swarmOf(team());
  const delegate = () => {
    accepted(swarm, 'coder', 'inboxRead');
    return swarm.call('lead', 'taskDelegate', { to: 'coder', title: LONGEST });
  };
  expect(fill(delegate)).toMatchObject({
    made: FITTING,
    code: 'TOO_MANY_OPEN',
    message: expect.stringContaining('64 MiB'),
  });
  accepted(swarm, 'lead', 'taskCancel', { id: swarm.state.tasks.first('owner', 'coder').id });
  expect(delegate().refusal).toBeUndefined();
});

test("agents' comments on one escalation are bounded, and a human may always add one", () => {
  const swarm = swarmOf(team());
  const { id } = accepted(swarm, 'coder', 'escalationRaise', { severity: 'ATTENTION', found: 'Odd.', why: 'Risk.' });
  const comment = (member) => swarm.call(member, 'escalationComment', { id, text: LONGEST });
  expect(fill(() => comment('coder'))).toMatchObject({ made: 4, code: 'TOO_MANY_OPEN' });
  expect(comment('operator').refusal).toBeUndefined();
});
