import { once } from 'node:events';
import { type CallError, unavailable } from '../../domain/errors.ts';
import type { LogRecord } from '../../domain/record.ts';
import { normalizeName } from '../../domain/text.ts';
import type { History } from '../../history/history.ts';
import type { LocalCopy, SharedStore } from '../../stores/store.ts';
import { Host } from '../host.ts';
import type { Swarm } from '../swarm.ts';
import { Copies } from './copies.ts';
import { Leadership } from './leadership.ts';
import { repeat } from './repeat.ts';
import { TIMING } from './timing.ts';

export interface NodeOptions {
  store: SharedStore;
  copy: LocalCopy;
  history: History;
  onError(error: unknown, swarm?: string): void;
  onNotice(message: string): void;
}

/** A swarm that this node leads, for one term of its lease. It may have no log yet. */
interface Tenure {
  term: string;
  isOpen: boolean;
  /** Settles, and never rejects, once the attempt to open it is over. */
  opening: Promise<void>;
}

/** Between rounds of bringing the copies up to date, and between attempts to open a swarm. */
const PAUSE_MS = 500;

/**
 * A host that is one of several on a store. It opens the swarms that it leads, closes each the moment that it may not
 * lead it, and follows the rest. A swarm's `key` is its normalized name.
 */
export class ClusterNode extends Host {
  readonly leadership: Leadership;
  readonly copies: Copies;
  /** Keys of the swarms that this node asks to lead. */
  readonly wants = new Set<string>();
  readonly #options: NodeOptions;
  readonly #tenures = new Map<string, Tenure>();
  readonly #failures = new Map<string, { error: CallError; atMs: number }>();
  readonly #stopping = new AbortController();
  #isWarm = false;

