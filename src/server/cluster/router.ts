import { setMaxListeners } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { unavailable } from '../../domain/errors.ts';
import type { ClusterNode } from '../../engine/cluster/node.ts';

/** Where a swarm's calls go, until that changes. */
export interface Route {
  /** The swarm's normalized name; empty for a call that any node can serve. */
  key: string;
  /** The leader's address; undefined if the call is to be served here. */
  address: string | undefined;
  until: AbortSignal;
}

/** A call did not reach a node that could serve it, so it took no effect and may be sent again. */
export class NotDeliveredError extends Error {
  override name = 'NotDeliveredError';

  constructor(address: string, why: string) {
    super(`The swarm's leader cannot be reached at ${address} (${why}). Is its --advertise right?`);
  }
}

/** Marks a call that a node has passed on, and names its swarm. Such a call is never passed on again. */
const PASSED_HEADER = 'warroom-passed-for';
export const passedHeader = ({ key }: Route) => ({ [PASSED_HEADER]: Buffer.from(key).toString('base64url') });

export function passedKey({ headers }: IncomingMessage): string | undefined {
  const value = headers[PASSED_HEADER];
  return typeof value === 'string' ? Buffer.from(value, 'base64url').toString() : undefined;
}

/** HTTP's "Misdirected Request": the answer to a passed call from a node that does not lead its swarm. */
export const MISDIRECTED = 421;

/** A call is held for as long as a takeover may take. */
const HOLD_MS = 10_000;
const JOIN_MS = 2000;

const ANYWHERE: Route = { key: '', address: undefined, until: new AbortController().signal };
setMaxListeners(0, ANYWHERE.until);

/** Finds the node for each call, and holds the call while its swarm has no leader that is ready. */
export class Router {
  readonly #node: ClusterNode;
  readonly #routes = new Map<string, { route: Route; leader: string | undefined; end: AbortController }>();

  constructor(node: ClusterNode) {
    this.#node = node;
    node.leadership.on('change', () => {
      for (const [key, { leader, end }] of this.#routes) {
        if (leader === this.#leaderOf(key)) continue;
        this.#routes.delete(key);
        end.abort();
      }
    });
  }

  /**
   * Calls `deliver` with the route for a swarm's key, again for as long as it throws `NotDeliveredError`. A call that is
   * about no swarm, or one that does not exist, is served here.
   */
  async send<Result>(key: string | undefined, deliver: (route: Route) => Promise<Result>): Promise<Result> {
    const node = this.#node;
    const deadlineMs = performance.now() + HOLD_MS;
    await this.joined();
    if (key === undefined) return deliver(ANYWHERE);
    if (!node.exists(key)) await node.leadership.refresh().catch(asUnavailable);
    for (let obstacle = `The swarm ${key} has no leader that is ready.`; ; await node.changed()) {
      await this.joined();
      if (!node.exists(key)) return deliver(ANYWHERE);
      try {
        const route = this.#routeOf(key);
        if (route) return await deliver(route);
      } catch (error) {
        if (!(error instanceof NotDeliveredError)) throw error;
        obstacle = error.message;
      }
      const failure = node.failureOf(key);
      if (failure) throw failure;
      if (performance.now() > deadlineMs) throw unavailable(obstacle);
    }
  }

  /** For a call that was passed here: its route once the swarm is open, or nothing if this node does not lead it. */
  async receive(key: string): Promise<Route | undefined> {
    const node = this.#node;
    if (node.outage) return undefined;
    if (key === '') return ANYWHERE;
    if (!node.leadership.leads(key)) await node.leadership.refresh().catch(() => {});
    const deadlineMs = performance.now() + HOLD_MS;
    while (node.leadership.leads(key) && !node.serves(key)) {
      const failure = node.failureOf(key);
      if (failure) throw failure;
      if (performance.now() > deadlineMs) return undefined;
      await node.changed();
    }
    return node.serves(key) ? this.#routeOf(key) : undefined;
  }

  /** Waits a moment for a node that is joining, and throws at once if the store is known to be out of reach. */
  async joined(): Promise<void> {
    const node = this.#node;
    const deadlineMs = performance.now() + JOIN_MS;
    while (node.outage) {
      if (node.leadership.trouble || performance.now() > deadlineMs) throw node.outage;
      await node.changed();
    }
  }

  #leaderOf(key: string): string | undefined {
    const leader = this.#node.leadership.leaderOf(key);
    return leader?.isThisNode && !this.#node.serves(key) ? undefined : leader?.node;
  }

  #routeOf(key: string): Route | undefined {
    const leader = this.#leaderOf(key);
    if (leader === undefined) return undefined;
    const known = this.#routes.get(key);
    if (known?.leader === leader) return known.route;
    known?.end.abort();
    const end = new AbortController();
    setMaxListeners(0, end.signal);
    const address = this.#node.serves(key) ? undefined : this.#node.leadership.leaderOf(key)?.address;
    const route = { key, address, until: end.signal };
    this.#routes.set(key, { route, leader, end });
    return route;
  }
}

export function asUnavailable(error: Error): never {
  throw unavailable(error.message, error);
}
