import { stringify } from 'yaml';
import { client, createSwarm, type serve } from '../../test/support/server.ts';
import { inParallel } from '../servers.ts';
import { agentName, charter, text } from '../workload.ts';

/** The swarms that are measured. Each differs from the first in one thing. */

export const CONDITIONS = [
  { name: 'small', members: 10, inbox: 10, textLength: 100 },
  { name: '10,000 members', members: 10_000, inbox: 10, textLength: 100 },
  { name: '10,000 unread', members: 10, inbox: 10_000, textLength: 100 },
  { name: '100 kB texts', members: 10, inbox: 10, textLength: 100_000 },
] as const;
export type Condition = (typeof CONDITIONS)[number];

export const OPERATOR = 'operator';
export const LEAD = agentName(0);
/** The agent that makes most calls, and whose inbox has the condition's size. */
export const WORKER = agentName(1);
export const PEER = agentName(2);
export const SPARE = agentName(3);
export const ADMIN = 'admin';
/** One member's rate limit would slow the filling of an inbox, and no loop rule holds back a human. */
const HUMANS = [OPERATOR, 'director', 'ceo'];

/** Every page is of this size, so that a query has the same job in each condition. */
export const PAGE = 10;

/** In YAML, as people write it. */
export function charterOf(members: number, swarm: string): string {
  const more = { moderator: OPERATOR, roles: { worker: { spawns: ['worker'] } } };
  const settings = JSON.parse(charter(members - HUMANS.length, swarm, more));
  for (const name of HUMANS) settings.members[name] = { human: true };
  return stringify(settings);
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

export async function setStage(server: Awaited<ReturnType<typeof serve>>, condition: Condition, swarm: string) {
  // One place stays free for a sub-agent.
  const chartered = charterOf(condition.members - 1, swarm);
  const members = await createSwarm(server.url, chartered, { boot: false });
  const tokenOf = (name: string): string => (name === ADMIN ? server.admin : members[name]).token;
  /** For what is not timed. */
  const as = (name: string) => client(server.url, tokenOf(name));

  const bootOnly = 'mutation { boot { position } }';
  await inParallel(Object.keys(members), (name) => as(name).query(bootOnly));

  async function holdInbox(name: string, size: number): Promise<void> {
    const missing = size - (await as(name).query('{ me { unreadCount } }')).me.unreadCount;
    if (missing < 0) await as(name).call('inboxRead', { first: -missing });
    await inParallel(Array.from({ length: missing }), (_, index) =>
      as(HUMANS[index % HUMANS.length] as string).call('messageSend', { to: name, text: text(condition.textLength) }),
    );
  }

  /** Puts the inboxes back as the condition has them. */
  const reset = () =>
    Promise.all([holdInbox(WORKER, condition.inbox), ...[LEAD, PEER, ...HUMANS].map((name) => holdInbox(name, 0))]);
  await reset();

  return { url: server.url, condition, swarm, chartered, as, reset, text: () => text(condition.textLength) };
}
