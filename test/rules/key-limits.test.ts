import { expect, test } from 'vitest';
import { findKey, rememberKey } from '../../projections/keys.ts';
import { State } from '../../projections/state.ts';
import { LIMITS } from '../../src/domain/limits.ts';

const NOW = Date.UTC(2027, 0, 1);

/** Uses keys as the engine does: it looks each up before it adds it. Key n is at position n. */
function used(count, memberOf) {
  const state = new State();
  let foundEarly = 0;
  for (let position = 1; position <= count; position++) {
    if (findKey(state, memberOf(position), `key-${position}`) !== undefined) foundEarly++;
    rememberKey(state, { end: { by: memberOf(position), key: `key-${position}` }, position, at: NOW });
  }
  expect(foundEarly).toBe(0);
  const remembered = (position) => findKey(state, memberOf(position), `key-${position}`) === position;
  return { state, remembered };
}

const range = (from, through) => Array.from({ length: through - from + 1 }, (_, index) => from + index);

test("exactly a member's newest keys are remembered, however often its list has been cut", () => {
  const count = 5 * LIMITS.keysPerMember + 123;
  const { remembered } = used(count, () => 'coder');
  expect(range(1, count).filter(remembered)).toEqual(range(count - LIMITS.keysPerMember + 1, count));
});

test("past the swarm's limit, the oldest keys go and the newest all stay", () => {
  const count = LIMITS.keysPerSwarm + 50_000;
  const { remembered } = used(count, (position) => `agent-${position % 200}`);
  expect(range(1, 25_000).some(remembered)).toBe(false);
  expect(range(count - LIMITS.keysPerSwarm + 1, count).every(remembered)).toBe(true);
});

test("a key that is used again points to its latest use, and is its member's alone", () => {
  const { state } = used(10, () => 'coder');
  rememberKey(state, { end: { by: 'coder', key: 'key-3' }, position: 11, at: NOW });
  expect(findKey(state, 'coder', 'key-3')).toBe(11);
  expect(findKey(state, 'tester', 'key-3')).toBeUndefined();
});
