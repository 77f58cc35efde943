import sortedBtree from 'sorted-btree';
import type { State } from '../../../projections/state.ts';
import type { Row } from '../../../projections/table.ts';
import type { Timer } from './reactions.ts';

interface Alarm {
  at: number;
  /** Breaks ties, in the order in which alarms were set. */
  order: number;
  row: Row;
  timers: Timer[];
}

/**
 * Knows which row is due next without walking the state. It holds one alarm for each row that has a deadline. An alarm
 * may ring early, when its deadline has moved later: it is then set again.
 */
export class Schedule {
  private readonly state: State;
  private readonly queue = new sortedBtree.default<Alarm, undefined>(
    undefined,
    (a, b) => a.at - b.at || a.order - b.order,
  );
  private readonly alarms = new Map<Row, Alarm>();
  private readonly changed = new Map<Row, Timer[]>();
  private readonly byTable = new Map<ReturnType<Timer['table']>, Timer[]>();
  private order = 0;

  constructor(state: State, timers: Timer[]) {
    this.state = state;
    for (const timer of timers)
      this.byTable.set(timer.table(state), [...(this.byTable.get(timer.table(state)) ?? []), timer]);
    for (const [table, ofTable] of this.byTable) {
      table.watcher = { changed: (row) => this.changed.set(row, ofTable), removed: (row) => this.drop(row) };
    }
    this.reviewAll();
  }

  /** For when something that many deadlines read, such as the charter, has changed. */
  reviewAll(): void {
    for (const [table, timers] of this.byTable) for (const row of table.values()) this.changed.set(row, timers);
  }

  /** No deadline is earlier than this. */
  get nextAt(): number {
    this.review();
    return this.queue.minKey()?.at ?? Number.POSITIVE_INFINITY;
  }

  /** Takes the next alarm that has rung, with its timer if that is really due. */
  take(now: number): { row: Row; timer: Timer | undefined } | undefined {
    const alarm = this.nextAt <= now ? this.queue.minKey() : undefined;
    if (!alarm) return undefined;
    const { row, timers } = alarm;
    this.drop(row);
    this.changed.set(row, timers);
    const { timer, at } = this.earliest(row, timers);
    return { row, timer: at <= now ? timer : undefined };
  }

  private review(): void {
    if (this.changed.size === 0) return;
    for (const [row, timers] of this.changed) {
      const { timer, at } = this.earliest(row, timers);
      const set = this.alarms.get(row);
      if (set && timer && set.at <= at) continue;
      if (set) this.cancel(set);
      if (!timer) continue;
      const alarm = { at, order: this.order++, row, timers };
      this.alarms.set(row, alarm);
      this.queue.set(alarm, undefined);
    }
    this.changed.clear();
  }

  private earliest(row: Row, timers: Timer[]): { timer: Timer | undefined; at: number } {
    let first: Timer | undefined;
    let at = Number.POSITIVE_INFINITY;
    for (const timer of timers) {
      const dueAt = timer.dueAt(this.state, row);
      if (dueAt !== null && dueAt < at) [first, at] = [timer, dueAt];
    }
    return { timer: first, at };
  }

  private cancel(alarm: Alarm): void {
    this.alarms.delete(alarm.row);
    this.queue.delete(alarm);
  }

  private drop(row: Row): void {
    this.changed.delete(row);
    const alarm = this.alarms.get(row);
    if (alarm) this.cancel(alarm);
  }
}
