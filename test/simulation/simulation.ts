import { setImmediate as turn } from 'node:timers/promises';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/domain/limits.ts';
import { Model } from './checks/model.ts';
import { checkReplay } from './checks/replay.ts';
import { checkAgainstModel, checkOverdue, checkSchedule, checkState } from './checks/state.ts';
import { type Coverage, Journal } from './journal.ts';
import { Random } from './random.ts';
import { ensure } from './violation.ts';
import { Callers } from './world/callers.ts';
import { NAMES } from './world/charters.ts';
import { Members } from './world/members.ts';
import { Server } from './world/server.ts';
import { APPEND_FAULTS } from './world/store.ts';
import { Subscribers } from './world/subscribers.ts';
import { Time } from './world/time.ts';

/** How often each kind of step is taken. Each run leaves out some of the troubles, and stresses others. */
const ROUTINE = { call: 60, save: 12, wait: 8, retry: 3, subscribe: 1, page: 1, index: 1, snapshot: 0.4, compare: 0.4 };
const TROUBLES = {
  changeCharter: 0.6,
  rotateToken: 0.2,
  failAppend: 0.6,
  hangAppend: 0.3,
  crash: 0.3,
  restart: 0.1,
  stall: 0.3,
  jumpClock: 0.3,
  flood: 0.005,
};

/** Shorter than a stall. A host ticks more often, which changes only how promptly timers fire. */
const LONGEST_TICK_MS = 450;
/** With no calls, the engine must go this long on nothing but probes and reminders, and get there within an hour. */
const CALM_MS = 2 * MINUTE_MS;

class Simulation {
  private readonly random: Random;
  private readonly journal: Journal;
  private readonly time: Time;
  private readonly model: Model;
  private readonly server: Server;
  private readonly callers: Callers;
  private readonly members: Members;
  private readonly subscribers: Subscribers;

  constructor(seed: number, journal: Journal) {
    const random = new Random(seed);
    this.random = random;
    this.journal = journal;
    this.time = new Time();
    this.model = new Model(journal);
    this.server = new Server(random, this.time, this.model);
    this.callers = new Callers(random, this.server, this.model, journal);
    this.members = new Members(random, this.time, this.callers);
    this.subscribers = new Subscribers(random, this.server, this.callers, this.model, journal);
  }

  run(): Promise<void> {
    const { random } = this;
    const weights = { ...ROUTINE, ...random.skewed(TROUBLES) };
    return this.time.standIn(async () => {
      await this.server.start();
      for (let left = random.pick([40, 80, 160, 320]); left > 0; left--) await this.step(random.weighted(weights));
      await this.goQuiet();
    });
  }

  private async step(name: keyof typeof ROUTINE | keyof typeof TROUBLES): Promise<void> {
    if (name !== 'call') this.journal.note(name);
    await this[name]();
    if (!this.server.swarm) await this.recover();
    this.check();
  }

  private check(): void {
    const { server, model } = this;
    this.journal.throwIfFailed();
    if (!server.swarm) return;
    checkState(server.swarm.state);
    checkSchedule(server.swarm, server.swarm.clock());
    if (!server.isSaved) return;
    checkAgainstModel(server.swarm.state, model);
    if (server.upToDate) model.checkNothingIsLate(this.time.heard);
  }

  private call(): void {
    this.members.act(this.server.swarm.state);
  }

  private retry(): void {
    this.callers.retry();
  }

  private changeCharter(): void {
    this.members.changeCharter(this.server.swarm.state);
    this.server.upToDate = false;
  }

  private rotateToken(): void {
    this.members.rotateToken(this.random.pick(NAMES));
  }

  private flood(): void {
    this.members.flood(this.server.swarm.state);
  }

  /** Logs the fate of a page, as the server does. */
  private page(): void {
    const { swarm } = this.server;
    const owed = this.random.pick([...swarm.state.pages.values()]);
    if (!owed) return;
    const news = { escalation: owed.escalation, target: owed.target, notify: [swarm.state.settings.firstHuman] };
    const sent = { type: 'PageSent', data: { ...news, owedFrom: owed.position } };
    swarm.record([this.random.chance(0.7) ? sent : { type: 'PageFailed', data: { ...news, cause: 'no answer' } }]);
    this.server.noteNewEvents();
  }

  private subscribe(): void {
    this.subscribers.act();
  }

