import { expect, test } from 'vitest';
import { accepted, swarmOf, team } from './support.ts';

const spawning = () => ({ ...team(), roles: { worker: { spawns: ['worker'] } } });

function spawn(swarm, parent, name) {
  accepted(swarm, parent, 'memberSpawn', { role: 'worker', name });
  accepted(swarm, name, 'boot');
}

test("a charter that takes a sub-agent's name is refused at that line", () => {
  const swarm = swarmOf(spawning());
  spawn(swarm, 'coder', 'scout');
  const charter = ['swarm: team', 'members:', '  operator: { human: true }', '', '  Scout: {}'].join('\n');
  const { refusal } = swarm.call(null, 'charterApply', { charter });
  expect(refusal.faults).toEqual([{ path: 'members.Scout', line: 5, message: expect.stringContaining('sub-agent') }]);
});

test('a handoff moves its task though its sender has retired, and its heir too', () => {
  const swarm = swarmOf(spawning());
  spawn(swarm, 'coder', 'child');
  spawn(swarm, 'child', 'grandchild');
  accepted(swarm, 'grandchild', 'taskReassign', { id: 'bug', to: 'grandchild' });
  const handoff = { to: 'tester', taskIds: ['bug'], summary: 'Fixed.', actionNeeded: 'Test it.' };
  const { id } = accepted(swarm, 'grandchild', 'handoffSend', handoff);
  accepted(swarm, 'child', 'memberRetire', { member: 'grandchild' });
  accepted(swarm, 'coder', 'memberRetire', { member: 'child' });
  expect(swarm.state.tasks.get('bug').owner).toBe('coder');
  accepted(swarm, 'tester', 'handoffAccept', { id });
  expect(swarm.state.tasks.get('bug').owner).toBe('tester');
});
