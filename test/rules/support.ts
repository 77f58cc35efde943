import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { fold } from '../../projections/fold.ts';
import { InMemorySwarm } from '../../src/rules/in-memory-swarm.ts';

export const shippedCharter = (name) => readFileSync(new URL(`../../charters/${name}.yaml`, import.meta.url), 'utf8');

/** A small team in which all may talk. `top` moderates. */
export const team = () => ({
  swarm: 'team',
  members: {
    operator: { human: true },
    top: { role: 'lead' },
    lead: { role: 'lead', manager: 'top' },
    coder: { role: 'worker', manager: 'lead' },
    tester: { role: 'worker', manager: 'lead' },
  },
  rules: [
    { allow: ['message', 'handoff'], from: 'any', to: 'any' },
    { allow: ['delegate', 'notify'], from: 'lead', to: 'reports' },
  ],
});

/** The result of a call that must be accepted. */
export function accepted(swarm, member, name, input) {
  const { refusal, result } = swarm.call(member, name, input);
  if (refusal) throw new Error(`${member}'s ${name} was refused: ${refusal.message}`);
  return result;
}

/** A swarm at time zero, from YAML or from an object. */
export function swarmOf(charter, { boot = true } = {}) {
  const swarm = new InMemorySwarm(0);
  accepted(swarm, null, 'swarmCreate', { charter: typeof charter === 'string' ? charter : JSON.stringify(charter) });
  if (boot) for (const { id, human } of swarm.state.members.values()) if (!human) accepted(swarm, id, 'boot');
  return swarm;
}

/** The same swarm, rebuilt from the text of its log, as after a restart. */
export function replayed({ events, now }) {
  const copy = new InMemorySwarm(now);
  for (const event of JSON.parse(JSON.stringify(events))) {
    copy.events.push(event);
    fold(copy.state, event);
  }
  return copy;
}

/** For these no other call would help: the input must be corrected, or the caller must wait, or exit. */
const DEAD_ENDS = ['INVALID_INPUT', 'INVALID_CHARTER', 'RATE_LIMITED', 'STALE_INCARNATION'];
const MOST_STEPS = 3;

/** Follows a refusal's `next`, in a copy of the swarm, as an obedient agent would. */
export function expectWayOut(swarm, member, refusal) {
  const isAgent = member !== null && !swarm.state.members.get(member).human;
  if (refusal.next === null && (!isAgent || DEAD_ENDS.includes(refusal.code))) return;
  const copy = replayed(swarm);
  let last = refusal;
  for (let step = 0; step < MOST_STEPS && last?.next; step++) {
    last = copy.call(member, last.next.mutation, JSON.parse(JSON.stringify(last.next.input))).refusal;
  }
  expect(last, `following "${refusal.message}" leads nowhere`).toBeUndefined();
}
