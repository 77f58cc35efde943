import { setImmediate as nextTurn } from 'node:timers/promises';
import { positionOfItem } from '../../../projections/inbox.ts';
import type { Member } from '../../../projections/members.ts';
import { CommandAssembler } from '../../domain/codec.ts';
import { CallError } from '../../domain/errors.ts';
import type { Event } from '../../domain/events/index.ts';
import { LIMITS } from '../../domain/limits.ts';
import type { RefusalCode } from '../../domain/refusal.ts';
import { preview } from '../../domain/text.ts';
import type { Aggregate } from '../../history/aggregate.ts';
import { PastAggregate } from '../../history/past-aggregate.ts';
import { COMMANDS, type CommandName } from '../../rules/index.ts';
import type { Command } from '../../rules/kernel/command.ts';
import { type Input, recallInput } from '../../rules/kernel/logged-calls.ts';
import { Counterparts } from './counterparts.ts';
import { inRealTerms, realPosition, Trial } from './trial.ts';

/** A past call that the draft judges otherwise. The refusal is the draft's or, if it allows the call, the real one. */
export interface ChangedCall {
  position: number;
  at: number;
  member: string;
  call: string;
  to: string | null;
  code: RefusalCode;
  message: string;
}

export interface Changes<Item> {
  total: number;
  /** The first of them. */
  items: Item[];
}

/** A call as the log remembers it. */
interface PastCall {
  event: Event;
  member: string;
  name: CommandName;
  input: Input;
  refusal: { code: RefusalCode; message: string } | undefined;
}

/** No charter has a say in these, and the trial lacks the keys, incarnations and old ids that they turn on. */
const NOT_THE_CHARTERS: readonly RefusalCode[] = ['KEY_REUSED', 'RATE_LIMITED', 'STALE_INCARNATION', 'NOT_FOUND'];
/** The calls whose `id` is that of a handoff, a notice or an escalation. */
const BY_ID = /^(handoff|notice|escalation|approval)/;
const TURN_MS = 4;

function* commandsIn(events: Event[]): Generator<Event[]> {
  let start = 0;
  for (const [index, { end }] of events.entries()) {
    if (!end) continue;
    yield events.slice(start, index + 1);
    start = index + 1;
  }
}

/** Makes the calls of a stretch of the log again, at their own times, under another charter, and notes what differs. */
export class WhatIfRun {
  readonly after: number;
  readonly through: number;
  readonly counterparts: Counterparts;
  readonly refused: Changes<ChangedCall> = { total: 0, items: [] };
  readonly allowed: Changes<ChangedCall> = { total: 0, items: [] };
  position: number;
  judged = 0;
  /** Refusals that were logged without their input, as floods are. */
  unjudged = 0;
  /** Answers to a handoff, a notice or an escalation that the draft would not have had. */
  moot = 0;
  private readonly past: Pick<Aggregate, 'name' | 'history'>;
  private readonly trial: Trial;
  private readonly charter: string;
  private readonly assembler = new CommandAssembler();

  /** `after` and `through` are ends of commands. */
  static async start(live: Aggregate, charter: string, after: number, through: number): Promise<WhatIfRun> {
    const { name, history } = live;
    await history.reach(name, after);
    const past = await PastAggregate.load(live, after, 'trial');
    await past.advanceTo(after, 'trial');
    const trial = new Trial(past.state, {
      closed: (kind, id) => past.closed(kind, id, after),
      event: (position) => past.event(position),
    });
    return new WhatIfRun(past, trial, charter, through);
  }

  private constructor(past: Aggregate, trial: Trial, charter: string, through: number) {
    this.past = past;
    this.trial = trial;
    this.charter = charter;
    this.after = this.position = past.state.meta.position;
    this.through = Math.max(through, this.after);
    this.counterparts = new Counterparts(this.after);
    if (this.after > 0) this.enact('charterApply', { position: this.after, at: past.state.meta.at });
  }

  /** Goes on until a time of `performance.now()`, or to the end. It makes way for other work every few milliseconds. */
  async work(deadline: number): Promise<void> {
    let pauseAt = performance.now() + TURN_MS;
    for (const batch of this.past.history.log.batches(this.past.name, this.position, this.through)) {
      for (const command of commandsIn(this.assembler.add(batch))) {
        this.replay(command);
        if (performance.now() < pauseAt) continue;
        await nextTurn();
        pauseAt = performance.now() + TURN_MS;
      }
      this.position += batch.length;
      if (performance.now() >= deadline) return;
    }
  }

