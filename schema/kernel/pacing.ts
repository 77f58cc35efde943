import { setImmediate as nextTurn } from 'node:timers/promises';

/** An operation runs undisturbed for this long, unless its caller has others waiting. Few take longer. */
const HEAD_START_MS = 20;
const TURN_MS = 5;

/**
 * The operations that wait for a turn, by caller. Callers take turns, so none starves another. Each caller's operations
 * finish one by one, so that few are half done and holding memory.
 */
const queues = new Map<string | symbol, Set<Pace>>();
let serving = false;

async function serve(): Promise<void> {
  serving = true;
  await nextTurn();
  // A caller that is put back is visited again, after the others.
  for (const [caller, queue] of queues) {
    const [pace] = queue;
    if (pace?.isHeld) continue;
    await pace?.work();
    if (pace && !pace.hasSteps && !pace.isHeld) queue.delete(pace);
    queues.delete(caller);
    if (queue.size > 0) queues.set(caller, queue);
    await nextTurn();
  }
  serving = false;
}

let loopTurns = 0;
let counting = false;

/** A number that changes with each turn of the event loop in which it is asked for. */
function loopTurn(): number {
  if (!counting) {
    counting = true;
    setImmediate(() => {
      counting = false;
      loopTurns++;
    });
  }
  return loopTurns;
}

/** Cuts one operation's work into short turns, so that a large query holds up nobody else. */
export class Pace {
  /** Its result waits for the disk, and its caller's other operations wait with it. */
  isHeld = false;
  private readonly caller: string | symbol;
  private readonly afterTurn: (workedMs: number) => void;
  private runsUntil: number;
  private workedMs = 0;
  private renewedIn = -1;
  /** Work that was put off, the next last. The newest goes first, so that what was begun gets finished. */
  private readonly steps: (() => void)[] = [];

  constructor(caller: string | symbol, afterTurn: (workedMs: number) => void = () => {}) {
    this.caller = caller;
    this.afterTurn = afterTurn;
    this.runsUntil = queues.has(caller) ? 0 : performance.now() + HEAD_START_MS;
  }

  get hasSteps(): boolean {
    return this.steps.length > 0;
  }

  mustWait(): boolean {
    return performance.now() > this.runsUntil;
  }

  /** Resolves when it is time for one more step. */
  turn(): Promise<void> {
    this.joinQueue();
    return new Promise((step) => this.steps.push(step));
  }

  /**
   * The turn in which a result is sent, once `saved` has settled. It comes before the caller's other operations, or each
   * of those would make a result of its own to hold in memory meanwhile.
   */
  async lastTurn(saved: Promise<unknown> | undefined): Promise<void> {
    const queue = this.joinQueue();
    for (const other of [...queue]) if (other !== this && queue.delete(other)) queue.add(other);
    this.isHeld = true;
    try {
      await saved;
    } finally {
      this.isHeld = false;
      // A queue that was passed over is visited again only if it is put back.
      queues.delete(this.caller);
      queues.set(this.caller, queue);
      await this.turn();
    }
  }

  /** For work that never ends: it has a head start in each turn of the event loop, and past that waits in order. */
  turnIfBusy(): Promise<void> | undefined {
    if (!this.hasSteps && this.renewedIn !== loopTurn()) {
      this.renewedIn = loopTurn();
      this.runsUntil = performance.now() + HEAD_START_MS;
    }
    return this.mustWait() ? this.turnInOrder() : undefined;
  }

  /** A turn that comes after all the steps that are waiting. */
  turnInOrder(): Promise<void> {
    this.joinQueue();
    return new Promise((step) => this.steps.unshift(step));
  }

  private joinQueue(): Set<Pace> {
    const queue = queues.get(this.caller) ?? new Set();
    queues.set(this.caller, queue.add(this));
    if (!serving) void serve();
    return queue;
  }

  /** Takes steps for one turn. */
  async work(): Promise<void> {
    const start = performance.now();
    this.runsUntil = start + TURN_MS;
    // A step runs as a microtask, which the `await` lets it do before the clock is read again.
    do await this.steps.pop()?.();
    while (this.hasSteps && !this.mustWait());
    this.workedMs += performance.now() - start;
    this.afterTurn(this.workedMs);
  }
}
