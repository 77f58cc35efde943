import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { client, serve, tempFolder } from '../support/server.ts';
import { openCharter } from './support.ts';

// Rows leave long texts in the log. Every reader must get them all the same.

const long = (word) => `${word} `.repeat(400).trim();
const BRIEF = { summary: long('found'), actionNeeded: long('fix'), data: { rows: [long('row')] } };
const FIELDS = 'summary actionNeeded data';

async function start(data) {
  const server = await serve({ data });
  onTestFinished(() => server.stop());
  return server;
}

test('they are whole before the commit, after a restart, once closed, and in the past', async () => {
  const data = tempFolder();
  onTestFinished(() => rmSync(data, { recursive: true }));
  const first = await start(data);
  const members = await first.createSwarm(openCharter());
  const sent = await members.lead.call(
    'handoffSend',
    { to: 'coder', taskIds: ['bug'], ...BRIEF },
    `handoff { id ${FIELDS} }`,
  );
  expect(sent.handoff).toMatchObject(BRIEF);
  await members.tester.call('messageSend', { to: 'coder', text: long('note') });
  await first.stop();

  const coder = client((await start(data)).url, members.coder.token);
  expect((await coder.call('boot', {}, 'briefing')).briefing).toMatch(/"found found .*\n.*"note note /);
  const { items } = await coder.call('inboxRead', {}, `items { text preview handoff { ${FIELDS} } }`);
  expect(items).toEqual([
    { text: BRIEF.summary, preview: expect.stringMatching(/^found found .*…$/), handoff: BRIEF },
    { text: long('note'), preview: expect.stringMatching(/^note note .*…$/), handoff: null },
  ]);
  await coder.call('handoffAccept', { id: sent.handoff.id });
  const listed = await coder.query(`{
    now: swarm { handoffs { nodes { status ${FIELDS} } } }
    before: swarm(asOf: ${sent.position}) { handoffs { nodes { status ${FIELDS} } } } }`);
  expect(listed.now.handoffs.nodes).toEqual([{ status: 'ACCEPTED', ...BRIEF }]);
  expect(listed.before.handoffs.nodes).toEqual([{ status: 'PENDING', ...BRIEF }]);
});

test("they pass whole to a retired member's heir, in a what-if too", async () => {
  const server = await start();
  const charter = openCharter();
  const { operator, lead, tester } = await server.createSwarm(charter);
  const { position } = await tester.call('handoffSend', { to: 'coder', taskIds: ['bug'], ...BRIEF });
  await tester.call('heartbeat');
  const { coder: _, ...members } = charter.members;
  const without = JSON.stringify({ ...charter, members });

  const trial =
    'query($charter: String!, $after: Position) { swarm { whatIf(charter: $charter, after: $after) { judged } } }';
  expect((await operator.query(trial, { charter: without, after: position })).swarm.whatIf.judged).toBe(1);

  await server.admin.call('charterApply', { charter: without });
  const { me } = await lead.query(`{ me { inbox { nodes { text handoff { ${FIELDS} } } } } }`);
  expect(me.inbox.nodes).toContainEqual({ text: BRIEF.summary, handoff: BRIEF });
});
