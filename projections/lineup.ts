import type { Handle } from './rows.ts';

/** So many gaps may stay in a lineup, whatever its size. */
const SLACK = 16;

/**
 * Rows, or their slots, in the order of a number that each has, such as a position in the log. New rows nearly always belong at the end,
 * so this is an array: adding to a large Set or Map misses the processor's caches several times, and this does not.
 */
export class Lineup<R extends Handle> {
  size = 0;
  /** A place and its row, in turn. A row that leaves is a gap, which keeps its place until gaps are half of the whole. */
  private slots: (number | R | undefined)[] = [];
  /** The first row is here, and there are only gaps before it. */
  private start = 0;
  private sorted = true;
  /** The greatest place that it has had. Reading that from the array would be one more miss. */
  private latest = 0;

  /** The rows of several lineups, in order, from a place on. */
  static *merged<R extends Handle>(lineups: (Lineup<R> | undefined)[], place: number): IterableIterator<R> {
    const cursors: { lineup: Lineup<R>; index: number }[] = [];
    for (const lineup of lineups) if (lineup?.size) cursors.push({ lineup, index: lineup.indexOf(place) });
    for (;;) {
      let least: (typeof cursors)[number] | undefined;
      for (const cursor of cursors) {
        const { lineup, index } = cursor;
        if (index < lineup.end && !(least && least.lineup.placeAt(least.index) <= lineup.placeAt(index)))
          least = cursor;
      }
      if (!least) return;
      const row = least.lineup.rowAt(least.index++);
      if (row !== undefined) yield row;
    }
  }

  get first(): R | undefined {
    if (!this.sorted) this.tidy();
    return this.start < this.end ? this.rowAt(this.start) : undefined;
  }

  /** Takes a row that it does not have yet. */
  add(place: number, row: R): void {
    if (place >= this.latest) this.latest = place;
    else if (this.end > 0 && place < this.placeAt(this.end - 1)) this.sorted = false;
    this.slots.push(place, row);
    this.size++;
  }

  delete(place: number, row: R): boolean {
    const index = this.search(place, Object.is, row);
    if (index < 0) return false;
    this.slots[2 * index + 1] = undefined;
    while (this.start < this.end && this.rowAt(this.start) === undefined) this.start++;
    if (this.end > 2 * --this.size + SLACK) this.tidy();
    return true;
  }

  /** The first row at a place that passes a test, which is also given the clue. */
  find<Clue>(place: number, test: (row: R, clue: Clue) => boolean, clue: Clue): R | undefined {
    const index = this.search(place, test, clue);
    return index < 0 ? undefined : this.rowAt(index);
  }

  /** The rows from a place on. Take what you need before you add or delete any. */
  from(place: number): IterableIterator<R> {
    return Lineup.merged([this], place);
  }

  /** The same from a whole number back. */
  *backFrom(place: number): IterableIterator<R> {
    for (let index = this.indexOf(place + 1) - 1; index >= this.start; index--) {
      const row = this.rowAt(index);
      if (row !== undefined) yield row;
    }
  }

  private get end(): number {
    return this.slots.length >>> 1;
  }

  private placeAt(index: number): number {
    return this.slots[2 * index] as number;
  }

  private rowAt(index: number): R | undefined {
    return this.slots[2 * index + 1] as R | undefined;
  }

  private search<Clue>(place: number, test: (row: R, clue: Clue) => boolean, clue: Clue): number {
    for (let index = this.indexOf(place); index < this.end && this.placeAt(index) === place; index++) {
      const row = this.rowAt(index);
      if (row !== undefined && test(row, clue)) return index;
    }
    return -1;
  }

  /** Where a place begins. The rows most asked for are the oldest and the newest, and those are found soonest. */
  private indexOf(place: number): number {
    if (!this.sorted) this.tidy();
    let low = this.start;
    let high = this.end;
    if (low === high || place <= this.placeAt(low)) return low;
    for (let step = 1; high - step >= low; step *= 4) {
      if (this.placeAt(high - step) < place) low = high - step + 1;
      else high -= step;
    }
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.placeAt(middle) < place) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private tidy(): void {
    const kept: number[] = [];
    for (let index = this.start; index < this.end; index++) if (this.rowAt(index) !== undefined) kept.push(index);
    if (!this.sorted) kept.sort((a, b) => this.placeAt(a) - this.placeAt(b));
    const slots: Lineup<R>['slots'] = [];
    for (const index of kept) slots.push(this.placeAt(index), this.rowAt(index));
    this.slots = slots;
    this.start = 0;
    this.sorted = true;
  }
}
