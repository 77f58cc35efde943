import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { LIMITS } from '../../../src/domain/limits.ts';
import { COMMANDS } from '../../../src/rules/index.ts';
import type { Random } from '../random.ts';
import type { Callers, Request } from './callers.ts';
import { editedCharter, randomCharter, SWARM } from './charters.ts';
import { Author, MEMBER_CALLS } from './inputs.ts';
import type { Time } from './time.ts';

const TEMPERAMENTS = { honest: 4, slow: 1, looping: 2, crashing: 2, misbehaving: 2 };
type Temperament = keyof typeof TEMPERAMENTS;

interface Process {
  temperament: Temperament;
  /** Infinite for one that does not beat, or has crashed. */
  nextBeatAt: number;
  /** It does nothing until then. */
  downUntil: number;
  lastTalk: Request | undefined;
}

const NEVER = Number.POSITIVE_INFINITY;
const BAD_VALUES = [null, '', -1, 'x'.repeat(201), [], {}, 'constructor'];

/** The agents, the humans and the admin. */
export class Members {
  private readonly random: Random;
  private readonly time: Time;
  private readonly callers: Callers;
  private readonly processes = new Map<string, Process>();
  private readonly weights: Record<string, number>;
  private readonly keyUses = new Map<string, number>();

  constructor(random: Random, time: Time, callers: Callers) {
    Object.assign(this, { random, time, callers });
    const weights = Object.fromEntries(Object.entries(MEMBER_CALLS).map(([name, [weight]]) => [name, weight]));
    this.weights = { ...random.skewed(weights), inboxRead: weights.inboxRead };
  }

  /** Someone makes a call, or a few. */
  act(state: State): void {
    const { random, callers } = this;
    if (state.meta.charterVersion === 0) {
      this.administer('swarmCreate', { charter: JSON.stringify(randomCharter(random)) });
      return;
    }
    const member = random.pick([...state.members.values()].filter(({ retired }) => !retired));
    const process = this.processOf(member);
    if (process.downUntil > this.time.elapsed) return;
    if (!callers.hasToken(member.id)) this.rotateToken(member.id);
    else if (member.phase === 'OFFLINE' && !member.human && random.chance(0.9)) this.boot(member, process);
    else if (process.temperament === 'crashing' && random.chance(0.15)) this.crash(process);
    else if (process.lastTalk && process.temperament === 'looping' && random.chance(0.4)) this.loop(state, process);
    else this.work(state, member, process);
  }

  /** Sends the heartbeats that are due. */
  beat(state: State): void {
    for (const [name, process] of this.processes) {
      const member = process.nextBeatAt <= this.time.elapsed && state.members.get(name);
      if (!member) continue;
      const slow = process.temperament === 'slow';
      const periods = slow ? this.random.between(1, 4) : 1.5;
      process.nextBeatAt = this.time.elapsed + periods * state.limitsOf(member).heartbeat;
      if (member.phase !== 'ALIVE' || !this.callers.hasToken(name)) process.nextBeatAt = NEVER;
      else this.send(member, 'heartbeat', { llmLatencyMs: slow ? this.random.between(500, 3000) : 100 });
    }
  }

  fallSilent(): void {
    this.processes.clear();
  }

  changeCharter(state: State): void {
    const { random } = this;
    if (state.meta.charterVersion === 0) return;
    const charter = editedCharter(random, JSON.parse(state.meta.charter));
    if (random.chance(0.05)) charter.moderator = 'nobody';
    const expectedVersion = random.maybe(0.3, state.meta.charterVersion - random.pick([0, 0, 0, 1]));
    this.administer('charterApply', { charter: JSON.stringify(charter), expectedVersion });
  }

  rotateToken(member: string): void {
    this.administer('tokenRotate', { swarm: SWARM, member });
  }

  /** One member runs into a limit. */
  flood(state: State): void {
    const member = this.random.pick([...state.members.values()]);
    if (!member) return;
    const [times, name, input] = this.random.pick([
      [LIMITS.commandBurst, 'leaseRelease', () => ({ resource: 'not held' })],
      [LIMITS.openRedAlertsPerRaiser, 'redAlertRaise', (index) => ({ found: `Alarm ${index}.` })],
      [
        LIMITS.openEscalationsPerRaiser,
        'escalationRaise',
        (index) => ({ severity: 'ATTENTION', found: `Fault ${index}.`, why: 'It is one.' }),
      ],
    ]);
    for (let index = 0; index < times + 2; index++) this.send(member, name, input(index));
  }

  private processOf(member: Member): Process {
    const process = this.processes.get(member.id) ?? {
      temperament: this.random.weighted<Temperament>(TEMPERAMENTS),
      nextBeatAt: NEVER,
      downUntil: 0,
      lastTalk: undefined,
    };
    this.processes.set(member.id, process);
    return process;
  }

  private boot(member: Member, process: Process): void {
    this.send(member, 'boot', {}, null);
    if (this.random.chance(0.6)) process.nextBeatAt = this.time.elapsed;
  }

  private crash(process: Process): void {
    process.nextBeatAt = NEVER;
    process.downUntil = this.time.elapsed + this.random.between(1000, 20_000);
  }

  /** Says the same thing again and again, and is sometimes answered in kind. */
  private loop(state: State, { lastTalk: { member, name, input } }: Process): void {
    const [from, to] = [state.members.get(member), state.members.get(input.to)];
    const answered = to && this.random.chance(0.5);
    for (let turns = this.random.between(1, 4); turns > 0; turns--) {
      this.send(from, name, input);
      if (answered) this.send(to, 'messageSend', { to: member, text: `Noted ${turns}.`, taskId: input.taskId });
    }
  }

  private work(state: State, member: Member, process: Process): void {
    const { random, callers } = this;
    const misbehaves = process.temperament === 'misbehaving';
    const author = new Author(random, state, member, misbehaves ? 0.5 : 0.05, callers.ids);
    let name: string;
    let input: object | undefined;
    while (!input) {
      name = random.weighted(this.weights);
      input = MEMBER_CALLS[name][1](author, random);
    }
    if (misbehaves && random.chance(0.1)) input[random.pick(Object.keys(input))] = random.pick(BAD_VALUES);
    const stale = misbehaves && random.chance(0.1);
    const incarnation = stale ? member.incarnation - 1 : random.pick([member.incarnation, member.incarnation, null]);
    const request = this.send(member, name, input, incarnation);
    if (name === 'messageSend' || name === 'handoffSend') process.lastTalk = request;
    // Without its key, the same call is a new one: a second answer, a second redemption.
    if (random.chance(misbehaves ? 0.3 : 0.05)) this.send(member, name, input);
    const advice = request.reply?.refusal?.next;
    if (advice && !misbehaves && random.chance(0.3)) this.send(member, advice.mutation, advice.input);
  }

  private send(member: Member, name: string, input: object, incarnation: number | null = member.incarnation): Request {
    const keyed = 'key' in COMMANDS[name].input.shape && this.random.chance(0.7);
    // Now and then a caller forgets to make a new key.
    const uses = (this.keyUses.get(member.id + name) ?? 0) + Number(keyed && this.random.chance(0.95));
    this.keyUses.set(member.id + name, uses);
    const key = keyed ? `${this.random.chance(0.98) ? name : 'boot'}-${uses}` : undefined;
    return this.callers.send({ member: member.id, name, input: { ...input, key }, incarnation });
  }

  private administer(name: string, input: object): void {
    this.callers.send({ member: null, name, input, incarnation: null });
  }
}
