import { EventEmitter } from 'node:events';
import type { Register } from '../../stores/register.ts';
import { NO_REVISION } from '../../stores/register.ts';
import type { SharedStore } from '../../stores/store.ts';
import { coalesce } from './coalesce.ts';
import { Peers } from './peers.ts';
import { repeat } from './repeat.ts';
import {
  fromStored,
  leastBusy,
  ledBy,
  type Roster,
  type StoredRoster,
  toStored,
  withLeaders,
  withNode,
  withoutNodes,
} from './roster.ts';
import { type Report, Session } from './session.ts';
import type { Timing } from './timing.ts';

/** The swarms on this node, as leadership needs them. */
export interface Local {
  /** The swarms that are known to have a log. */
  swarms(): Iterable<string>;
  report(): Report;
  /** Swarms that this node leads and cannot open. */
  failing(): string[];
  /** Resolves once the swarm has finished its writes and serves nothing here. */
  release(swarm: string): Promise<void>;
}

export interface Leader {
  node: string;
  address: string;
  isThisNode: boolean;
}

export const rosterOf = (store: SharedStore) => store.register<StoredRoster>('roster', 'RosterChanged');

/**
 * Agrees with the other nodes, through the store alone, on who leads each swarm. It keeps two nodes from serving one
 * swarm at once; the log's expected revision keeps writes safe even if that should fail.
 *
 * It emits `change` after every look at the store, and when the lease runs out.
 */
export class Leadership extends EventEmitter<{ change: [] }> {
  /** Why the last pulse failed, if it did. */
  trouble: Error | undefined;
  readonly #store: SharedStore;
  readonly #local: Local;
  readonly #timing: Timing;
  readonly #register: Register<StoredRoster>;
  readonly #peers: Peers;
  readonly #stopping = new AbortController();
  /** Swarms on their way to another node. They stay here until the store has confirmed where they went. */
  readonly #leaving = new Map<string, string>();
  /** When each swarm that this node leads was first seen to be its own. */
  #ledSinceMs = new Map<string, number>();
  #address = '';
  #session: Session;
  #seen = { roster: fromStored(undefined), revision: NO_REVISION };
  #watchedTerm: string | undefined;
  #lapse: NodeJS.Timeout | undefined;
  #loops: Promise<unknown> = Promise.resolve();

  constructor(store: SharedStore, local: Local, timing: Timing) {
    super();
    this.setMaxListeners(0);
    this.#store = store;
    this.#local = local;
    this.#timing = timing;
    this.#register = rosterOf(store);
    this.#peers = new Peers(store, timing.silenceMs);
    this.#session = new Session(store, timing.leaseMs);
  }

  start(address: string, onError: (error: Error) => void): void {
    this.#address = address;
    const { signal } = this.#stopping;
    this.#loops = Promise.all([
      repeat(() => this.#pulse(), { pauseMs: this.#timing.pulseMs, signal, onError }),
      repeat(() => this.#watch(), { pauseMs: this.#timing.watchMs, signal, onError }),
    ]);
  }

  get node(): string {
    return this.#session.id;
  }

  /** Names the unbroken stretch in which this node has been a member with a lease. Undefined while it is not. */
  get term(): string | undefined {
    const { id, term } = this.#session;
    return term !== undefined && this.#seen.roster.nodes.has(id) ? `${id}/${term}` : undefined;
  }

  leaderOf(swarm: string): Leader | undefined {
    const { nodes, leaders } = this.#seen.roster;
    const node = leaders.get(swarm);
    if (node === undefined || this.term === undefined) return undefined;
    return { node, address: nodes.get(node) as string, isThisNode: node === this.node };
  }

  /** Whether this node may serve the swarm at this instant. */
  leads(swarm: string): boolean {
    return this.leaderOf(swarm)?.isThisNode === true && !this.#leaving.has(swarm);
  }

