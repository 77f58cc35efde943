import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../src/domain/limits.ts';
import { hashToken, memberToken } from '../../src/domain/token.ts';
import { InMemorySwarm } from '../../src/rules/in-memory-swarm.ts';
import { accepted } from '../rules/support.ts';

/** A swarm's life, on a simulated clock, in which every type of event happens. */

export const SWARM = 'fixture';
export const CODER_TOKEN = memberToken(SWARM, 'no-secret-it-opens-only-the-fixture');

const worker = { role: 'developer', manager: 'lead' };
const CHARTER = {
  swarm: SWARM,
  constitution: 'Hand on what you find, and leave the choices to people.',
  members: {
    operator: { human: true, role: 'ceo' },
    chief: { role: 'pm' },
    lead: { role: 'pm', manager: 'chief' },
    coder: { ...worker, story: 'Je construis l’API. 構築', scope: ['code'], budget: { amount: 5, per: '1h' } },
    tester: worker,
  },
  roles: { developer: { spawns: ['helper'] } },
  rules: [{ allow: ['message', 'handoff', 'delegate', 'notify'], from: 'any', to: ['any'] }],
  thresholds: [{ gauge: 'flow', below: 40 }],
  pages: [{ urlFrom: 'WARROOM_PAGE_FIXTURE' }],
  limits: { acknowledge: '6h', burst: false },
};

function work({ call, refused, wait }) {
  const brief = { summary: 'The parser is done.', actionNeeded: 'Test it.' };
  const handoff = (from, to, taskIds) =>
    call(from, 'handoffSend', { ...brief, to, taskIds, data: { files: ['a.ts'] } });
  for (const id of ['T-1', 'T-2', 'T-3']) call('lead', 'taskDelegate', { id, to: 'coder', title: `Build ${id}.` });
  call('tester', 'handoffAccept', { ...handoff('coder', 'tester', ['T-1']), key: 'accept-1' });
  call('tester', 'handoffDecline', { ...handoff('coder', 'tester', ['T-2']), reason: 'Not yet.' });
  handoff('coder', 'tester', ['T-2']);
  call('coder', 'escalationRaise', {
    severity: 'ATTENTION',
    found: 'T-2 is unclear.',
    why: 'It may be waste.',
    taskIds: ['T-2'],
  });
  call('lead', 'taskCancel', { id: 'T-2' });
  call('tester', 'taskComplete', { id: 'T-1' });
  call('lead', 'taskReassign', { id: 'T-3', to: 'tester' });
  call('lead', 'taskReport', { id: 'BOARD-1', boardOwner: 'coder' });
  call('coder', 'runLog', { action: 'Looked.', status: 'done', taskIds: ['BOARD-2'] });
  call('coder', 'noticeAcknowledge', call('lead', 'noticeSend', { to: ['coder', 'tester'], text: 'Freeze at noon.' }));
  call('coder', 'idle');
  call('coder', 'inboxRead');
  call('coder', 'idle');
  const { member } = call('coder', 'memberSpawn', { role: 'helper', name: 'helper' });
  handoff('lead', member, []);
  call('lead', 'noticeSend', { to: [member], text: 'Welcome.' });
  call('coder', 'memberRetire', { member });
  const again = { to: 'tester', text: 'Done yet?' };
  for (let times = 0; times < 3; times++) call('coder', 'messageSend', again);
  refused('coder', 'messageSend', again);

  for (const holder of ['coder', 'coder', 'tester']) call(holder, 'leaseAcquire', { resource: 'main' });
  call('chief', 'leaseArbitrate', { resource: 'main', order: ['tester', 'coder'] });
  wait(11 * MINUTE_MS);
}

