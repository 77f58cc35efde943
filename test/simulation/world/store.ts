import type { LogRecord } from '../../../src/domain/record.ts';
import { ConflictError } from '../../../src/stores/store.ts';
import type { Random } from '../random.ts';
import { ensure } from '../violation.ts';
import type { Time } from './time.ts';

/** The ways in which an append can go wrong. The writer is told of a failure in each. */
export const APPEND_FAULTS = ['failed', 'torn', 'unconfirmed', 'late'] as const;
export type AppendFault = (typeof APPEND_FAULTS)[number];

interface Append {
  records: readonly LogRecord[];
  since: number;
  resolve(): void;
  reject(error: Error): void;
}

/** One swarm's log. An append stays in flight until the simulation says how it ends. */
export class SimulatedStore {
  readonly records: LogRecord[] = [];
  inFlight: Append | undefined;
  /** Appends that were given up for lost, and are still on their way. */
  private readonly strays: (readonly LogRecord[])[] = [];
  private readonly random: Random;
  private readonly time: Time;
  private readonly written: (record: LogRecord) => void;

  constructor(random: Random, time: Time, written: (record: LogRecord) => void) {
    this.random = random;
    this.time = time;
    this.written = written;
  }

  append(_swarm: string, records: readonly LogRecord[]): Promise<void> {
    ensure(!this.inFlight, 'one append is in flight at a time');
    return new Promise((resolve, reject) => {
      this.inFlight = { records: [...records], since: this.time.elapsed, resolve, reject };
    });
  }

  /** Ends the append in flight, well unless a fault is given. */
  finish(fault?: AppendFault): void {
    const append = this.inFlight;
    if (!append) return;
    this.inFlight = undefined;
    const { records } = append;
    if (fault === undefined) {
      if (this.write(records)) append.resolve();
      else append.reject(new ConflictError('the log ends elsewhere'));
      return;
    }
    const firstPart = records.slice(0, this.random.between(1, records.length));
    if (fault === 'torn') this.write(firstPart);
    if (fault === 'unconfirmed') this.write(records);
    if (fault === 'late') this.strays.push(this.random.pick([records, firstPart]));
    append.reject(new Error(`the append was ${fault}`));
  }

  /** True if a stray arrived in time to be written. */
  deliverStray(): boolean {
    const records = this.strays.shift();
    return records !== undefined && this.write(records);
  }

  private write(records: readonly LogRecord[]): boolean {
    if (records[0].position !== this.records.length + 1) return false;
    for (const record of records) {
      this.records.push(record);
      this.written(record);
    }
    return true;
  }
}
