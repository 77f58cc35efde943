import { randomBytes } from 'node:crypto';
import { State } from '../dist/projections/state.js';
import { History } from '../dist/src/audit/history.js';
import { EMPTY_HEAD, type Head } from '../dist/src/domain/record.js';
import { hashToken, memberToken } from '../dist/src/domain/token.js';
import { Governor } from '../dist/src/rules/governor.js';
import { Pack } from '../dist/src/store/pack.js';
import { SqliteStore } from '../dist/src/store/sqlite.js';
import { agentName, charter, random, realisticText, text } from './workload.ts';

/** Makes a server's data folder with a long history, by running the real rules without a server. Build first. */

export interface LargeLog {
  swarm: string;
  /** By member: `operator`, `agent-0`, `agent-1` and so on. Every agent has booted. */
  tokens: Record<string, string>;
  events: number;
  /** The processor time that making the index took, in milliseconds. */
  indexCpuMs: number;
}

export interface LargeLogOptions {
  events: number;
  agents?: number;
  /** `mixed` leaves nothing open. `pending` is handoffs that nobody answers, and `heartbeats` is nothing else. */
  kind?: 'mixed' | 'pending' | 'heartbeats';
}

const SWARM = 'bench';
const STEP_MS = 2;
const RECORDS_PER_APPEND = 5000;
const TEXTS = Array.from({ length: 4999 }, realisticText);
/** Nobody is declared dead or overdue in the midst of a measurement. */
export const patientCharter = (agents: number): string =>
  charter(agents, SWARM, { limits: { heartbeat: '1d', acknowledge: '30d' } });

type Call = (member: string | null, name: string, input?: object) => { id: string };

/** One round of each kind of history. A mixed one has ten events, two of them with a text of realistic length. */
const ROUNDS = {
  heartbeats: (call: Call, from: string) => call(from, 'heartbeat', { llmLatencyMs: 1200 }),
  pending(call: Call, from: string, to: string, round: number) {
    const summary = TEXTS[round % TEXTS.length];
    return call(from, 'handoffSend', {
      to,
      taskIds: [`task-${round}`],
      summary,
      actionNeeded: `Review it (${round}).`,
    });
  },
  mixed(call: Call, from: string, to: string, round: number) {
    const taskId = `task-${round}`;
    const { id } = ROUNDS.pending(call, from, to, round);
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
    for (const member of [from, to, from, to]) ROUNDS.heartbeats(call, member);
  },
};

export async function buildLargeLog(folder: string, options: LargeLogOptions): Promise<LargeLog> {
  const { events, agents = 200, kind = 'mixed' } = options;
  const store = new SqliteStore(folder, 'NORMAL');
  const state = new State();
  const tokens: Record<string, string> = {};
  let pack = new Pack();
  let now = Date.now() - (events + 10 * agents) * STEP_MS;

  const governor = new Governor(state, { closed: () => undefined, event: () => undefined }, (command) => {
    for (const event of command) pack.addEvent(event);
  });
  const append = async (head: Head): Promise<Head> => {
    const full = pack;
    pack = new Pack();
    const hashes = await store.extend(SWARM, head, full);
    return { position: head.position + hashes.length, hash: hashes[hashes.length - 1] };
  };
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
  let appending = Promise.resolve(EMPTY_HEAD);
  for (let round = 0; state.meta.position < events; round++) {
    const to = (round + 1 + Math.floor(random() * (agents - 1))) % agents;
    ROUNDS[kind](call, agentName(round % agents), agentName(to), round);
    if (pack.size >= RECORDS_PER_APPEND) appending = append(await appending);
  }
  for (const name of names) call(name, 'idle');
  const head = await append(await appending);

  const before = process.cpuUsage();
  const history = new History(store.file, console.error);
  await history.snapshot(SWARM);
  await history.close();
  const { user, system } = process.cpuUsage(before);
  await store.close();
  return { swarm: SWARM, tokens, events: head.position, indexCpuMs: (user + system) / 1000 };
}
