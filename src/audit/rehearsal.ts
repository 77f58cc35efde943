import { memberNamed } from '../../projections/members.ts';
import type { RefusalCode } from '../domain/refusal.ts';
import { preview } from '../domain/text.ts';
import { InMemorySwarm } from '../rules/in-memory-swarm.ts';
import type { RecordedMessage, Recording } from './recordings.ts';

/** Runs a recorded conversation through the rules, in memory, at the times at which it happened. */

/** Default limits, and everyone may talk to everyone. */
const OPEN_CHARTER = JSON.stringify({
  swarm: 'rehearsal',
  members: { '(operator)': { human: true } },
  rules: [{ allow: ['message'], from: 'any', to: ['any'] }],
});

export interface Finding {
  /** `BURST` only alerts. `FLOOD` is a burst so long that it is refused. Any other is a refusal of the charter's. */
  rule: 'REPEAT' | 'BURST' | 'FLOOD' | RefusalCode;
  /** The first message that it concerns, counted from 0, and how often it happened in the run. */
  message: number;
  line: number | null;
  times: number;
  from: string;
  to: string;
  detail: string;
}

export interface Rehearsal {
  run: string;
  timed: boolean;
  messages: number;
  refused: number;
  escalations: number;
  /** The speakers that the charter does not have, who took part as agents under its first human. */
  added: string[];
  findings: Finding[];
}

const START = Date.UTC(2000, 0, 1);
const TASK = 'rehearsal';

class Stage {
  readonly report: Rehearsal;
  private readonly swarm = new InMemorySwarm(START);
  private readonly findings = new Map<string, Finding>();
  private readonly taskId: string | undefined;
  /** What to add to a recorded time to get the swarm's. */
  private offset: number | undefined;

  constructor(run: string, charter: string) {
    this.report = { run, timed: false, messages: 0, refused: 0, escalations: 0, added: [], findings: [] };
    const { swarm } = this;
    const { refusal } = swarm.call(null, 'swarmCreate', { charter });
    if (refusal) throw new Error(refusal.message);
    // A recording names no tasks, so under a charter that wants one, all its talk is on the same.
    if (swarm.state.settings.tasks !== 'delegated') return;
    this.taskId = TASK;
    const { firstHuman: to } = swarm.state.settings;
    const data = {
      id: TASK,
      title: run,
      description: null,
      to,
      parentId: null,
      taskIds: [TASK],
      opens: [],
      formerly: [],
    };
    swarm.governor.record([{ type: 'TaskDelegated', data }], START);
  }

  join(name: string): void {
    const { state, governor, now } = this.swarm;
    if (memberNamed(state, name)) return;
    const place = { member: name, role: 'agent', cell: null, human: false, manager: state.settings.firstHuman };
    const powers = { story: null, scope: null, trust: 0, budget: null, silent: false, readsAll: false };
    governor.record([{ type: 'MemberJoined', data: { ...place, ...powers, spawned: false, expiresAt: null } }], now);
    this.report.added.push(name);
  }

  play(message: RecordedMessage): void {
    const { swarm, report } = this;
    const { from, to, text } = message;
    swarm.advanceTo(this.timeOf(message));
    for (const name of [from, to]) {
      this.join(name);
      if (memberNamed(swarm.state, name)?.phase === 'OFFLINE') swarm.call(name, 'boot');
    }
    const { refusal } = swarm.call(from, 'messageSend', { to, text, taskId: this.taskId });
    if (refusal) report.refused++;
    else swarm.call(to, 'inboxRead');
    if (refusal && refusal.code !== 'LOOP_DETECTED') this.note(refusal.code, message, refusal.message);

    // No call here has a key or names an item, so the swarm has no further use for its events.
    for (const { type, data } of swarm.events.splice(0)) {
      if (type === 'EscalationRaised') report.escalations++;
      if (type !== 'LoopDetected') continue;
      if (data.rule === 'REPEAT')
        this.note('REPEAT', message, text.trim() ? `Again: ${text}` : 'Again an empty message.');
      else this.note(refusal ? 'FLOOD' : 'BURST', message, `${data.messages.length} messages in quick succession.`);
    }
    report.messages++;
  }

  /** Messages without times are spaced so that they make no burst, and yet no pause that would clear a repeat. */
  private timeOf({ at }: RecordedMessage): number {
    const { now, state } = this.swarm;
    const { burst, repeat } = state.settings.limits;
    if (at === null) return now + Math.min(burst ? burst.within : 0, repeat ? repeat.quiet / repeat.among : Infinity);
    this.report.timed = true;
    this.offset ??= now - at;
    return Math.round(at + this.offset);
  }

  private note(rule: Finding['rule'], { from, to, line }: RecordedMessage, detail: string): void {
    const key = JSON.stringify([rule, from, to]);
    const finding = this.findings.get(key);
    if (finding) finding.times++;
    else {
      const first = { rule, message: this.report.messages, line, times: 1, from, to, detail: preview(detail) };
      this.findings.set(key, first);
      this.report.findings.push(first);
    }
  }
}

export async function rehearse({ name, members, messages }: Recording, charter = OPEN_CHARTER): Promise<Rehearsal> {
  const stage = new Stage(name, charter);
  for (const member of members) stage.join(member);
  for await (const message of messages) stage.play(message);
  return stage.report;
}