  private enact(name: 'swarmCreate' | 'charterApply', place: Pick<Event, 'position' | 'at'>): void {
    const { trial } = this;
    trial.moveTo(place, 'none');
    const { refusal } = trial.call(null, name, { charter: this.charter }, null);
    if (refusal) throw new CallError('BAD_USER_INPUT', refusal.message);
    for (const event of trial.take()) this.counterparts.note('trial', event);
  }

  private replay(command: Event[]): void {
    const { trial, counterparts } = this;
    const first = command[0] as Event;
    const call = this.callIn(command);
    if (first.type === 'WriterStarted' || first.type === 'ServerStalled') {
      trial.moveTo(first, 'none');
      trial.record(first.type === 'ServerStalled' ? first : { ...first, data: { ...first.data, voidsFrom: null } });
    } else if (first.call?.name === 'swarmCreate') this.enact('swarmCreate', first);
    else if (call || first.call || first.type === 'CommandRefused') {
      trial.moveTo(first, 'overdue');
      if (call) this.judge(call, command);
      else if (first.type === 'CommandRefused') trial.showLife(first.actor);
    } else if (first.type === 'MemberSeen' || first.type === 'MemberRecovered') {
      trial.moveTo(first, 'overdue');
      trial.showLife(first.data.member);
    } else trial.moveTo(first, 'all');
    for (const event of command) counterparts.note('real', event);
    for (const event of trial.take()) counterparts.note('trial', event);
  }

  /** The member's call that a command came from, if it can be made again. The draft stands in for the admin's. */
  private callIn(command: Event[]): PastCall | undefined {
    const first = command[0] as Event;
    if (first.call && first.actor !== null) {
      const name = first.call.name as CommandName;
      const input = recallInput(COMMANDS[name] as Command, first);
      // A name that the engine made up is used by later calls, so the trial must use it too.
      if (first.type === 'TaskDelegated') input.id = first.data.id;
      if (first.type === 'MemberJoined') input.name = first.data.member;
      return { event: first, member: first.actor, name, input, refusal: undefined };
    }
    const event = command.find((each) => each.type === 'CommandRefused');
    if (!event || NOT_THE_CHARTERS.includes(event.data.code)) return undefined;
    const { member, call, input, code, count } = event.data;
    if (input !== null)
      return {
        event,
        member,
        name: call as CommandName,
        input: { ...(input as Input), key: undefined },
        refusal: event.data,
      };
    if (code !== 'INVALID_INPUT') this.unjudged += count;
    return undefined;
  }

  private judge(call: PastCall, command: Event[]): void {
    const { trial, counterparts } = this;
    const { event, member, name } = call;
    const actor = trial.member(member);
    const input = actor ? this.translate(call, actor) : call.input;
    if (!input) {
      this.moot += Number(!call.refusal);
      trial.showLife(member);
      return;
    }
    this.judged++;
    const incarnation = actor && event.type === 'MemberBriefed' ? actor.incarnation : null;
    const refusal = actor
      ? trial.call(actor, name, input, incarnation).refusal
      : ({ code: 'UNKNOWN_MEMBER', message: `${member} would not be a member.` } as const);
    const events = trial.take();
    counterparts.pairCall(command, events);
    for (const each of events) counterparts.note('trial', each);

    const changed = call.refusal ? !refusal && call.refusal : refusal;
    if (!changed) return;
    const changes = refusal ? this.refused : this.allowed;
    if (++changes.total > LIMITS.pageItems) return;
    const message = preview(inRealTerms(changed.message), 500);
    const to = input.to === undefined ? null : [input.to].flat().join(', ');
    changes.items.push({ position: event.position, at: event.at, member, call: name, to, code: changed.code, message });
  }

  /** The input with the trial's ids; undefined if it names something that the trial never had. */
  private translate({ event, name, input }: PastCall, actor: Member): Input | undefined {
    const { items } = this.trial.state;
    if (BY_ID.test(name) && typeof input.id === 'string') {
      const id = this.counterparts.trialId(input.id);
      return id === undefined ? undefined : { ...input, id };
    }
    if (event.type === 'MemberIdled') {
      // It had read all that it had, as it would have read what only the trial sent it.
      const read = items.list('unread', actor.id).map(({ id }) => id);
      if (read.length > 0) this.trial.call(actor, 'inboxRead', { ids: read, first: read.length }, null);
    }
    if (name !== 'inboxRead' || !Array.isArray(input.ids)) return input;
    // Items have no counterparts, so it reads all that came no later than the last that it really read.
    const latest = Math.max(0, ...(input.ids as string[]).map(positionOfItem));
    const ids: string[] = [];
    for (const item of items.where('unread', actor.id)) {
      if (realPosition(item.position) > latest) break;
      ids.push(item.id);
    }
    return { ...input, ids };
  }
}