  constructor(options: NodeOptions) {
    super({ ...options, store: { append: (name, records) => this.#append(name, records) } });
    this.#options = options;
    this.copies = new Copies(options);
    this.leadership = new Leadership(
      options.store,
      {
        swarms: () => this.copies.names.keys(),
        report: () => ({ warm: this.#isWarm && !this.#stopping.signal.aborted, wants: [...this.wants] }),
        failing: () => [...this.#failures.keys()],
        release: (key) => this.#release(key),
      },
      TIMING,
    );
    this.leadership.on('change', () => this.#followRoster());
  }

  start(address: string): void {
    const { onError } = this.#options;
    this.leadership.start(address, onError);
    void repeat(() => this.#follow(), { pauseMs: PAUSE_MS, signal: this.#stopping.signal, onError });
  }

  /** Why this node can neither serve a call nor pass it on, if that is so. */
  get outage(): CallError | undefined {
    if (this.#stopping.signal.aborted) return unavailable('The server is stopping.');
    if (this.leadership.term !== undefined && this.copies.isListed) return undefined;
    return unavailable(
      this.leadership.trouble?.message ?? `This node is waiting for ${this.#options.store.description}.`,
    );
  }

  override get ready(): boolean {
    return !this.outage;
  }

  override names(): string[] {
    return [...this.copies.names.values()];
  }

  override swarm(name: string): Swarm | undefined {
    const key = normalizeName(name);
    if (this.serves(key)) return super.swarm(name);
    if (!this.outage && !this.exists(key)) return undefined;
    throw this.outage ?? this.failureOf(key) ?? unavailable(`The swarm ${name} is moving between nodes.`);
  }

  exists(key: string): boolean {
    return this.copies.names.has(key) || this.leadership.leaderOf(key) !== undefined;
  }

  /** It reads the clock, since a process that was frozen may be given a call before its timers have run. */
  serves(key: string): boolean {
    const tenure = this.#tenures.get(key);
    if (!tenure?.isOpen || this.#stopping.signal.aborted) return false;
    return tenure.term === this.leadership.term && this.leadership.leads(key);
  }

  failureOf(key: string): CallError | undefined {
    return this.#failures.get(key)?.error;
  }

  /** Resolves at the next change of leaders or open swarms, and soon in any case. */
  async changed(): Promise<void> {
    await once(this.leadership, 'change', { signal: AbortSignal.timeout(TIMING.watchMs) }).catch(() => {});
  }

  override async close(): Promise<void> {
    this.#stopping.abort();
    await Promise.all([...this.#tenures.values()].map(({ opening }) => opening));
    await super.close();
    for (const key of this.#tenures.keys()) this.#stopServing(key, unavailable('The server is stopping.'));
    await this.leadership.stop().catch(this.#options.onError);
  }

  /** The append may have been stored, or a rival's, so the swarm is opened again from the store. */
  protected override reopen(name: string, why: CallError): void {
    this.#options.onError(why.cause ?? why, name);
    this.#stopServing(normalizeName(name), why);
  }

  async #append(name: string, records: readonly LogRecord[]): Promise<void> {
    const tenure = this.#tenures.get(normalizeName(name));
    if (!tenure || tenure.term !== this.leadership.term) throw new Error('this node does not lead the swarm');
    await this.#options.store.append(name, records);
    await this.#options.copy.append(name, records);
  }

  async #follow(): Promise<void> {
    let isWarm = false;
    try {
      await this.copies.list();
      // One swarm that cannot be copied must not keep the others from it.
      const errors: unknown[] = [];
      for (const [key, name] of this.copies.names) {
        if (!this.#tenures.has(key)) await this.copies.update(name).catch((error) => errors.push(error));
      }
      if (errors.length > 0) throw errors[0];
      isWarm = true;
    } finally {
      this.#isWarm = isWarm;
    }
  }

  #followRoster(): void {
    const { term } = this.leadership;
    for (const [key, tenure] of this.#tenures) {
      if (tenure.term === term && this.leadership.leaderOf(key)?.isThisNode) continue;
      this.#options.onNotice(`This node has lost its lease, and no longer serves ${key}.`);
      this.#stopServing(key, this.outage ?? unavailable('The swarm has moved to another node.'));
    }
    for (const key of this.#failures.keys()) if (!this.leadership.leads(key)) this.#failures.delete(key);
    if (term === undefined || this.#stopping.signal.aborted) return;
    for (const key of this.leadership.led()) {
      const failedMs = this.#failures.get(key)?.atMs ?? Number.NEGATIVE_INFINITY;
      if (this.#tenures.has(key) || performance.now() - failedMs < PAUSE_MS) continue;
      const tenure: Tenure = { term, isOpen: false, opening: Promise.resolve() };
      this.#tenures.set(key, tenure);
      tenure.opening = this.#open(key, tenure);
    }
  }

  async #open(key: string, tenure: Tenure): Promise<void> {
    const check = (): void => {
      this.#stopping.signal.throwIfAborted();
      if (this.#tenures.get(key) !== tenure) throw new Error('this node no longer leads the swarm');
    };
    try {
      await this.copies.list();
      const name = this.copies.names.get(key);
      if (name === undefined) await this.copies.clear(key);
      else {
        await this.copies.update(name);
        await this.open(name, check);
      }
      check();
      tenure.isOpen = true;
      this.#failures.delete(key);
      this.#options.onNotice(`This node leads ${name ?? key}.`);
      this.leadership.emit('change');
    } catch (error) {
      if (this.#tenures.get(key) !== tenure || this.#stopping.signal.aborted) return;
      const why = unavailable(`The swarm ${key} cannot be opened: ${(error as Error).message}`, error);
      this.#stopServing(key, why);
      this.copies.distrust(key);
      this.#failures.set(key, { error: why, atMs: performance.now() });
      this.#options.onError(error, key);
    }
  }

  #stopServing(key: string, why: CallError): void {
    this.#tenures.delete(key);
    this.remove(key)?.abort(why);
  }

  async #release(key: string): Promise<void> {
    await this.#tenures.get(key)?.opening;
    const why = unavailable('The swarm is moving to another node.');
    const swarm = this.remove(key);
    await swarm?.drain(why);
    swarm?.abort(why);
    this.#tenures.delete(key);
  }
}
