import { randomUUID } from 'node:crypto';

/** What the benchmarks send. Every server gets the same. */

export const MEMBERS = 200;
export const CONNECTIONS = 64;

/** Seeded, so that each run sends the same sizes. */
let seed = 1;
export function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

const word = (): string =>
  Array.from(
    { length: 2 + Math.floor(random() * 8) },
    () => 'etaoinshrdlucmfwypvbg'[Math.floor(random() ** 1.5 * 21)],
  ).join('');
const VOCABULARY = Array.from({ length: 20_000 }, word);
/** Words with the frequencies of a natural language, in lines. */
const PROSE = Array.from(
  { length: 400_000 },
  (_, index) => VOCABULARY[Math.floor(VOCABULARY.length ** random()) - 1] + (index % 15 === 14 ? '.\n' : ' '),
).join('');

export function text(length: number): string {
  const start = Math.floor(random() * (PROSE.length - length));
  return `x${PROSE.slice(start, start + length - 1)}`;
}

/** Log-normal, to match messages in recorded runs of agents: median 284 characters, 99th percentile 11,900, longest 88,000. */
export function realisticText(): string {
  const normal = Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  return text(Math.min(88_000, Math.ceil(284 * Math.exp(1.606 * normal))));
}

export const agentName = (index: number): string => `agent-${index}`;

/** Default limits and rules. Agents are in cells of ten, each under its first member. */
export function charter(agents: number, swarm = 'bench', more: object = {}): string {
  const members: Record<string, object> = { operator: { human: true } };
  for (let index = 0; index < agents; index++) {
    const lead = index - (index % 10);
    members[agentName(index)] = {
      role: 'worker',
      cell: `cell-${lead}`,
      ...(index !== lead && { manager: agentName(lead) }),
    };
  }
  const rules = [
    {
      allow: ['message', 'handoff', 'delegate', 'notify'],
      from: 'any',
      to: ['cell', 'manager', 'reports', 'role:worker'],
    },
  ];
  return JSON.stringify({ swarm, members, rules, ...more });
}

/** Encoded ahead of time, so that the load generator takes as little as it can from the servers' two cores. */
const SUMMARIES = Array.from({ length: 4999 }, () => JSON.stringify(realisticText()));
let sent = 0;

/** The JSON of a keyed handoff from one agent to any other, on a task of its own. */
export function handoffInput(from: number, agents = MEMBERS): string {
  const to = agentName((from + 1 + Math.floor(random() * (agents - 1))) % agents);
  const summary = SUMMARIES[++sent % SUMMARIES.length];
  return `{"key":"${randomUUID()}","to":"${to}","taskIds":["task-${process.pid}-${sent}"],"summary":${summary},"actionNeeded":"Review it, and pass it on (${sent})."}`;
}

export const nextSummary = (): string => SUMMARIES[++sent % SUMMARIES.length] as string;

/** The JSON of a request for one mutation. */
export function mutation(name: string, input: string, fields = ''): string {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
  const query = `mutation($input: ${type}!) { ${name}(input: $input) { position refusal { code message } ${fields} } }`;
  return `{"query":"${query}","variables":{"input":${input}}}`;
}
