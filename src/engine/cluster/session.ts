import { randomBytes } from 'node:crypto';
import type { Register } from '../../stores/register.ts';
import { NO_REVISION } from '../../stores/register.ts';
import type { SharedStore } from '../../stores/store.ts';

/** What a node tells the others each time it pulses. */
export interface Report {
  /** Its copies are up to date, so it could lead any swarm at once. */
  warm: boolean;
  /** Swarms that it asks to lead. */
  wants: string[];
}

export type Pulse = (Report & { address: string; ended?: undefined }) | { ended: true };

export const pulseOf = (store: SharedStore, node: string) => store.register<Pulse>(`pulse-${node}`, 'Pulse');

/**
 * One stay of a node in the cluster. Its pulses and the event that ends it are appended to one stream, each at an
 * expected revision, so a pulse and a takeover cannot both succeed. A session that has ended never resumes.
 */
export class Session {
  readonly id = randomBytes(6).toString('hex');
  ended = false;
  readonly #register: Register<Pulse>;
  readonly #leaseMs: number;
  #revision = NO_REVISION;
  #renewed = { monotonicMs: Number.NEGATIVE_INFINITY, wallMs: 0 };
  #term = 0;

  constructor(store: SharedStore, leaseMs: number) {
    this.#register = pulseOf(store, this.id);
    this.#leaseMs = leaseMs;
  }

  /** Counts the unbroken stretches in which the lease has held. Undefined while it does not. */
  get term(): number | undefined {
    // The monotonic clock stops while a machine sleeps, and the wall clock can be set back; either may end the lease.
    const { monotonicMs, wallMs } = this.#renewed;
    const ageMs = Math.max(performance.now() - monotonicMs, Date.now() - wallMs);
    return !this.ended && ageMs < this.#leaseMs ? this.#term : undefined;
  }

  async pulse(pulse: Pulse): Promise<void> {
    // The lease runs from before the store had the pulse, and the others' wait from after.
    const sent = { monotonicMs: performance.now(), wallMs: Date.now() };
    if (!(await this.#write(pulse))) return;
    if (this.term === undefined) this.#term += 1;
    this.#renewed = sent;
  }

  async end(): Promise<void> {
    this.ended = true;
    await this.#write({ ended: true });
  }

  /** Says whether the session was still open to write to. */
  async #write(pulse: Pulse): Promise<boolean> {
    while (!(await this.#register.replace(this.#revision, pulse))) {
      // Either the session was ended, or a pulse that seemed to fail was stored after all.
      const { value, revision } = await this.#register.read();
      if (!value || value.ended || revision < this.#revision) {
        this.ended = true;
        return false;
      }
      this.#revision = revision;
    }
    this.#revision += 1;
    return true;
  }
}