  led(): string[] {
    return ledBy(this.#seen.roster, this.node).filter((swarm) => this.leads(swarm));
  }

  /** Reads the roster now, for a swarm that may be newer than the last look. */
  readonly refresh = coalesce(async () => {
    const { value, revision } = await this.#register.read();
    this.#see(fromStored(value), revision);
  });

  /** Gives a leader to a swarm that is about to be created, unless it has one. */
  place(swarm: string, candidates = this.#candidates()): Promise<void> {
    return this.#change((roster) => withLeaders(roster, [swarm], candidates));
  }

  /** Leaves the cluster, so that the others take over at once. This node must have stopped serving. */
  async stop(): Promise<void> {
    const wasMember = this.term !== undefined;
    this.#stopping.abort();
    clearTimeout(this.#lapse);
    if (!wasMember) return;
    await this.#loops;
    await this.#session.end();
  }

  async #pulse(): Promise<void> {
    if (this.#session.ended) {
      this.#session = new Session(this.#store, this.#timing.leaseMs);
      this.#leaving.clear();
      // The session may have ended because the database was restored, with a roster older than the one last seen.
      this.#seen = { roster: fromStored(undefined), revision: NO_REVISION };
    }
    const lapsesAtMs = performance.now() + this.#timing.leaseMs;
    try {
      await this.#session.pulse({ address: this.#address, ...this.#local.report() });
      this.trouble = undefined;
    } catch (error) {
      this.trouble = error as Error;
      throw error;
    } finally {
      this.emit('change');
    }
    clearTimeout(this.#lapse);
    // A timer may fire a little early, and the lease must have run out when it does.
    this.#lapse = setTimeout(() => this.emit('change'), Math.max(0, lapsesAtMs - performance.now()) + 10).unref();
  }

  async #watch(): Promise<void> {
    const session = this.#session;
    if (session.term === undefined) return;
    await this.#change((roster) => withNode(roster, session.id, this.#address));
    if (this.#watchedTerm !== this.term) this.#peers.forget();
    this.#watchedTerm = this.term;

    const others = [...this.#seen.roster.nodes.keys()].filter((node) => node !== session.id);
    const ended = await this.#peers.watch(others);
    const settle = (roster: Roster) => {
      const swarms = [...roster.leaders.keys(), ...this.#local.swarms()];
      return withLeaders(withoutNodes(roster, ended), swarms, this.#candidates());
    };
    if (settle(this.#seen.roster) !== this.#seen.roster) await this.#change(settle);

    const move = this.#nextMove();
    if (move) this.#leaving.set(...move);
    for (const [swarm, heir] of this.#leaving) await this.#handOver(session.id, swarm, heir);
    this.emit('change');
  }

  /** The nodes that can open a swarm soonest: the warm ones, if there are any. */
  #candidates(): string[] {
    const reports: [string, Report][] = [[this.node, this.#local.report()], ...this.#peers.reports()];
    const warm = reports.filter(([, report]) => report.warm);
    return (warm.length > 0 ? warm : reports).map(([node]) => node);
  }

  /** One swarm that would be better off on another node, and that node. */
  #nextMove(): [swarm: string, heir: string] | undefined {
    const { roster } = this.#seen;
    const { wants } = this.#local.report();
    const led = ledBy(roster, this.node);
    const nowMs = performance.now();
    this.#ledSinceMs = new Map(led.map((swarm) => [swarm, this.#ledSinceMs.get(swarm) ?? nowMs]));
    const movable = led.filter((swarm) => !wants.includes(swarm));
    const reports = this.#peers.reports();
    for (const [node, report] of reports) {
      const wanted = movable.find((swarm) => report.wants.includes(swarm));
      if (wanted !== undefined) return [wanted, node];
    }
    const warm = reports.filter(([, report]) => report.warm).map(([node]) => node);
    const idlest = leastBusy(roster, warm);
    if (!idlest) return undefined;
    const failing = this.#local.failing().find((swarm) => led.includes(swarm));
    // A move breaks off the calls under way, and the call that makes a swarm has the only copy of its tokens.
    const settled = movable.find((swarm) => nowMs - (this.#ledSinceMs.get(swarm) ?? nowMs) >= this.#timing.settleMs);
    const swarm = failing ?? (led.length > idlest.swarms + 1 ? settled : undefined);
    return swarm === undefined ? undefined : [swarm, idlest.node];
  }

  async #handOver(node: string, swarm: string, heir: string): Promise<void> {
    this.emit('change');
    await this.#local.release(swarm);
    // This writes even if the heir has gone, so that an earlier attempt that seemed to fail can no longer be stored.
    await this.#change((roster) => {
      if (roster.leaders.get(swarm) !== node) return roster;
      return { ...roster, leaders: new Map(roster.leaders).set(swarm, roster.nodes.has(heir) ? heir : node) };
    });
    this.#leaving.delete(swarm);
  }

  /** Applies a change to the newest roster, again if another node changed it first. */
  async #change(change: (roster: Roster) => Roster): Promise<void> {
    for (;;) {
      const { value, revision } = await this.#register.read();
      const before = fromStored(value);
      const after = change(before);
      if (after === before) return this.#see(before, revision);
      if (await this.#register.replace(revision, toStored(after))) return this.#see(after, revision + 1);
    }
  }

  #see(roster: Roster, revision: number): void {
    if (revision <= this.#seen.revision) return;
    this.#seen = { roster, revision };
    this.emit('change');
  }
}
