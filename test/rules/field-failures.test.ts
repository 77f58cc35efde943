import { expect, test } from 'vitest';
import { statusOf } from '../../projections/members.ts';
import { readCharter } from '../../src/domain/charter/read.ts';
import { deliveryOf } from '../../src/domain/events/index.ts';
import { DAY_MS, HOUR_MS, LIMITS, MINUTE_MS, SECOND_MS } from '../../src/domain/limits.ts';
import { COMMANDS } from '../../src/rules/index.ts';
import { mayReadEscalation } from '../../src/rules/kernel/access.ts';
import { accepted, replayed, swarmOf, team } from './support.ts';

// Each test is a way in which other agent systems have failed their users.

const eventsOf = (swarm, type) => swarm.events.filter((event) => event.type === type);
const raised = (swarm) => eventsOf(swarm, 'EscalationRaised').map(({ data }) => data);
const inboxOf = (swarm, member) => swarm.state.items.list('all', member);
const statusIn = (swarm, member) => statusOf(swarm.state.members.get(member));
const advance = (swarm, durationMs) => swarm.advanceTo(swarm.now + durationMs);
const codeOf = (swarm, ...call) => swarm.call(...call).refusal?.code;

const work = (to, more) => ({ to, taskIds: [], summary: 'Built.', actionNeeded: 'Test it.', ...more });
const blocker = (more) => ({ severity: 'BLOCKER', found: 'May I?', why: 'It is needed.', ...more });

function restarted(swarm, pausedMs) {
  const next = replayed(swarm);
  next.now += pausedMs;
  next.governor.record([{ type: 'WriterStarted', data: { pausedMs, voidsFrom: null } }], next.now);
  return next;
}

function crowd(size) {
  const charter = team();
  const names = Array.from({ length: size }, (_, index) => `worker-${index}`);
  for (const name of names) charter.members[name] = { role: 'worker', manager: 'lead' };
  return { swarm: swarmOf(charter), names };
}

test('a message to a misspelt recipient is refused, with the nearest name', () => {
  const swarm = swarmOf(team());
  expect(swarm.call('coder', 'messageSend', { to: 'testr', text: 'Hi' }).refusal).toMatchObject({
    code: 'UNKNOWN_MEMBER',
    next: { mutation: 'messageSend', input: { to: 'tester', text: 'Hi' } },
  });
  expect(eventsOf(swarm, 'MessageSent')).toEqual([]);
});

test('mail whose reply was lost comes again, by key or by id', () => {
  const swarm = swarmOf(team());
  accepted(swarm, 'coder', 'messageSend', { to: 'tester', text: 'First' });
  const { ids } = accepted(swarm, 'tester', 'inboxRead', { key: 'read' });
  accepted(swarm, 'coder', 'messageSend', { to: 'tester', text: 'Second' });
  expect(ids).toHaveLength(1);
  expect(accepted(swarm, 'tester', 'inboxRead', { key: 'read' })).toEqual({ ids });
  expect(accepted(swarm, 'tester', 'inboxRead', { ids })).toEqual({ ids });
  expect(inboxOf(swarm, 'tester').map(({ text }) => text)).toEqual(['Second']);
});

test('a retried send arrives once, even after a restart', () => {
  const before = swarmOf(team());
  const first = before.call('coder', 'handoffSend', work('tester', { key: 'k' }));
  const swarm = restarted(before, MINUTE_MS);
  expect(swarm.call('coder', 'handoffSend', work('tester', { key: 'k' }))).toEqual({ ...first, replayed: true });
  expect(inboxOf(swarm, 'tester')).toHaveLength(1);
});

test('a pending approval outlives a restart, with its deadline', () => {
  const before = swarmOf(team());
  const { id } = accepted(before, 'coder', 'escalationRaise', blocker({ route: 'CHAIN', action: 'deploy' }));
  const swarm = restarted(before, MINUTE_MS);
  swarm.advanceTo(15 * MINUTE_MS);
  expect(swarm.state.escalations.get(id)).toMatchObject({ status: 'OPEN', action: 'deploy', assignee: 'top' });
});

