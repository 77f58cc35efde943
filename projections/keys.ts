import { HOUR_MS, LIMITS } from '../src/domain/limits.ts';
import { hashOf } from './hash.ts';
import { PrintFinder } from './print-finder.ts';

/** One member's keys, oldest first, as two columns. */
interface Column {
  prints: number[];
  positions: number[];
}

export interface SavedKeys {
  members: Map<string, Column>;
  marks: Mark[];
  sinceMark: number;
}

/** Keys are forgotten in runs, each of which ends at a mark. */
interface Mark {
  position: number;
  at: number;
}

const RUN_LENGTH = 10_000;
/** How far one member's column may outgrow its limit before it is cut, so that cutting is rare. */
const SLACK = 1000;

/**
 * Where in the log each remembered idempotency key was used. A million keys take a few columns of numbers, so that
 * neither the garbage collector nor a restart has to walk a million objects. A match only says where to look: the log
 * has the key itself. A member that forces two of its keys to collide harms only its own retries.
 */
export class KeyRing {
  private members = new Map<string, Column>();
  private marks: Mark[] = [];
  private sinceMark = 0;
  private total = 0;
  /** Each is built when its member presents a key, so a state that is only folded has none. */
  private readonly finders = new Map<string, PrintFinder>();
  /** A key that is not found is added next. */
  private readonly latest = { key: '', print: hashOf('') };

  /** The position of the last event of the command that may have had this key. */
  find(member: string, key: string): number | undefined {
    const column = this.members.get(member);
    if (!column) return undefined;
    let finder = this.finders.get(member);
    if (!finder) {
      finder = new PrintFinder(column.prints);
      this.finders.set(member, finder);
    }
    const index = finder.indexOf(this.printOf(key));
    return index >= Math.max(0, column.prints.length - LIMITS.keysPerMember) ? column.positions[index] : undefined;
  }

  add(member: string, key: string, position: number, at: number): void {
    let column = this.members.get(member);
    if (!column) {
      column = { prints: [], positions: [] };
      this.members.set(member, column);
    }
    column.prints.push(this.printOf(key));
    column.positions.push(position);
    const finder = this.finders.get(member);
    if (finder?.isFull) this.finders.delete(member);
    else finder?.added(column.prints.length - 1);
    this.total++;
    if (column.prints.length >= LIMITS.keysPerMember + SLACK) this.cut(member, column, SLACK);
    if (++this.sinceMark >= RUN_LENGTH || at - (this.marks.at(-1)?.at ?? 0) >= HOUR_MS) this.mark(position, at);
  }

  forget(member: string): void {
    const column = this.members.get(member);
    if (column) this.cut(member, column, column.prints.length);
  }

  save(): SavedKeys {
    return { members: this.members, marks: this.marks, sinceMark: this.sinceMark };
  }

  load({ members, marks, sinceMark }: SavedKeys): void {
    Object.assign(this, { members, marks, sinceMark });
    this.total = [...members.values()].reduce((sum, { prints }) => sum + prints.length, 0);
  }

  private printOf(key: string): number {
    const { latest } = this;
    if (key !== latest.key) [latest.key, latest.print] = [key, hashOf(key)];
    return latest.print;
  }

  private mark(position: number, at: number): void {
    this.sinceMark = 0;
    this.marks.push({ position, at });
    for (let oldest = this.marks[0]; oldest; oldest = this.marks[0]) {
      if (this.total < LIMITS.keysPerSwarm + RUN_LENGTH && oldest.at > at - LIMITS.keyLifeMs) return;
      const through = oldest.position;
      this.marks.shift();
      for (const [member, column] of this.members) {
        const kept = column.positions.findIndex((each) => each > through);
        if (kept !== 0) this.cut(member, column, kept < 0 ? column.positions.length : kept);
      }
    }
  }

  private cut(member: string, column: Column, count: number): void {
    column.positions.splice(0, count);
    column.prints.splice(0, count);
    this.finders.get(member)?.removedFirst(count);
    this.total -= count;
    if (column.prints.length > 0) return;
    this.members.delete(member);
    this.finders.delete(member);
  }
}
