import { setImmediate as turn } from 'node:timers/promises';
import { unavailable } from '../../../src/domain/errors.ts';
import { LiveAggregate } from '../../../src/engine/live-aggregate.ts';
import { Swarm } from '../../../src/engine/swarm.ts';
import type { Model, Occasion } from '../checks/model.ts';
import type { Random } from '../random.ts';
import { ensure } from '../violation.ts';
import { SWARM } from './charters.ts';
import { MemoryHistory } from './history.ts';
import { type AppendFault, SimulatedStore } from './store.ts';
import { STALL_MS, type Time } from './time.ts';

/** The hash that an event has or, should it reach the log, will have. It tells apart events that had one position. */
export const hashAt = ({ head, unsaved, history }: LiveAggregate, position: number): string | undefined =>
  (position <= head.position ? history.log.record(SWARM, position) : unsaved[position - head.position - 1])?.hash;

/** The real `Swarm`, and what a host does for it: loading it, ticking it, and loading it again when it fails. */
export class Server {
  /** Undefined while the server is down. */
  swarm: Swarm | undefined;
  readonly store: SimulatedStore;
  history: MemoryHistory;
  /** Whether the last tick fired all that was due. */
  upToDate = false;
  private hanging: SimulatedStore['inFlight'];
  private readonly random: Random;
  private readonly time: Time;
  private readonly model: Model;

  constructor(random: Random, time: Time, model: Model) {
    this.random = random;
    this.time = time;
    this.model = model;
    this.store = new SimulatedStore(random, time, (record) => model.read(record));
    this.history = new MemoryHistory(this.store.records);
  }

  /** Whether the state holds nothing that the log lacks. */
  get isSaved(): boolean {
    return (
      this.swarm?.aggregate.unsaved.length === 0 && this.swarm.aggregate.head.position === this.store.records.length
    );
  }

  async start(): Promise<void> {
    const aggregate = await LiveAggregate.load(SWARM, this.history);
    const failed = (swarm: Swarm): void => {
      if (this.swarm === swarm) this.swarm = undefined;
    };
    this.swarm = new Swarm(aggregate, this.store, this.time.wall, { failed });
    this.disturb();
    this.noteNewEvents();
  }

  disturb(): void {
    this.time.disturb();
    this.upToDate = false;
  }

  tick(): void {
    const { swarm, store, time } = this;
    if (!swarm) return;
    // The engine looks at its stopwatch a moment later than this does.
    const hangs = store.inFlight && time.elapsed - store.inFlight.since > STALL_MS - 20;
    if (!hangs) time.noteTick();
    else if (this.hanging !== store.inFlight) this.disturb();
    this.hanging = hangs ? store.inFlight : undefined;
    const more = this.random.chance(0.2) ? time.slowly(() => swarm.tick()) : swarm.tick();
    this.upToDate = !more && !store.inFlight;
    this.noteNewEvents();
  }

  /** Tells the model on what occasion the newest events were made. It judges them if they ever reach the log. */
  noteNewEvents(caller?: Occasion['caller']): void {
    const aggregate = this.swarm?.aggregate;
    for (const { position } of aggregate?.unsaved.toReversed() ?? []) {
      const hash = hashAt(aggregate, position);
      if (this.model.occasions.has(hash)) return;
      this.model.occasions.set(hash, { ...this.time.heard, caller });
    }
  }

  /** Lets the next append start and end, and all who wait for it hear of that. */
  async finishAppend(fault?: AppendFault): Promise<void> {
    if (!this.store.inFlight) await turn();
    this.store.finish(fault);
    await turn();
  }

  async saveAll(): Promise<void> {
    for (let appends = 0; this.swarm?.aggregate.unsaved.length; appends++) {
      ensure(appends < 10, 'every event is written');
      await this.finishAppend();
    }
  }

  async crash(fault: AppendFault): Promise<void> {
    this.swarm.abort(unavailable('The server crashed.'));
    this.swarm = undefined;
    await this.finishAppend(fault);
  }

  async stop(): Promise<void> {
    const drained = this.swarm.drain(unavailable('The server is stopping.'));
    this.noteNewEvents();
    await this.saveAll();
    await drained;
    this.swarm = undefined;
    this.history.takeSnapshot();
  }

  deleteIndex(): void {
    this.history = new MemoryHistory(this.store.records);
  }
}