test('one answer never covers a second question', () => {
  const swarm = swarmOf(team());
  const ask = (action) => accepted(swarm, 'coder', 'escalationRaise', blocker({ action })).id;
  const [first, second] = [ask('deploy'), ask('deploy')];
  accepted(swarm, 'operator', 'escalationResolve', { id: first, decision: 'Yes.', approved: true });
  const redeem = (id, action) => codeOf(swarm, 'coder', 'approvalRedeem', { id, action });
  expect(redeem(second, 'deploy')).toBe('NOT_APPROVED');
  expect(redeem(first, 'delete')).toBe('NOT_APPROVED');
  expect(redeem(first, 'deploy')).toBeUndefined();
  expect(redeem(first, 'deploy')).toBe('ALREADY_DONE');
});

test("an agent cannot approve in a human's place, and each party can look up who decided", () => {
  const swarm = swarmOf(team());
  const { id } = accepted(swarm, 'coder', 'escalationRaise', blocker({ route: 'CHAIN', action: 'deploy' }));
  const approval = { id, decision: 'The operator said yes.', approved: true };
  expect(codeOf(swarm, 'coder', 'escalationResolve', approval)).toBe('NOT_ALLOWED');
  accepted(swarm, 'lead', 'escalationResolve', approval);
  const escalation = swarm.state.escalations.get(id);
  expect(escalation.decision.by).toBe('lead');
  const readers = [...swarm.state.members.values()].filter((member) => mayReadEscalation(member, escalation));
  expect(readers.map((member) => member.id)).toEqual(['operator', 'lead', 'coder']);
});

test('no call can name its own author', () => {
  const fields = Object.values(COMMANDS).flatMap(({ input }) => Object.keys(input.shape));
  expect(fields.filter((name) => ['from', 'actor', 'by', 'raisedBy'].includes(name))).toEqual([]);
  const swarm = swarmOf(team());
  accepted(swarm, 'coder', 'messageSend', { to: 'tester', text: 'Hi', from: 'operator', actor: 'operator' });
  expect(inboxOf(swarm, 'tester')[0].from).toBe('coder');
});

test('an agent cannot wake itself', () => {
  const swarm = swarmOf(team());
  expect(codeOf(swarm, 'top', 'messageSend', { to: 'TOP', text: 'Again' })).toBe('CIRCULAR_CALL');
  expect(codeOf(swarm, 'top', 'handoffSend', work('top'))).toBe('CIRCULAR_CALL');
  expect(codeOf(swarm, 'top', 'noticeSend', { to: ['lead', 'top'], text: 'Again' })).toBe('CIRCULAR_CALL');
  expect(codeOf(swarm, 'top', 'taskDelegate', { to: 'top', title: 'Again' })).toBe('CIRCULAR_CALL');
  const { id } = accepted(swarm, 'top', 'taskDelegate', { to: 'lead', title: 'A job' });
  accepted(swarm, 'top', 'taskReassign', { id, to: 'top' });
  accepted(swarm, 'top', 'taskComplete', { id });
  accepted(swarm, 'top', 'leaseAcquire', { resource: 'disk' });
  accepted(swarm, 'top', 'loggerAppoint', { member: 'top' });
  accepted(swarm, 'top', 'redAlertRaise', { found: 'Tampering.' });
  expect(inboxOf(swarm, 'top')).toEqual([]);
});

test('two agents that repeat themselves slowly, for hours, are stopped', () => {
  const swarm = swarmOf(team());
  const codes = [];
  for (let turn = 0; turn < 4; turn++) {
    codes.push(codeOf(swarm, 'coder', 'messageSend', { to: 'tester', text: 'Are you done?' }));
    advance(swarm, 11 * MINUTE_MS);
    codes.push(codeOf(swarm, 'tester', 'messageSend', { to: 'coder', text: 'Nearly.' }));
    advance(swarm, 11 * MINUTE_MS);
  }
  expect(codes).toEqual([...Array(6).fill(undefined), 'LOOP_DETECTED', 'LOOP_DETECTED']);
  expect(raised(swarm).map(({ trigger }) => trigger)).toEqual(['LOOP_DETECTED']);
});

