import { PrintFinder } from './print-finder.ts';

export interface Said {
  at: number;
  position: number;
}

export interface SavedThreads {
  marks: number[];
  details: number[];
}

/** A time, a position, and how many places back the thread's message before it is: 0 if there is none. */
const STRIDE = 3;
/** Past this many the older half is forgotten, however long the window. */
const MOST_MESSAGES = 2_000_000;

/**
 * The recent messages between agents, oldest first, each linked to the one before it in its thread. So a message costs
 * as much as its own thread is long, whatever else its pair or its swarm is saying, and adds no object to the heap.
 */
export class Threads {
  /** Each says which thread its message is in. */
  private marks: number[] = [];
  private details: number[] = [];
  private finder: PrintFinder | undefined;

  add(mark: number, at: number, position: number): void {
    const [previous, index] = [this.latestOf(mark), this.marks.length];
    this.marks.push(mark);
    this.details.push(at, position, previous < 0 ? 0 : index - previous);
    if (this.finder?.isFull) this.finder = undefined;
    else this.finder?.added(index);
  }

  /** A thread's messages after a time, oldest first. */
  after(mark: number, since: number): Said[] {
    const found: Said[] = [];
    for (let index = this.latestOf(mark); index >= 0 && this.timeOf(index) > since; ) {
      found.push({ at: this.timeOf(index), position: this.details[index * STRIDE + 1] as number });
      index -= this.details[index * STRIDE + 2] || Number.POSITIVE_INFINITY;
    }
    return found.length > 1 ? found.reverse() : found;
  }

  /** Forgets what is no later than a time, once that is half of the whole. True if it did. */
  forgetThrough(time: number): boolean {
    const { length } = this.marks;
    let count = length >>> 1;
    if (length === 0 || (length < MOST_MESSAGES && this.timeOf(count) > time)) return false;
    while (count < length && this.timeOf(count) <= time) count++;
    this.marks = this.marks.slice(count);
    this.details = this.details.slice(count * STRIDE);
    this.finder = undefined;
    return true;
  }

  save(): SavedThreads {
    return { marks: this.marks, details: this.details };
  }

  load({ marks, details }: SavedThreads): void {
    Object.assign(this, { marks, details, finder: undefined });
  }

  private timeOf(index: number): number {
    return this.details[index * STRIDE] as number;
  }

  private latestOf(mark: number): number {
    this.finder ??= new PrintFinder(this.marks);
    return this.finder.indexOf(mark);
  }
}
