import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { figure, progress } from './report.ts';

/** Something whose rate is measured: a server, with one way of loading it. */
export interface Contender {
  name: string;
  /** Gets it ready for a turn. */
  begin?(): Promise<void>;
  /** Loads it for a time, and gives its rate. */
  run(durationMs: number): Promise<number>;
  /** Waits for its background work, and gives how long that took. */
  settle?(): Promise<number>;
}

export interface Tally {
  rates: number[];
  settleMs: number[];
}

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const ROUND_MS = Number(process.env.BENCH_ROUND_MS ?? 3000);

const LEAD_IN_MS = 1000;
const QUIET_SHARE = 0.9;
const QUIET_WAIT_MS = 15_000;

/** A server that has had its turn may go on collecting garbage, which must not slow the next one down. */
async function untilQuiet(): Promise<void> {
  const idleMs = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0) / cpus().length;
  for (const start = performance.now(); performance.now() - start < QUIET_WAIT_MS; ) {
    const before = idleMs();
    await sleep(300);
    if (idleMs() - before >= 300 * QUIET_SHARE) return;
  }
  progress('the machine is busy with something else');
}

/** Gives each contender a turn in each round, so that all meet the same moods of the machine. The first round only warms up. */
export async function interleave(contenders: Contender[]): Promise<Map<Contender, Tally>> {
  const tallies = new Map(contenders.map((contender): [Contender, Tally] => [contender, { rates: [], settleMs: [] }]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [contender, { rates, settleMs }] of tallies) {
      await untilQuiet();
      await contender.begin?.();
      // V8 lets the code and the heap of a process that has been idle go cold.
      await contender.run(LEAD_IN_MS);
      const rate = await contender.run(ROUND_MS);
      const settled = (await contender.settle?.()) ?? 0;
      progress(`${round === 0 ? 'warm-up' : `round ${round}`}: ${contender.name}, ${figure(rate)} a second`);
      if (round === 0) continue;
      rates.push(rate);
      settleMs.push(settled);
    }
  }
  return tallies;
}

/** One ratio for each round. */
export const ratios = (ours: Tally, theirs: Tally): number[] =>
  ours.rates.map((rate, round) => rate / (theirs.rates[round] ?? Number.NaN));