test('an acknowledgement is not an inbox item', () => {
  const swarm = swarmOf(team());
  const notice = accepted(swarm, 'lead', 'noticeSend', { to: ['coder'], text: 'Freeze.' });
  const handoff = accepted(swarm, 'tester', 'handoffSend', work('coder'));
  const escalation = accepted(swarm, 'coder', 'escalationRaise', blocker({ route: 'CHAIN' }));
  const before = swarm.events.length;
  accepted(swarm, 'coder', 'noticeAcknowledge', notice);
  accepted(swarm, 'coder', 'handoffAccept', handoff);
  accepted(swarm, 'lead', 'escalationAcknowledge', escalation);
  expect(swarm.events.slice(before).map(deliveryOf)).toEqual([undefined, undefined, undefined]);
});

test('a long model call is no death, and a holder that was taken for dead is fenced out', () => {
  const swarm = swarmOf(team());
  const lease = { resource: 'branch', ttl: '1h' };
  const first = accepted(swarm, 'coder', 'leaseAcquire', lease);
  accepted(swarm, 'coder', 'heartbeat', { busyFor: '10m' });
  advance(swarm, 10 * MINUTE_MS);
  expect(statusIn(swarm, 'coder')).toBe('ALIVE');
  advance(swarm, 30 * SECOND_MS);
  expect(accepted(swarm, 'tester', 'leaseAcquire', lease).fence).toBeGreaterThan(first.fence);
  expect(accepted(swarm, 'coder', 'leaseAcquire', lease).fence).toBeNull();
});

test('nobody is reaped while starting, nor after a restart of the server', () => {
  const before = swarmOf(team());
  advance(before, HOUR_MS);
  accepted(before, 'coder', 'heartbeat');
  advance(before, 29 * SECOND_MS);
  const swarm = restarted(before, HOUR_MS);
  advance(swarm, 29 * SECOND_MS);
  expect(eventsOf(swarm, 'MemberDied')).toEqual([]);
  advance(swarm, SECOND_MS);
  expect(eventsOf(swarm, 'MemberDied').map(({ data }) => data.member)).toEqual(['coder']);
});

test("a replaced agent's old process can make no call", () => {
  const swarm = swarmOf(team());
  accepted(swarm, 'coder', 'boot');
  const calls = [
    ['boot'],
    ['heartbeat'],
    ['stop'],
    ['inboxRead'],
    ['redAlertRaise', { found: 'Me.' }],
    ['handoffSend', work('lead')],
  ];
  for (const [name, input = {}] of calls) expect(codeOf(swarm, 'coder', name, input, 1)).toBe('STALE_INCARNATION');
});

test('when the top agent dies, a human gets its reports and a blocker', () => {
  const swarm = swarmOf(team());
  accepted(swarm, 'top', 'heartbeat');
  advance(swarm, 30 * SECOND_MS);
  expect(swarm.state.members.get('lead').manager).toBe('operator');
  expect(raised(swarm)).toMatchObject([
    { trigger: 'DEAD_MASTER', severity: 'BLOCKER', notify: ['operator'], page: true },
  ]);
});

test('a crashed holder loses its lease, whether or not it ever beat', () => {
  const swarm = swarmOf(team());
  for (const member of ['coder', 'tester', 'lead']) accepted(swarm, member, 'leaseAcquire', { resource: 'disk' });
  accepted(swarm, 'coder', 'heartbeat');
  advance(swarm, 30 * SECOND_MS);
  expect(swarm.state.leases.get('disk').holder).toBe('tester');
  advance(swarm, 5 * MINUTE_MS);
  expect(swarm.state.leases.get('disk').holder).toBe('lead');
});

