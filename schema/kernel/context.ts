import { CallError } from '../../src/domain/errors.ts';
import type { Refusal } from '../../src/domain/refusal.ts';
import { normalizeName } from '../../src/domain/text.ts';
import type { Host } from '../../src/engine/host.ts';
import type { MemberCaller, Swarm } from '../../src/engine/swarm.ts';
import type { View } from '../../src/history/view.ts';
import { ADMIN_READER } from '../../src/rules/kernel/access.ts';

/** Who is calling: a member of one swarm, or the admin. */
export type Caller = (MemberCaller & { swarm: Swarm }) | 'admin';

/** A refusal that was given, and whether the caller's selection showed it. */
export interface GivenRefusal {
  refusal: Refusal;
  path: string | number;
  shown: boolean;
}

/** What one operation, or one message of a subscription, may use and has used. */
export class Context {
  readonly host: Host;
  readonly caller: Caller;
  /** Aborts when the caller has gone. Few calls need it, so it is made on demand. */
  readonly signal: () => AbortSignal;
  /** The swarms that it has looked at. Its result must wait until they are on disk. */
  readonly swarms: Swarm[] = [];
  readonly refusals: GivenRefusal[] = [];
  fields = 0;
  characters = 0;

  constructor(host: Host, caller: Caller, signal: () => AbortSignal) {
    this.host = host;
    this.caller = caller;
    this.signal = signal;
  }

  view(swarm: Swarm): View {
    if (!this.swarms.includes(swarm)) this.swarms.push(swarm);
    return swarm.view(this.caller === 'admin' ? ADMIN_READER : this.caller.member);
  }

  member(): Exclude<Caller, 'admin'> {
    if (this.caller === 'admin')
      throw new CallError(
        'FORBIDDEN',
        "This needs a member's token. The admin token manages swarms, and is no member.",
      );
    return this.caller;
  }

  requireAdmin(): void {
    if (this.caller !== 'admin') throw new CallError('FORBIDDEN', 'This needs the admin token.');
  }

  /** The caller's own swarm or, for the admin, the one that it names. */
  swarm(name: string | null | undefined): Swarm {
    const { caller, host } = this;
    if (caller !== 'admin') {
      if (name == null || normalizeName(name) === normalizeName(caller.swarm.name)) return caller.swarm;
      throw new CallError('FORBIDDEN', `This token is for the swarm ${caller.swarm.name} alone.`);
    }
    const swarm = name == null ? undefined : host.swarm(name);
    if (swarm) return swarm;
    throw new CallError(
      'BAD_USER_INPUT',
      name == null ? "The admin token needs a swarm's name." : `There is no swarm named ${name}.`,
    );
  }
}
