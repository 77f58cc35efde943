import { expect, test } from 'vitest';
import { LIMITS } from '../../src/domain/limits.ts';
import { accepted, swarmOf, team } from './support.ts';

test("past the limit, a member's oldest key is forgotten, and only that", () => {
  const swarm = swarmOf(team());
  const run = (member, key) => swarm.call(member, 'runLog', { key: `key-${key}`, action: 'Ran', status: 'done' });
  run('tester', 0);
  for (let key = 0; key <= LIMITS.keysPerMember; key++) {
    swarm.now += 2;
    run('coder', key);
  }
  expect(run('tester', 0).replayed).toBe(true);
  expect(run('coder', 1).replayed).toBe(true);
  expect(run('coder', 0).replayed).toBe(false);
});

test('a retry matches whether or not it spells out defaults, nulls and units as the first call did', () => {
  const swarm = swarmOf(team());
  const handoff = { key: 'send', to: 'Tester', taskIds: ['job'], summary: 'Built.', actionNeeded: 'Test.' };
  accepted(swarm, 'coder', 'handoffSend', { ...handoff, data: { a: 1, b: 2 } });
  const retry = { ...handoff, severity: 'INFO', scope: null, data: { b: 2, a: 1 } };
  expect(swarm.call('coder', 'handoffSend', retry).replayed).toBe(true);
  accepted(swarm, 'coder', 'leaseAcquire', { key: 'lease', resource: 'disk', ttl: '1m' });
  expect(swarm.call('coder', 'leaseAcquire', { key: 'lease', resource: 'disk', ttl: '60s' }).replayed).toBe(true);
});

test('a call that has waited is counted once against the rate limit, and its standing is checked again', () => {
  const swarm = swarmOf(team());
  const call = { name: 'inboxRead', actor: swarm.state.members.get('coder'), input: {}, incarnation: 1 };
  const admitted = swarm.governor.admit(call, 0);
  while (!swarm.call('coder', 'inboxRead').refusal);
  expect(swarm.governor.resume(call, admitted, 0).result).toEqual({ ids: [] });
  swarm.now = 1000;
  accepted(swarm, 'coder', 'boot');
  expect(swarm.governor.resume(call, admitted, 1000).refusal.code).toBe('STALE_INCARNATION');
});