test('one fault makes one incident, one page and one bounded digest', () => {
  const { swarm, names } = crowd(500);
  for (const name of ['lead', ...names]) accepted(swarm, name, 'heartbeat');
  advance(swarm, MINUTE_MS);
  expect(raised(swarm)).toHaveLength(501);
  expect(swarm.state.incidents.size).toBe(1);
  expect(raised(swarm).filter(({ page }) => page)).toHaveLength(1);
  expect(inboxOf(swarm, 'top').map(({ eventType }) => eventType)).toEqual([
    'ReportsAdopted',
    'EscalationRaised',
    'IncidentDigested',
  ]);
  const digest = inboxOf(swarm, 'top').at(-1).text;
  expect(digest).toContain('and 490 more');
  expect(digest.length).toBeLessThan(500);
});

test('many reports of one problem make one escalation', () => {
  const { swarm, names } = crowd(200);
  const ids = names.map((name) => accepted(swarm, name, 'escalationRaise', blocker()).id);
  expect(new Set(ids).size).toBe(1);
  expect(inboxOf(swarm, 'operator')).toHaveLength(1);
  accepted(swarm, 'operator', 'escalationResolve', { id: ids[0], decision: 'Yes.' });
  expect(names.filter((name) => inboxOf(swarm, name)[0]?.kind !== 'DECISION')).toEqual([]);
});

test('a closed escalation pages nobody again', () => {
  const swarm = swarmOf(team());
  const { id } = accepted(swarm, 'coder', 'escalationRaise', blocker());
  accepted(swarm, 'coder', 'escalationRaise', blocker({ taskIds: ['job'] }));
  accepted(swarm, 'operator', 'escalationResolve', { id, decision: 'Yes.' });
  accepted(swarm, 'coder', 'taskCancel', { id: 'job' });
  const before = swarm.events.length;
  advance(swarm, 30 * DAY_MS);
  expect(swarm.events.slice(before)).toEqual([]);
});

test('a briefing stays short, and says what it leaves out', () => {
  const { swarm, names } = crowd(200);
  for (const name of names) accepted(swarm, name, 'handoffSend', work('coder', { summary: 'Long. '.repeat(2000) }));
  const { briefing } = accepted(swarm, 'coder', 'boot');
  expect(briefing.length).toBeLessThan(5000);
  expect(briefing).toContain('and 190 more');
});

test("mail that sits unanswered goes to the debtor's manager", () => {
  const swarm = swarmOf(team());
  accepted(swarm, 'tester', 'handoffSend', work('coder'));
  advance(swarm, 15 * MINUTE_MS);
  expect(raised(swarm)).toMatchObject([{ trigger: 'OVERDUE', about: 'coder', assignee: 'lead' }]);
});

test.each([
  ['moderator', { moderator: 'watcher' }],
  ['last', { last: 'watcher' }],
  ['pipeline.0', { pipeline: ['watcher'] }],
  ['complete', { complete: ['auditor'] }],
  ['thresholds.0.from', { thresholds: [{ gauge: 'load', above: 1, from: 'auditor' }] }],
  ['rules.0.to', { rules: [{ allow: 'notify', from: 'any', to: 'role:auditor' }] }],
  ['members.coder.manager', { members: { coder: { manager: 'watcher' } } }],
])('a charter cannot give a silent member a duty: %s', (path, settings) => {
  const members = { ...team().members, watcher: { role: 'auditor' }, ...settings.members };
  const charter = { ...team(), roles: { auditor: { silent: true } }, ...settings, members };
  expect(readCharter(JSON.stringify(charter)).faults).toEqual([
    { path, line: 1, message: expect.stringContaining('silent') },
  ]);
});

test("one sender cannot fill another's inbox and shut the rest out", () => {
  const swarm = swarmOf(team());
  for (let sent = 0; sent < LIMITS.openItemsPerSender; sent++) {
    swarm.now += 2;
    accepted(swarm, 'coder', 'messageSend', { to: 'operator', text: 'More.' });
  }
  expect(codeOf(swarm, 'coder', 'messageSend', { to: 'operator', text: 'More.' })).toBe('TOO_MANY_OPEN');
  expect(codeOf(swarm, 'tester', 'messageSend', { to: 'operator', text: 'Hi' })).toBeUndefined();
});
