import { HOUR_MS, LIMITS } from '../src/domain/limits.ts';
import { hashOf } from './hash.ts';
import { PrintFinder } from './print-finder.ts';

/** One member's keys, oldest first, as two columns. */
interface Column {
  prints: number[];
  positions: number[];
}

/** A finder is built when its member presents a key, so a state that is only folded has none. */
type Kept = Column & { finder: PrintFinder | undefined };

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
  private readonly members = new Map<string, Kept>();
  private marks: Mark[] = [];
  private sinceMark = 0;
  private total = 0;
  /** A key that is not found is added next. */
  private readonly latest = { key: '', print: hashOf('') };

  /** The position of the last event of the command that may have had this key. */
  find(member: string, key: string): number | undefined {
    const column = this.members.get(member);
    if (!column) return undefined;
    column.finder ??= new PrintFinder(column.prints);
    const index = column.finder.indexOf(this.fingerprintOf(key));
    return index >= Math.max(0, column.prints.length - LIMITS.keysPerMember) ? column.positions[index] : undefined;
  }

  add(member: string, key: string, position: number, at: number): void {
    let column = this.members.get(member);
    if (!column) {
      column = { prints: [], positions: [], finder: undefined };
      this.members.set(member, column);
    }
    column.prints.push(this.fingerprintOf(key));
    column.positions.push(position);
    if (column.finder?.isFull) column.finder = undefined;
    else column.finder?.added(column.prints.length - 1);
    this.total++;
    if (column.prints.length >= LIMITS.keysPerMember + SLACK) this.cut(member, column, SLACK);
    if (++this.sinceMark >= RUN_LENGTH || at - (this.marks.at(-1)?.at ?? 0) >= HOUR_MS) this.mark(position, at);
  }

  forget(member: string): void {
    const column = this.members.get(member);
    if (column) this.cut(member, column, column.prints.length);
  }

  save(): SavedKeys {
    const members = new Map<string, Column>();
    for (const [member, { prints, positions }] of this.members) members.set(member, { prints, positions });
    return { members, marks: this.marks, sinceMark: this.sinceMark };
  }

  /** Only for a ring that is empty. */
  load({ members, marks, sinceMark }: SavedKeys): void {
    Object.assign(this, { marks, sinceMark });
    for (const [member, { prints, positions }] of members) {
      this.members.set(member, { prints, positions, finder: undefined });
      this.total += prints.length;
    }
  }

  private fingerprintOf(key: string): number {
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

  private cut(member: string, column: Kept, count: number): void {
    column.positions.splice(0, count);
    column.prints.splice(0, count);
    column.finder?.removedFirst(count);
    this.total -= count;
    if (column.prints.length === 0) this.members.delete(member);
  }
}
