import type { SharedStore } from '../../stores/store.ts';
import { pulseOf, type Report } from './session.ts';

interface Sighting {
  revision: number;
  /** When this revision was first seen, on this node's clock. No node trusts another's. */
  sinceMs: number;
  report: Report | undefined;
}

/** Watches the other nodes' pulses, and ends the session of one that has fallen silent. */
export class Peers {
  readonly #store: SharedStore;
  readonly #silenceMs: number;
  #sightings = new Map<string, Sighting>();

  constructor(store: SharedStore, silenceMs: number) {
    this.#store = store;
    this.#silenceMs = silenceMs;
  }

  /** The last report of each node that has pulsed lately, and so is fit to be given a swarm. */
  reports(): [node: string, report: Report][] {
    const recentMs = performance.now() - this.#silenceMs / 2;
    return [...this.#sightings].flatMap(([node, { report, sinceMs }]) =>
      report && sinceMs > recentMs ? [[node, report]] : [],
    );
  }

  /** Starts every wait afresh. A node that lost the store calls this, since the others may have lost it too. */
  forget(): void {
    this.#sightings.clear();
  }

  /** Looks at each node once, and gives those whose sessions have ended. */
  async watch(nodes: readonly string[]): Promise<string[]> {
    const sightings = await Promise.all(nodes.map(async (node) => [node, await this.#look(node)] as const));
    this.#sightings = new Map(sightings.flatMap(([node, sighting]) => (sighting ? [[node, sighting]] : [])));
    return nodes.filter((node) => !this.#sightings.has(node));
  }

  async #look(node: string): Promise<Sighting | undefined> {
    const register = pulseOf(this.#store, node);
    const askedMs = performance.now();
    const { value, revision } = await register.read();
    if (value?.ended) return undefined;
    const earlier = this.#sightings.get(node);
    if (earlier?.revision !== revision) return { revision, sinceMs: performance.now(), report: value };
    const isSilent = askedMs - earlier.sinceMs >= this.#silenceMs;
    return isSilent && (await register.replace(revision, { ended: true })) ? undefined : earlier;
  }
}
