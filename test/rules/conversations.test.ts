import fc from 'fast-check';
import { expect, test } from 'vitest';
import { busiestConversation } from '../../projections/conversations.ts';
import { partsOf, stateFrom } from '../../projections/snapshot.ts';
import { accepted, swarmOf, team } from './support.ts';

const WINDOW_MS = 20_000;
const message = fc.record({ taskId: fc.constantFrom('a', 'b', undefined), gapMs: fc.nat(9000), back: fc.boolean() });

test("a conversation's recent messages are all found, through sweeps and snapshots, and are then forgotten", () => {
  const property = fc.property(fc.array(message, { maxLength: 60, size: 'max' }), (messages) => {
    const swarm = swarmOf({ ...team(), limits: { burst: { within: '20s', messages: 100, refuseAbove: 100 } } });
    const all = [];
    for (const [index, { taskId, gapMs, back }] of messages.entries()) {
      swarm.now += gapMs;
      const [from, to] = back ? ['tester', 'coder'] : ['coder', 'tester'];
      const { position } = accepted(swarm, from, 'messageSend', { to, taskId, text: `Note ${index}` });
      all.push({ taskId, sent: { at: swarm.now, position } });
      const since = swarm.now - WINDOW_MS;
      const expected = all.filter((each) => each.taskId === taskId && each.sent.at > since).map(({ sent }) => sent);
      for (const state of [swarm.state, stateFrom(structuredClone([...partsOf(swarm.state)]))])
        expect(busiestConversation(state, from, to, taskId ? [taskId] : [], since)).toEqual(expected);
    }
    swarm.now += 3_600_000;
    accepted(swarm, 'lead', 'inboxRead');
    expect(swarm.state.pairs.size).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
