import { randomBytes } from 'node:crypto';
import type { Member } from '../../projections/members.ts';
import type { State } from '../../projections/state.ts';
import { decode, type LoggedEvent } from '../domain/codec.ts';
import { CallError, unavailable } from '../domain/errors.ts';
import type { Draft } from '../domain/events/index.ts';
import { hashToken, memberToken } from '../domain/token.ts';
import { View } from '../history/view.ts';
import type { CommandName } from '../rules/index.ts';
import { RULEBOOK } from '../rules/index.ts';
import type { Reader } from '../rules/kernel/access.ts';
import { type Call, Governor, type Reply } from '../rules/kernel/governor.ts';
import type { Appender } from '../stores/store.ts';
import { type Clock, steadyClock } from './clock.ts';
import { Committer } from './committer.ts';
import { Feeds } from './feeds.ts';
import type { LiveAggregate } from './live-aggregate.ts';

/** A member who has shown its token. */
export interface MemberCaller {
  member: Member;
  tokenHash: string;
  incarnation: number | null;
}

export interface Credential {
  member: string;
  token: string;
}

/** Tokens exist only here, on their way to the caller: the log and a replayed reply never have them. */
export interface Answer<Result = unknown> {
  reply: Reply<Result>;
  credentials: Credential[];
}

export interface SwarmListener {
  saved?(swarm: Swarm, events: LoggedEvent[]): void;
  /** The swarm has closed itself, and must be loaded again from its log. */
  failed(swarm: Swarm, error: CallError): void;
}

/** A gap between ticks longer than this means that the server, or its clock, stalled. */
const STALL_MS = 500;
/** How long timers may run before other work gets a turn. */
const TIMER_TURN_MS = 5;

/**
 * One swarm's writer. A call takes effect in memory at once. Whatever tells anyone of the state must first wait for
 * `saved()`, so that nothing leaves the process before it is on disk.
 */
export class Swarm {
  readonly name: string;
  readonly state: State;
  readonly aggregate: LiveAggregate;
  readonly feeds: Feeds;
  private readonly governor: Governor<CommandName>;
  private readonly committer: Committer;
  private readonly clock: Clock;
  private readonly listener: SwarmListener;
  private tickedAt: number;
  private closed: CallError | undefined;

  constructor(aggregate: LiveAggregate, store: Appender, clock: Clock, listener: SwarmListener) {
    this.name = aggregate.name;
    this.state = aggregate.state;
    this.aggregate = aggregate;
    // An unfinished tail is in the log too, and may be later than the state.
    const last = aggregate.history.log.record(aggregate.name, aggregate.head.position);
    this.clock = steadyClock(last ? decode(last).at : 0, clock);
    this.listener = listener;
    this.tickedAt = this.clock();
    this.feeds = new Feeds(aggregate);
    this.committer = new Committer(aggregate, store, {
      saved: (events) => {
        this.feeds.publish(events);
        listener.saved?.(this, events);
      },
      failed: (error) => this.fail(error),
    });
    this.governor = new Governor(RULEBOOK, this.state, aggregate, (events) => this.committer.add(events));
    if (aggregate.head.position > 0) this.takeOver();
  }

  holderOf(tokenHash: string): Member | undefined {
    return this.state.members.first('token', tokenHash);
  }

  view(reader: Reader): View {
    return new View(this.aggregate, reader, () => this.saved());
  }

  /** Settles once all that the state holds is on disk; undefined if it already is. */
  saved(): Promise<void> | undefined {
    return this.committer.saved();
  }

  /** Runs a command, as a member or (null) as the admin. Only a call that waits for its inbox gives a promise. */
  call(
    caller: MemberCaller | null,
    name: CommandName,
    input: Call['input'],
    signal?: () => AbortSignal,
  ): Answer | Promise<Answer> {
    const credentials: Credential[] = [];
    const mint = (member: string): string => {
      const token = memberToken(this.name, randomBytes(32).toString('base64url'));
      credentials.push({ member, token });
      return hashToken(token);
    };
    const call: Call<CommandName> = {
      name,
      actor: caller?.member ?? null,
      input,
      incarnation: caller?.incarnation ?? null,
      mint,
    };
    return this.guarded(caller, (now) => {
      const admitted = this.governor.admit(call, now);
      if (!('command' in admitted)) return { reply: admitted, credentials };
      const { wait, ids } = admitted.input;
      if (!caller || !wait || ids || this.state.items.count('unread', caller.member.id) > 0) {
        return { reply: this.governor.decide(call, admitted, now), credentials };
      }
      this.governor.noteLife(call, now);
      return this.untilUnread(caller, Number(wait), signal?.()).then(() =>
        this.guarded(caller, (later) => ({ reply: this.governor.resume(call, admitted, later), credentials })),
      );
    });
  }

