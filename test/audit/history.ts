import fc from 'fast-check';
import { AGENTS, CHARTER } from './support.ts';

/** Random histories: calls of every kind, many of them refused, among pauses that are long enough to kill. */

const MEMBERS = ['ceo', ...AGENTS];
const pick = (items, dice) => [...items][dice % Math.max(1, [...items].length)];
const idOf = (table, dice) => pick(table.values(), dice)?.id ?? 'none';

/** Each gives a caller, a command and its input. */
const MOVES = [
  ({ from, to, task, text }) => [from, 'handoffSend', { to, taskIds: [task], summary: text, actionNeeded: 'Go on' }],
  ({ from, to, task, text }) => [
    from,
    'handoffSend',
    { to, taskIds: [`${task}b`, task], summary: text, actionNeeded: 'Go' },
  ],
  ({ from, to, task, text }) => [from, 'messageSend', { to, text, taskId: task }],
  ({ from, to, text }) => [from, 'noticeSend', { to: [to], text }],
  ({ from, to, text }) => [from, 'taskDelegate', { to, title: text }],
  ({ from, task }) => [from, 'taskComplete', { id: task }],
  ({ from, task, dice }) => [from, 'taskReport', { id: task, blocked: dice % 2 === 0 }],
  ({ state, dice }) => ['ceo', 'taskCancel', { id: idOf(state.tasks, dice) }],
  ({ state, dice, from }) => [
    pick(state.handoffs.values(), dice)?.to ?? from,
    'handoffAccept',
    { id: idOf(state.handoffs, dice) },
  ],
  ({ state, dice, from }) => [
    pick(state.handoffs.values(), dice)?.to ?? from,
    'handoffDecline',
    { id: idOf(state.handoffs, dice), reason: 'Not mine' },
  ],
  ({ state, dice, from }) => [
    pick(state.notices.values(), dice)?.awaiting[0] ?? from,
    'noticeAcknowledge',
    { id: idOf(state.notices, dice) },
  ],
  ({ from }) => [from, 'inboxRead', {}],
  ({ state, from }) => [
    from,
    'inboxRead',
    {
      ids: state.items.list('unread', from, 1).map(({ id }) => id),
    },
  ],
  ({ from, dice }) => [from, 'heartbeat', { llmLatencyMs: dice * 200 }],
  ({ from }) => [from, 'heartbeat', {}],
  ({ from }) => [from, 'idle', {}],
  ({ from }) => [from, 'boot', {}],
  ({ from, task, text, dice }) => [
    from,
    'escalationRaise',
    { severity: pick(['INFO', 'ATTENTION', 'BLOCKER'], dice), found: text, why: 'It matters', taskIds: [task] },
  ],
  ({ state, dice }) => ['ceo', 'escalationResolve', { id: idOf(state.escalations, dice), decision: 'Carry on' }],
  ({ state, dice }) => ['ceo', 'escalationAcknowledge', { id: idOf(state.escalations, dice) }],
  ({ from, dice }) => [from, 'leaseAcquire', { resource: `file-${dice % 2}`, ttl: '20s' }],
  ({ from, dice }) => [from, 'leaseRelease', { resource: `file-${dice % 2}` }],
  ({ from, text }) => [from, 'runLog', { action: text, status: 'ok' }],
  ({ from, dice }) => [from, 'gaugeReport', { gauge: 'flow', value: dice }],
  ({ from }) => [from, 'cryForHelp', {}],
  () => ['lead', 'memberSpawn', { role: 'scout', ttl: '30s' }],
];

const step = fc.record({
  move: fc.nat(MOVES.length - 1),
  from: fc.constantFrom(...MEMBERS),
  to: fc.constantFrom(...MEMBERS),
  task: fc.constantFrom('T1', 'T2', 'T3', 'T4'),
  text: fc.constantFrom('Fix the parser', 'Ship the café menu', 'Review the schema'),
  dice: fc.nat(99),
  pauseMs: fc.constantFrom(0, 0, 0, 100, 100, 1000, 12_000),
});

export const histories = (seed, count, length) =>
  fc.sample(fc.array(step, { minLength: length, maxLength: length }), { seed, numRuns: count, unbiased: true });

/** Deadlines that such a history is long enough to pass. */
export const HASTY = { ...CHARTER, limits: { acknowledge: '40s', probe: '15s' } };

export async function play(bench, step) {
  await bench.advance(step.pauseMs);
  const [caller, name, input] = MOVES[step.move]({ ...step, state: bench.swarm.state });
  const keyed = name === 'heartbeat' ? input : { ...input, key: `key-${bench.position}` };
  bench.attempt(caller, name, keyed);
}
