import { isDeepStrictEqual } from 'node:util';
import { fold } from '../../../projections/fold.ts';
import { findKey, rememberKey } from '../../../projections/keys.ts';
import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import type { EventType } from '../../domain/events/index.ts';
import { type Draft, type Envelope, EVENT_TYPES, type Event } from '../../domain/events/index.ts';
import { checkEvent } from '../../domain/events/schemas.ts';
import { LIMITS, SECOND_MS } from '../../domain/limits.ts';
import type { NextCall, Refusal } from '../../domain/refusal.ts';
import { FORMAT_VERSION } from '../../domain/upcasters.ts';
import type { Json } from '../../domain/vocabulary.ts';
import { again, type Command, type Context, isRefused, type Records, type Refused, refuse } from './command.ts';
import { checkStanding, isStale, parseInput, RateLimiter, refuseInput, withoutNulls } from './gates.ts';
import { type Input, noteCall, recallInput } from './logged-calls.ts';
import type { Drafts, Reaction, Sweep, Timer } from './reactions.ts';
import { RefusalFloods } from './refusal-floods.ts';
import { Schedule } from './schedule.ts';
import { revival, signOfLife } from './signs-of-life.ts';

/** All that the concepts' rules give the governor. */
export interface Rulebook<Name extends string> {
  commands: Record<Name, Command>;
  reactions: Reaction[];
  timers: Timer[];
  sweep: Sweep;
}

export interface Call<Name extends string = string> {
  name: Name;
  /** Null for the admin. */
  actor: Member | null;
  input: Record<string, unknown>;
  incarnation: number | null;
  mint: Context['mint'];
  /** True where the input comes from the log, and so has been through the command's schema already. */
  recalled?: boolean;
}

export type Reply<Result = unknown> =
  { refusal: Refusal } | { refusal?: undefined; result: Result; position: number; replayed: boolean };

/** A call that may go to its rule. `made` is the call as it was typed; `input` has been through the schema. */
export interface Admitted {
  command: Command;
  made: NextCall;
  input: Input;
}

const SWEEP_EVERY_MS = SECOND_MS;

/**
 * Runs one swarm's rules: judges calls, fires timers, and folds what follows. It does no I/O and reads no clock, so the
 * server, the tests and what-if runs all drive this same code. Each command's events go to `emit` together.
 */
export class Governor<Name extends string> {
  readonly state: State;
  private readonly rules: Rulebook<Name>;
  private readonly reactionsTo: Map<EventType, Reaction[]>;
  private readonly records: Records;
  private readonly emit: (events: Event[]) => void;
  private readonly schedule: Schedule;
  private readonly rates = new RateLimiter();
  private readonly floods = new RefusalFloods();
  private swept = { position: -1, at: 0 };

  constructor(rules: Rulebook<Name>, state: State, records: Records, emit: (events: Event[]) => void) {
    this.rules = rules;
    this.reactionsTo = new Map(
      EVENT_TYPES.map((type) => [type, rules.reactions.filter(({ types }) => types.includes(type))]),
    );
    this.state = state;
    this.records = records;
    this.emit = emit;
    this.schedule = new Schedule(state, rules.timers);
  }

  call(call: Call<Name>, now: number): Reply {
    const admitted = this.admit(call, now);
    return 'command' in admitted ? this.decide(call, admitted, now) : admitted;
  }

  /** Takes a call through all that comes before its own rule. It has a reply already if it is refused or a retry. */
  admit(call: Call<Name>, now: number): Reply | Admitted {
    const command = this.rules.commands[call.name];
    this.revive(call, now);

    const given = withoutNulls(call.input);
    const parsed = call.recalled ? { data: given, error: undefined } : parseInput(command, given);
    if (parsed.error) return this.refuse(call, refuseInput(parsed.error), undefined, now);
    const admitted = { command, made: { mutation: call.name, input: given as Input }, input: parsed.data as Input };
    return this.checkGates(call, admitted, now, !command.exemptFrom?.includes('rateLimit')) ?? admitted;
  }

  /** Decides a call that was admitted and has waited since. It has been counted, but its caller's standing may have changed. */
  resume(call: Call<Name>, admitted: Admitted, now: number): Reply {
    this.revive(call, now);
    return this.checkGates(call, admitted, now, false) ?? this.decide(call, admitted, now);
  }

  /** Counts a call that has left no event as a sign of life. */
  noteLife({ actor, incarnation }: Call, now: number): void {
    if (actor && !isStale(actor, incarnation)) this.record(signOfLife(this.state, actor, now), now);
  }

  /** When `fireNext` may next have something to do. */
  get nextDueAt(): number {
    return Math.min(this.schedule.nextAt, this.floods.nextAt, this.sweepDueAt);
  }

  /** Does one piece of what is due. False if nothing is. */
  fireNext(now: number): boolean {
    const due = this.schedule.take(now);
    if (due?.timer) {
      const before = this.state.meta.position;
      this.record(due.timer.fire(this.state, due.row, now), now);
      if (this.state.meta.position === before) throw new Error(`A timer fired for ${due.row.id} and changed nothing.`);
    } else if (due) return true;
    else if (this.floods.nextAt <= now) this.closeFloods(now, now);
    else if (this.sweepDueAt <= now) {
      this.record(this.rules.sweep.run(this.state, now), now);
      this.swept = { position: this.state.meta.position, at: now };
    } else return false;
    return true;
  }

  /** Logs the counts of repeated refusals whose window ends by `through`. */
  closeFloods(through: number, now: number): void {
    for (const count of this.floods.close(through)) this.record([count], now);
  }