function escalate({ call, resolve, record, state }) {
  const matter = { severity: 'ATTENTION', route: 'CHAIN', found: 'Two specs disagree.', why: 'Work is slow.' };
  const { id } = call('coder', 'escalationRaise', matter);
  call('tester', 'escalationRaise', { ...matter, route: 'CHAIN' });
  call('lead', 'escalationAcknowledge', { id });
  call('lead', 'escalationComment', { id, text: 'Which two?' });
  call('lead', 'escalationForward', { id });
  const approval = call('coder', 'escalationRaise', { ...matter, route: 'HUMAN', action: { deploy: 'v2' } });
  call('operator', 'escalationResolve', { ...approval, decision: 'Yes.', approved: true });
  call('coder', 'approvalRedeem', { ...approval, action: { deploy: 'v2' } });
  call('coder', 'runLog', { action: 'Deployed.', status: 'done', spend: 6 });
  resolve('BUDGET_EXCEEDED', { approved: true });
  resolve('LOOP_DETECTED');
  call('lead', 'gaugeReport', { gauge: 'flow', value: 10 });
  resolve('THRESHOLD_BREACHED');
  call('lead', 'gaugeReport', { gauge: 'flow', value: 90 });
  call('coder', 'redAlertRaise', { found: 'The tester reads secrets.', about: 'tester' });
  const [{ escalation, target, position }] = state.pages.values();
  record('PageFailed', { escalation, target, cause: 'it answered 500', notify: ['operator'] });
  record('PageSent', { escalation, target, owedFrom: position, notify: ['operator'] });
  for (const name of ['memberQuarantine', 'memberRelease', 'memberRestart'])
    call('operator', name, { member: 'tester' });
}

function fail({ call, wait, record, sandbox }) {
  call('chief', 'loggerAppoint', { member: 'tester' });
  for (const llmLatencyMs of [20_000, 1, 1, 1]) call('lead', 'heartbeat', { llmLatencyMs, state: { step: 3 } });
  call('lead', 'runLog', { key: 'again', action: 'Planned.', status: 'done' });
  wait(15 * SECOND_MS);
  call('lead', 'runLog', { key: 'again', action: 'Planned.', status: 'done' });
  sandbox.now += 2 * SECOND_MS;
  record('ServerStalled', { pausedMs: 2 * SECOND_MS });
  call('coder', 'cryForHelp', { note: 'No answer.' });
  call('chief', 'heartbeat');
  wait(MINUTE_MS);
  for (const name of ['lead', 'chief']) call(name, 'boot');
  call('tester', 'stop', { parentLost: true, state: { at: 'test 4' } });
  wait(DAY_MS + MINUTE_MS);
}

export function formatStory() {
  const sandbox = new InMemorySwarm(Date.parse('2026-01-01T09:00:00Z'));
  const { state, governor } = sandbox;
  const call = (member, name, input) => accepted(sandbox, member, name, input);
  const stage = {
    sandbox,
    state,
    call,
    refused: (member, name, input) => sandbox.call(member, name, input),
    wait: (ms) => sandbox.advanceTo(sandbox.now + ms),
    record: (type, data) => governor.record([{ type, data }], sandbox.now),
    resolve(trigger, more) {
      const { id } = [...state.escalations.values()].find((each) => each.trigger === trigger);
      call('operator', 'escalationResolve', { id, decision: 'Go on.', ...more });
    },
  };
  call(null, 'swarmCreate', { charter: JSON.stringify(CHARTER) });
  stage.record('TokenIssued', { member: 'coder', tokenHash: hashToken(CODER_TOKEN) });
  for (const name of ['chief', 'lead', 'coder', 'tester']) call(name, 'boot');
  sandbox.call('coder', 'boot', {}, 1);
  for (const act of [work, escalate, fail]) act(stage);
  const members = { ...CHARTER.members, lead: { ...CHARTER.members.lead, story: 'I plan.' } };
  call(null, 'charterApply', { charter: JSON.stringify({ ...CHARTER, members }) });

  // A command whose end never reached the disk, and the writer that voids it.
  const { position, at } = state.meta;
  const data = { from: 'coder', to: 'tester', text: 'Never acknowledged.', taskIds: [], opens: [], print: null };
  sandbox.events.push({
    v: sandbox.events[0].v,
    position: position + 1,
    at,
    type: 'MessageSent',
    actor: 'coder',
    data,
  });
  state.meta.position++;
  stage.record('WriterStarted', { pausedMs: 0, voidsFrom: position + 1 });
  return sandbox.events;
}
