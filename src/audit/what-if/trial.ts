import { LRUCache } from 'lru-cache';
import { type Member, memberNamed } from '../../../projections/members.ts';
import { closedRowKey, type RowKind, type RowsByKind, type State } from '../../../projections/state.ts';
import type { Row } from '../../../projections/table.ts';
import type { Draft, Event } from '../../domain/events/index.ts';
import type { CommandName } from '../../rules/index.ts';
import { RULEBOOK } from '../../rules/index.ts';
import type { Records } from '../../rules/kernel/command.ts';
import { Governor, type Reply } from '../../rules/kernel/governor.ts';
import { revival } from '../../rules/kernel/signs-of-life.ts';

/**
 * Ids derive from positions, and a trial's events are not the log's. So its positions lie far beyond any log, where no
 * id of its own can be taken for a real one, and each still tells which real position it came about at.
 */
const FIRST_POSITION = 10 ** 14;
const POSITIONS_PER_EVENT = 1000;

/** The real position at which a position of a trial came about. */
export const realPosition = (position: number): number =>
  position < FIRST_POSITION ? position : Math.floor((position - FIRST_POSITION) / POSITIONS_PER_EVENT);

/** A text of a trial's rules, with its ids and positions as a reader of the real log would know them. */
export const inRealTerms = (text: string): string =>
  text.replace(/\b([a-z]*)(1\d{14})\b/g, (_, prefix: string, digits: string) => {
    const position = realPosition(Number(digits));
    return prefix ? `(from position ${position})` : String(position);
  });

/** A server fires a timer at its next tick, so a call that comes this soon after a deadline may still be in time. */
const TICK_SLACK_MS = 500;

/** A swarm that goes on from a past state in memory alone, under the server's own rules. */
export class Trial implements Records {
  readonly state: State;
  /** What has happened since `take`. */
  private events: Event[] = [];
  private readonly governor: Governor<CommandName>;
  private readonly before: Records;
  /** Rules judge calls by these for ever after. Any other closed row only chooses the words of a refusal. */
  private readonly lasting = new Map<string, Row>();
  private readonly passing = new LRUCache<string, Row>({ max: 10_000 });
  private now: number;

  /** `before` has what had left memory by the time of `state`. */
  constructor(state: State, before: Records) {
    this.state = state;
    this.before = before;
    state.hasLog = false;
    this.now = state.meta.at;
    state.onClose((kind, row) => {
      const lasts = kind === 'members' || (kind === 'tasks' && (row as RowsByKind['tasks']).delegator !== null);
      (lasts ? this.lasting : this.passing).set(closedRowKey(kind, row.id), row);
    });
    this.governor = new Governor(RULEBOOK, state, this, (events) => {
      for (const event of events) this.events.push(event);
    });
  }

  closed<Kind extends RowKind>(kind: Kind, id: string): RowsByKind[Kind] | undefined {
    const key = closedRowKey(kind, id);
    return ((this.lasting.get(key) ?? this.passing.get(key)) as RowsByKind[Kind]) ?? this.before.closed(kind, id);
  }

  event(position: number): Event | undefined {
    return position < FIRST_POSITION ? this.before.event(position) : undefined;
  }

  take(): Event[] {
    return this.events.splice(0);
  }

  /** Undefined for one that the draft leaves out. */
  member(name: string | null): Member | undefined {
    const member = name === null ? undefined : memberNamed(this.state, name);
    return member?.retired ? undefined : member;
  }

  /** Goes to the place and time of a real event. `timers` says how many of those that are due by then it fires. */
  moveTo({ position, at }: Pick<Event, 'position' | 'at'>, timers: 'all' | 'overdue' | 'none'): void {
    const { meta } = this.state;
    const slack = Math.min(TICK_SLACK_MS, meta.settings.limits.heartbeat);
    const through = { all: at, overdue: at - slack, none: 0 }[timers];
    for (let dueAt = this.governor.nextDueAt; dueAt <= through; dueAt = this.governor.nextDueAt) {
      // What the server fired at this very tick sets its next deadlines from the tick, not from when it was due.
      this.now = Math.max(this.now, dueAt > at - slack ? at : dueAt);
      this.governor.fireNext(this.now);
    }
    this.now = Math.max(this.now, at);
    meta.position = Math.max(meta.position, FIRST_POSITION + position * POSITIONS_PER_EVENT);
  }

  call(actor: Member | null, name: CommandName, input: Record<string, unknown>, incarnation: number | null): Reply {
    const mint = (member: string): string => `none:${member}`;
    return this.governor.call({ name, actor, input, incarnation, mint, recalled: true }, this.now);
  }

  record(draft: Draft): void {
    this.governor.record([draft], this.now);
  }

  /** A member made a call that cannot be made again, which still shows that it ran. */
  showLife(name: string | null): void {
    const member = this.member(name);
    if (!member) return;
    const seen: Draft = { type: 'MemberSeen', data: { member: member.id } };
    this.governor.record(member.fellSilent ? revival(member) : [seen], this.now);
  }
}