  /** Logs events of the engine's own, with all that follows from them, as one command. */
  record(drafts: Drafts, now: number): void {
    const events: Event[] = [];
    for (const draft of drafts) this.apply(events, draft, null, now, events[0]?.position);
    this.finish(events, {}, now);
  }

  private get sweepDueAt(): number {
    const stale = this.swept.position !== this.state.meta.position && this.rules.sweep.applies(this.state);
    return stale ? this.swept.at + SWEEP_EVERY_MS : Number.POSITIVE_INFINITY;
  }

  private revive({ actor, incarnation }: Call, now: number): void {
    if (actor?.fellSilent && !isStale(actor, incarnation)) this.record(revival(actor), now);
  }

  /** The reply to a call that is a retry, or that its caller may not make now. */
  private checkGates(call: Call<Name>, admitted: Admitted, now: number, counted: boolean): Reply | undefined {
    const { actor, incarnation } = call;
    if (!actor) return undefined;
    const early =
      this.replay(actor, admitted, now) ??
      (counted ? this.rates.check(actor, now) : undefined) ??
      checkStanding(actor, admitted.command, incarnation);
    if (!early) return undefined;
    if (isRefused(early)) return this.refuse(call, early, admitted.input, now);
    this.noteLife(call, now);
    return early;
  }

  /** The first reply to this key, if it has been used. */
  private replay(actor: Member, { command, made, input }: Admitted, now: number): Reply | undefined {
    const { key } = input;
    const position = typeof key === 'string' ? findKey(this.state, actor.id, key) : undefined;
    const last = position === undefined ? undefined : this.records.event(position);
    if (!last?.end || last.end.key !== key || now - last.at >= LIMITS.keyLifeMs) return undefined;
    const first = last.end.first === undefined ? last : this.records.event(last.end.first);
    if (
      first?.call?.name === made.mutation &&
      isDeepStrictEqual(recallInput(command, first), JSON.parse(JSON.stringify({ ...input, key: undefined })))
    ) {
      return { result: last.end.result ?? null, position: last.position, replayed: true };
    }
    const message = `You have used the key ${key} for ${first?.call?.name === made.mutation ? 'other input' : first?.call?.name}. Give each new call a new key.`;
    return refuse('KEY_REUSED', message, again({ call: made }, { key: undefined }));
  }

  /** Asks a call's own rule, straight after `admit`. */
  decide(call: Call<Name>, { command, made, input }: Admitted, now: number): Reply {
    const { actor, incarnation, mint } = call;
    const context = { actor, now, call: made, incarnation, records: this.records, mint } as never;
    const outcome = command.decide(this.state, input, context);
    if (isRefused(outcome)) return this.refuse(call, outcome, input, now);

    const events: Event[] = [];
    const first = this.state.nextPosition;
    const by = actor?.id ?? null;
    for (const draft of outcome.events) {
      if (events.length > 0) this.apply(events, draft, by, now, first);
      else this.apply(events, draft, by, now, undefined, noteCall(call.name, command, input, draft.data));
    }
    const { result } = outcome;
    const keyed = typeof input.key === 'string' && by !== null;
    this.finish(events, keyed ? { key: input.key as string, by, result: result as Json } : {}, now);
    return { result, position: this.state.meta.position, replayed: false };
  }

  private refuse(
    call: Call<Name>,
    { refusal, events: consequences = [] }: Refused,
    input: Input | undefined,
    now: number,
  ): Reply {
    const { name, actor, incarnation } = call;
    if (!actor) return { refusal };
    const { code, message } = refusal;
    const kept = input && code !== 'RATE_LIMITED' ? (JSON.parse(JSON.stringify(input)) as Json) : null;
    const data = { member: actor.id, call: name, code, message, count: 1, input: kept };
    if (!this.floods.admit(data, now) && consequences.length === 0) {
      this.noteLife(call, now);
      return { refusal };
    }
    const events: Event[] = [];
    // Its consequences come first, because their ids were made from the next position.
    for (const draft of consequences) this.apply(events, draft, null, now, undefined);
    // A replaced process is not the member, and its call is no sign of life.
    this.apply(
      events,
      { type: 'CommandRefused', data },
      isStale(actor, incarnation) ? null : actor.id,
      now,
      events[0]?.position,
    );
    this.finish(events, {}, now);
    return { refusal };
  }

  private apply(
    events: Event[],
    draft: Draft,
    actor: string | null,
    at: number,
    causedBy?: number,
    call?: Envelope['call'],
  ): void {
    checkEvent(draft);
    const { type, data } = draft;
    const event = {
      v: FORMAT_VERSION,
      position: this.state.nextPosition,
      at,
      type,
      actor,
      causedBy,
      data,
      call,
    } as Event;
    events.push(event);
    fold(this.state, event);
    if (type === 'CharterApplied') this.schedule.reviewAll();
  }

  /** Runs reactions until they are quiet, and marks the command's last event. */
  private finish(events: Event[], end: NonNullable<Envelope['end']>, now: number): void {
    for (const event of events) {
      for (const { react } of this.reactionsTo.get(event.type) ?? []) {
        for (const draft of react(this.state, event, now, this.records))
          this.apply(events, draft, null, now, event.position);
      }
    }
    const last = events.at(-1);
    if (!last) return;
    if (end.key !== undefined && events.length > 1) end.first = events[0]?.position;
    last.end = end;
    rememberKey(this.state, last);
    this.emit(events);
  }
}