  /** Takes the writing of the log one move on: an append starts, or one ends. */
  private async save(): Promise<void> {
    this.server.store.finish();
    await turn();
  }

  private index(): void {
    this.server.history.catchUp();
  }

  private snapshot(): void {
    this.server.history.takeSnapshot();
  }

  private async compare(): Promise<void> {
    const { server } = this;
    await server.saveAll();
    if (!server.isSaved) return;
    await checkReplay(server.swarm.state, server.history, this.model);
    this.journal.count('happenings', 'state compared');
  }

  private async wait(ms = this.random.pick([50, 300, 1000, 2000, 6000])): Promise<void> {
    const { server, time } = this;
    for (const end = time.elapsed + ms; time.elapsed < end && server.swarm; ) {
      time.advance(Math.min(LONGEST_TICK_MS, end - time.elapsed));
      server.tick();
      if (server.upToDate && time.elapsed >= end) checkOverdue(server.swarm.state, server.swarm.tickedAt);
      this.members.beat(server.swarm.state);
      if (server.isSaved && this.callers.unanswered === 0) continue;
      // A waiting call that has timed out goes on in a later turn.
      await turn();
      await server.saveAll();
      if (time.elapsed < end) this.check();
    }
  }

  private async hangAppend(): Promise<void> {
    for (let ticks = this.random.between(2, 30); ticks > 0; ticks--) {
      await turn();
      this.time.advance(LONGEST_TICK_MS);
      this.server.tick();
      if (this.random.chance(0.3)) this.call();
    }
  }

  private failAppend(): Promise<void> {
    return this.server.finishAppend(this.random.pick(APPEND_FAULTS));
  }

  private async crash(): Promise<void> {
    await turn();
    if (this.server.swarm) await this.server.crash(this.random.pick(APPEND_FAULTS));
  }

  private restart(): Promise<void> {
    return this.server.stop();
  }

  private stall(): void {
    this.time.advance(this.longPause());
    this.server.disturb();
  }

  private jumpClock(): void {
    this.time.skew += this.random.pick([-1, 1]) * this.longPause();
    this.server.disturb();
  }

  private longPause(): number {
    const ms = this.random.pick([700, 5000, 20_000, MINUTE_MS, HOUR_MS, DAY_MS + HOUR_MS]);
    this.journal.note('for', ms);
    return ms;
  }

  /** An append that was given up may land before the log is read again, or between that and the takeover. */
  private async recover(): Promise<void> {
    const { random, server } = this;
    this.journal.note('recover');
    if (random.chance(0.5)) this.time.advance(this.longPause());
    if (random.chance(0.1)) server.deleteIndex();
    if (random.chance(0.1)) server.history.damageSnapshot();
    if (random.chance(0.3)) this.deliverStray();
    await server.start();
    if (random.chance(0.7)) this.deliverStray();
    // A host serves nothing until its takeover is in the log.
    await server.finishAppend(random.maybe(0.1, random.pick(APPEND_FAULTS)));
    if (!server.swarm) await this.recover();
  }

  private deliverStray(): void {
    if (this.server.store.deliverStray()) this.journal.count('happenings', 'late append landed');
  }

  private async goQuiet(): Promise<void> {
    const { model, time, server } = this;
    this.journal.note('quiet');
    this.members.fallSilent();
    const pass = async (ms: number): Promise<void> => {
      await this.wait(ms);
      if (!server.swarm) await this.recover();
      this.check();
    };
    const began = time.heard.least;
    do {
      await pass(CALM_MS / 4);
      ensure(time.heard.least - began < HOUR_MS, 'the engine goes quiet when the agents do', model.lastStir.event);
    } while (time.heard.least - Math.max(began, model.lastStir.least) < CALM_MS);
    if (this.random.chance(0.005)) await pass(DAY_MS + HOUR_MS);
    await this.compare();
    await this.subscribers.finish();
    this.journal.throwIfFailed();
    ensure(this.callers.unanswered === 0, 'every call is answered');
  }
}

export interface Outcome {
  seed: number;
  journal: Journal;
  /** A `Violation`, or whatever the engine threw. */
  failure: Error | undefined;
}

export async function simulate(seed: number, coverage: Coverage): Promise<Outcome> {
  const journal = new Journal(coverage);
  try {
    await new Simulation(seed, journal).run();
    return { seed, journal, failure: undefined };
  } catch (failure) {
    return { seed, journal, failure };
  }
}
