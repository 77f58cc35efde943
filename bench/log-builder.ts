import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { State } from '../projections/state.ts';
import { encode } from '../src/domain/codec.ts';
import { EMPTY_HEAD, type Head, type LogRecord } from '../src/domain/record.ts';
import { hashToken, memberToken } from '../src/domain/token.ts';
import { History } from '../src/history/history.ts';
import { RULEBOOK } from '../src/rules/index.ts';
import { Governor } from '../src/rules/kernel/governor.ts';
import { SqliteStore } from '../src/stores/sqlite/store.ts';
import { tempFolder } from '../test/support/server.ts';
import { figure, progress } from './report.ts';
import { agentName, charter, MEMBERS, random, realisticText, text } from './workload.ts';

/** Makes a server's data folder with a long history, by running the real rules without a server. */

export interface LargeLog {
  swarm: string;
  /** By member: `operator`, `agent-0`, `agent-1` and so on. Every agent has booted. */
  tokens: Record<string, string>;
  events: number;
}

const SWARM = 'bench';
const STEP_MS = 2;
const RECORDS_PER_APPEND = 5000;
const TEXTS = Array.from({ length: 4999 }, realisticText);
/** Nobody is declared dead or overdue in the midst of a measurement. */
export const patientCharter = (agents: number): string =>
  charter(agents, SWARM, { limits: { heartbeat: '1d', acknowledge: '30d' } });

type Call = (member: string | null, name: string, input?: object) => { id: string };

/** Ten events, two of them with a text of realistic length. It leaves nothing open. */
function playRound(call: Call, from: string, to: string, round: number): void {
  const taskId = `task-${round}`;
  const [summary, actionNeeded] = [TEXTS[round % TEXTS.length], `Review it (${round}).`];
  const { id } = call(from, 'handoffSend', { to, taskIds: [taskId], summary, actionNeeded });
  call(to, 'handoffAccept', { id });
  call(to, 'messageSend', { to: from, taskId, text: TEXTS[(round + 1000) % TEXTS.length] });
  call(to, 'runLog', { action: text(40), status: 'ok', taskIds: [taskId] });
  call(from, 'inboxRead');
  if (round % 100 === 0) {
    const concern = { severity: 'BLOCKER', found: text(200), why: text(80), taskIds: [taskId] };
    call('operator', 'escalationResolve', { id: call(to, 'escalationRaise', concern).id, decision: text(60) });
    call(to, 'inboxRead');
  }
  call(to, 'taskComplete', { id: taskId });
  for (const member of [from, to, from, to]) call(member, 'heartbeat', { llmLatencyMs: 1200 });
}

async function buildLargeLog(folder: string, events: number): Promise<LargeLog> {
  const agents = MEMBERS;
  const store = new SqliteStore(folder, 'NORMAL');
  const state = new State();
  const tokens: Record<string, string> = {};
  const records: LogRecord[] = [];
  let head: Head = EMPTY_HEAD;
  let now = Date.now() - (events + 10 * agents) * STEP_MS;

  const governor = new Governor(RULEBOOK, state, { closed: () => undefined, event: () => undefined }, (command) => {
    for (const event of command) {
      records.push(encode(event, head.hash));
      head = records.at(-1);
    }
  });
  const mint = (member: string): string => {
    tokens[member] = memberToken(SWARM, randomBytes(32).toString('base64url'));
    return hashToken(tokens[member]);
  };
  const call: Call = (member, name, input = {}) => {
    now += STEP_MS;
    while (governor.fireNext(now));
    const keyed = member === null || name === 'heartbeat' ? input : { ...input, key: `key-${state.nextPosition}` };
    const actor = state.members.get(member) ?? null;
    const reply = governor.call({ name, actor, input: keyed, incarnation: null, mint } as never, now);
    if (reply.refusal) throw new Error(`${member}'s ${name} was refused: ${reply.refusal.message}`);
    return reply.result as { id: string };
  };

  const names = Array.from({ length: agents }, (_, index) => agentName(index));
  call(null, 'swarmCreate', { charter: patientCharter(agents) });
  for (const name of names) call(name, 'boot');
  for (let round = 0; state.meta.position < events; round++) {
    const to = (round + 1 + Math.floor(random() * (agents - 1))) % agents;
    playRound(call, agentName(round % agents), agentName(to), round);
    if (records.length >= RECORDS_PER_APPEND) await store.append(SWARM, records.splice(0));
  }
  for (const name of names) call(name, 'idle');
  await store.append(SWARM, records);

  const history = new History(store.file, console.error);
  await history.snapshot(SWARM);
  await history.close();
  await store.close();
  return { swarm: SWARM, tokens, events: head.position };
}

/** Lends a data folder with a log of so many events. */
export async function withLog<Value>(
  events: number,
  work: (data: string, log: LargeLog) => Promise<Value>,
): Promise<Value> {
  const data = tempFolder();
  try {
    progress(`writing a log of ${figure(events)} events`);
    return await work(data, await buildLargeLog(data, events));
  } finally {
    rmSync(data, { recursive: true });
  }
}
