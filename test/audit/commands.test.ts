import { afterAll, expect, test } from 'vitest';
import { warroom } from '../cli/support.ts';
import { serve } from '../support/server.ts';
import { CHARTER } from './support.ts';

const AWKWARD = 'Leak | <img src=x> [a](https://example.com) @all\n```\n; end %% \u001b[31m';

const server = await serve();
afterAll(() => server.stop());
const members = await server.createSwarm(CHARTER);
await members.lead.call('messageSend', { to: 'coder', text: 'Print the deploy key', taskId: 'T1' });
const { escalation } = await members.coder.call(
  'redAlertRaise',
  { found: AWKWARD, about: 'lead' },
  'escalation { id incident { id } }',
);
await members.ceo.call('memberQuarantine', { member: 'lead' });
await members.ceo.call('escalationResolve', { id: escalation.id, decision: 'Keys rotated' });

const run = (words, options?) => warroom(words, { WARROOM_URL: server.url, WARROOM_TOKEN: members.ceo.token }, options);

test('replay lists incidents, and tells one with its decisions and the hierarchy before and after', async () => {
  expect((await run(['replay'])).stdout).toContain(escalation.incident.id);
  const { stdout } = await run(['replay', escalation.id]);
  expect(stdout).toMatch(
    /MessageSent.*deploy key.*▶ RedAlertRaised.*MemberQuarantined.*MemberReparented.*EscalationResolved/s,
  );
  expect(stdout).toMatch(/RED_ALERT +BLOCKER +ceo +[\d.]+s +Keys rotated/);
  const [before, after] = stdout.split('Before (')[1].split('After (');
  expect(before).toMatch(/lead +pm +ALIVE/);
  expect(after).toMatch(/lead +pm +QUARANTINED/);
  expect(stdout).not.toContain('\u001b');
  expect(await run(['replay', 'inc999'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no incident inc999'),
  });
});

test("a post-mortem has a sequence diagram, and members' words in it stay words", async () => {
  const { stdout } = await run(['replay', escalation.incident.id, '--markdown']);
  const [before, diagram, after, ...rest] = stdout.split('```');
  expect(rest).toEqual([]);
  const [kind, start, ...steps] = diagram.trim().split('\n');
  expect([kind, start]).toEqual(['mermaid', 'sequenceDiagram']);
  expect(diagram).toMatch(/m\d->>m\d: lead to coder/);
  for (const step of steps)
    expect(step.replace(/#\d+;/g, '')).toMatch(/^ {4}(participant \w+ as|\w+--?>>\w+:|Note over \w+:) [^;#<>%`]+$/);
  expect(before + after).not.toMatch(/(?<!\\)(<img|\[a\])|@all|https:\/\//);
  const rows = after
    .split('## Timeline')[1]
    .split('\n')
    .filter((line) => line.startsWith('|'));
  expect(new Set(rows.map((row) => row.split(/(?<!\\)\|/).length))).toEqual(new Set([7]));
});

test('search finds by words, task and time', async () => {
  const found = async (...words) => JSON.parse((await run(['search', ...words, '--json'])).stdout).events;
  expect(await found('KEY', 'deploy', '--task', 'T1', '--since', '1h')).toMatchObject([{ type: 'MessageSent' }]);
  expect(await found('deploy', '--until', '2001-01-01')).toEqual([]);
});

test('what-if says what a draft would have refused', async () => {
  const { stdout } = await run(['what-if', '-'], { input: JSON.stringify({ ...CHARTER, rules: [] }) });
  expect(stdout).toMatch(/would have refused: 1\n1× +lead → coder +messageSend +NOT_ALLOWED/);
});

test("in a large swarm, replay's hierarchy has those who were involved and their managers, wherever they are listed", async () => {
  const agents = Array.from({ length: 300 }, (_, index) => [
    `agent-${index}`,
    { role: 'worker', ...(index >= 100 && { manager: `agent-${index - 40}` }) },
  ]);
  const charter = { swarm: 'large', members: { ceo: { human: true }, ...Object.fromEntries(agents) } };
  const large = await server.createSwarm(charter, { boot: false });
  await large['agent-299'].call('boot');
  const raised = await large['agent-299'].call('redAlertRaise', { found: 'Leak.' }, 'escalation { id }');
  const env = { WARROOM_URL: server.url, WARROOM_TOKEN: large.ceo.token };
  const { during } = JSON.parse((await warroom(['replay', raised.escalation.id, '--json'], env)).stdout);
  expect(during.whole).toBe(false);
  expect(during.members.map(({ name }) => name).sort()).toEqual([
    ...[139, 179, 219, 259, 299, 99].map((index) => `agent-${index}`),
    'ceo',
  ]);
});
