import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { client, serve, WARROOM } from '../test/support/server.ts';
import { type LargeLog, patientCharter, withLog } from './log-builder.ts';
import { figure, median, progress, table, timed, verdict } from './report.ts';
import { usageOf } from './servers.ts';
import { random, text } from './workload.ts';

/** Looking back over a long log. Memory is read from Linux's /proc. */

const EVENTS = 1_000_000;

type Server = Awaited<ReturnType<typeof serve>>;
type Reader = ReturnType<typeof client>;

const rows: string[][] = [];
function note(what: string, result: string, target = '', met?: boolean): void {
  progress(`${what}: ${result}`);
  rows.push([what, result, target, met === undefined ? '' : verdict(met)]);
}

/** Each selection is asked once, so that no cache has seen it. */
async function timeEach(what: string, limitMs: number | null, asks: (() => Promise<unknown>)[]): Promise<void> {
  const times: number[] = [];
  for (const ask of asks) times.push(await timed(ask));
  const worst = Math.max(...times);
  const result = `median ${figure(median(times), 1)} ms, worst ${figure(worst, 1)} ms of ${times.length}`;
  if (limitMs === null) note(what, result);
  else note(what, result, `under ${figure(limitMs)} ms`, worst < limitMs);
}

const pages = (reader: Reader, lists: string[], fields: string) =>
  lists.map((list) => () => reader.query(`{ swarm { ${list} { nodes { ${fields} } } } }`));

async function searches(operator: Reader, agent: Reader): Promise<void> {
  const { at } = (await operator.query(`{ swarm { event(position: ${EVENTS / 2}) { at } } }`)).swarm.event;
  const words = text(2000)
    .split(/\W+/)
    .slice(1, -1)
    .sort((a, b) => a.length - b.length);
  const filters = [
    ...['', 'types: ["EscalationResolved"]', 'types: ["MemberDied"]', 'member: "agent-77"', 'warRoom: true'],
    ...[`taskId: "task-${EVENTS / 20}"`, `since: "${at}"`, `until: "${at}"`, 'text: "review"', 'text: "nowhere0"'],
    ...[`text: "${words[0]}"`, `text: "${words.slice(-3).join(' ')}"`, 'text: "review", types: ["HeartbeatReceived"]'],
    `member: "agent-5", types: ["MessageSent", "HandoffSent"], text: "${words.at(-1)}", since: "${at}"`,
  ];
  const lists = filters.flatMap((filter) =>
    [true, false].map((back) => `events(filter: {${filter}}, newestFirst: ${back})`),
  );
  await timeEach('First page of a search, for a human', 100, pages(operator, lists, 'position type summary'));
  await timeEach('First page of a search, for an agent', 100, pages(agent, lists, 'position type summary'));
  const closed = ['handoffs', 'handoffs(status: [DECLINED])', `handoffs(taskId: "task-${EVENTS / 20}")`];
  closed.push('tasks(owner: "agent-9")', 'escalations(newestFirst: true)', `escalations(since: "${at}")`, 'incidents');
  await timeEach('First page of closed rows', null, [...pages(operator, closed, 'id'), ...pages(agent, closed, 'id')]);
  const story = ['incidents(newestFirst: true, first: 1)', 'incidents(first: 1)'];
  await timeEach("An incident's timeline", null, pages(operator, story, 'timeline { nodes { summary } }'));
}

async function pastStates(operator: Reader, agent: Reader): Promise<void> {
  const state = (asOf: number) => () =>
    operator.query(`{ swarm(asOf: ${asOf}) { health { score } members { nodes { name status unreadCount } } } }`);
  const anywhere = Array.from({ length: 20 }, () => state(Math.ceil(random() * EVENTS)));
  await whileBeating('past states', agent, () => timeEach('A past state, anywhere', 1000, anywhere));
  const from = Math.floor(EVENTS * 0.7);
  await state(from)();
  const steps = Array.from({ length: 20 }, (_, index) => state(from + (index < 10 ? index + 1 : 9 - index) * 7));
  await timeEach('The next past state, forward or back', null, steps);
}

/** How long a live agent waits for its heartbeats while some work goes on. */
async function whileBeating(what: string, agent: Reader, work: () => Promise<unknown>): Promise<void> {
  const waits: number[] = [];
  let working = true;
  const beating = (async () => {
    for (; working; await new Promise((wake) => setTimeout(wake, 20)))
      waits.push(await timed(() => agent.call('heartbeat')));
  })();
  await work().finally(() => {
    working = false;
  });
  await beating;
  note(
    `A heartbeat during ${what}`,
    `median ${figure(median(waits), 1)} ms, worst ${figure(Math.max(...waits), 1)} ms`,
  );
}

/** Runs a command, and says how long it took and the most memory that it held in its first and second half. */
async function command(words: string[], env: object, output: string) {
  const file = openSync(output, 'w');
  const child = spawn(process.execPath, [WARROOM, ...words], {
    env: { ...process.env, ...env },
    stdio: ['ignore', file, 'ignore'],
  });
  const samples: number[] = [];
  const sampler = setInterval(() => samples.push(usageOf(child.pid).megabytes || 0), 50);
  const ms = await timed(async () => {
    const [code] = await once(child, 'exit').finally(() => clearInterval(sampler));
    if (code !== 0) throw new Error(`warroom ${words[0]} exited with ${code}.`);
  });
  closeSync(file);
  const [early, late] = [samples.splice(0, samples.length / 2), samples].map((half) => Math.max(...half)) as [
    number,
    number,
  ];
  return { ms, early, late };
}

async function commands(server: Server, { tokens, events }: LargeLog, agent: Reader): Promise<void> {
  const env = { WARROOM_URL: server.url, WARROOM_TOKEN: tokens.operator };
  const [log, draft, output] = ['log.jsonl', 'draft.json', 'output'].map((name) => join(server.data, name)) as [
    string,
    string,
    string,
  ];
  for (const [words, file] of [
    [['export'], log],
    [['verify', log], output],
  ] as const) {
    const { ms, early, late } = await command([...words], env, file);
    const memory = `${figure(early)} MB in its first half, ${figure(late)} MB in its second`;
    note(
      `warroom ${words[0]}`,
      `${figure((events / ms) * 1000)} events/s; ${memory}`,
      'constant memory',
      late < early * 1.25,
    );
  }
  writeFileSync(draft, patientCharter(200).replace('"role:worker"', '"cell"'));
  await whileBeating('a what-if', agent, async () => {
    const { ms } = await command(['what-if', draft, '--after', `${EVENTS * 0.95}`], env, output);
    note('warroom what-if', `${figure(((EVENTS * 0.05) / ms) * 1000)} events/s`);
  });
}

export const benchHistory = (): Promise<void> =>
  withLog(EVENTS, async (data, log) => {
    const server = await serve({ data });
    const [operator, agent] = [client(server.url, log.tokens.operator), client(server.url, log.tokens['agent-3'])];
    try {
      // The first calls pay for starting the client and for compiling the server's code, whatever they ask.
      await agent.query('{ swarm { events(first: 5) { nodes { position } } } }');
      await searches(operator, agent);
      await pastStates(operator, agent);
      await commands(server, log, agent);
    } finally {
      await server.stop('SIGKILL');
    }
    table(`Looking back over ${figure(EVENTS)} events`, ['what', 'result', 'target', ''], rows);
  });