  /** Logs events of the server's own, such as the fate of a page. */
  record(drafts: Draft[]): void {
    this.guarded(null, (now) => this.governor.record(drafts, now));
  }

  /** Throws unless the caller's token is still its member's. */
  checkToken({ member, tokenHash }: MemberCaller): void {
    if (member.tokenHash !== tokenHash)
      throw new CallError('UNAUTHENTICATED', 'This token has been replaced, or its member has retired.');
  }

  /** Fires what is due, for a few milliseconds at most. True if more is due. */
  tick(): boolean {
    const { busySince } = this.committer;
    // While the store hangs, agents wait for their replies and cannot beat. That time counts as a stall.
    if (this.closed || (busySince !== undefined && performance.now() - busySince > STALL_MS)) return false;
    this.aggregate.releaseIndexed();
    return this.guarded(null, (now) => {
      this.tickedAt = now;
      const deadline = performance.now() + TIMER_TURN_MS;
      while (this.governor.fireNext(now)) if (performance.now() > deadline) return true;
      return false;
    });
  }

  /** Writes what is still only counted in memory, waits for the log, and closes. */
  async drain(why: CallError): Promise<void> {
    if (this.closed) return;
    this.guarded(null, (now) => this.governor.closeFloods(Number.POSITIVE_INFINITY, now));
    this.closed = why;
    this.feeds.endAll(why);
    await this.saved()?.catch(() => {});
  }

  /** Closes at once. All who wait for the log, and all subscribers, get this error. */
  abort(why: CallError): void {
    this.closed ??= why;
    this.committer.abort(why);
    this.feeds.endAll(why);
  }

  private takeOver(): void {
    const { aggregate, state } = this;
    const now = this.clock();
    const data = { pausedMs: state.meta.at === 0 ? 0 : now - state.meta.at, voidsFrom: aggregate.unfinishedFrom };
    state.meta.position = aggregate.head.position;
    this.governor.record([{ type: 'WriterStarted', data }], now);
  }

  /** A stall is logged before anything else is, so that it moves the deadlines set before it, and only those. */
  private noteStall(now: number): void {
    const pausedMs = now - this.tickedAt;
    if (pausedMs <= Math.min(STALL_MS, Math.max(2 * TICK_MS, this.state.settings.limits.heartbeat))) return;
    this.tickedAt = now;
    if (this.hasDeadlinesToExtend()) this.governor.record([{ type: 'ServerStalled', data: { pausedMs } }], now);
  }

  private hasDeadlinesToExtend(): boolean {
    if (this.state.leases.size > 0) return true;
    for (const member of this.state.members.values()) {
      if (member.spawned) return true;
      if (member.retired || member.fellSilent) continue;
      if (member.watched || member.probe || this.state.limitsOf(member).expectEvery !== null) return true;
    }
    return false;
  }

  /** A bug that throws halfway through a command leaves the state ahead of the log, so the swarm is loaded again. */
  private guarded<Value>(caller: MemberCaller | null, work: (now: number) => Value): Value {
    if (this.closed) throw this.closed;
    if (caller) this.checkToken(caller);
    try {
      const now = this.clock();
      this.noteStall(now);
      return work(now);
    } catch (error) {
      if (this.state.meta.position !== this.aggregate.head.position + this.aggregate.unsaved.length)
        this.fail(unavailable('The swarm is being loaded again.', error));
      throw error;
    }
  }

  private fail(error: CallError): void {
    this.abort(error);
    this.listener.failed(this, error);
  }

  /** A caller that has gone must not have its mail marked as read, so then this throws. */
  private async untilUnread(caller: MemberCaller, waitMs: number, signal: AbortSignal | undefined): Promise<void> {
    const { member } = caller;
    const check = (): void => this.checkToken(caller);
    const feed = this.feeds.follow({
      reader: member,
      query: { inbox: member.id },
      after: this.state.meta.position,
      check,
    });
    const stop = (): void => feed.end();
    const timer = setTimeout(stop, waitMs);
    signal?.addEventListener('abort', stop);
    try {
      if (!signal?.aborted) for await (const _ of feed) if (this.state.items.count('unread', member.id) > 0) break;
    } finally {
      feed.end();
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
    if (signal?.aborted) throw unavailable('The caller went away.');
  }
}

/** How often a host calls `tick`. */
export const TICK_MS = 50;
