import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { unavailable } from '../domain/errors.ts';
import { EMPTY_HEAD } from '../domain/record.ts';
import type { LogFile } from '../stores/sqlite/log-file.ts';
import { Thread } from '../stores/sqlite/worker-client.ts';
import { checkedBatches } from './chain.ts';
import { IndexFile, isDamage } from './index-file.ts';
import type { IndexerOptions, IndexerProgress, IndexerRequest } from './indexer-thread.ts';
import { ALLOWED, Lag, type LogSize } from './lag.ts';

/** New events wait this long, unless someone asks for them, so that the index takes many in one transaction. */
const GATHER_MS = 500;

interface IndexStatus {
  /** The swarm's number in the index, and the position through which the index is complete. */
  number: number;
  position: number;
  /** The position that it had reached before it was found damaged. Until it is rebuilt that far, closed rows are missing. */
  rebuildTo: number;
  lag: Lag;
  turn: Promise<IndexerProgress> | undefined;
  timer: NodeJS.Timeout | undefined;
}

/** The server's side of the index: it reads the file, and asks the indexer's thread to bring it up to date. */
export class History {
  readonly log: LogFile;
  private readonly indexPath: string;
  private readonly swarms = new Map<string, IndexStatus>();
  private readonly onError: (error: unknown) => void;
  private index: IndexFile;
  private thread: Thread<IndexerRequest, IndexerProgress>;
  /** Set while a damaged file is being replaced by an empty one. */
  private replacing: Promise<void> | undefined;
  private closed = false;

  constructor(log: LogFile, onError: (error: unknown) => void) {
    this.log = log;
    this.onError = onError;
    this.indexPath = join(dirname(log.path), 'index.db');
    this.index = IndexFile.openOrReset(this.indexPath);
    this.thread = this.startThread();
  }

  /** The position through which the index is known to be complete. */
  indexed(swarm: string): number {
    return this.statusOf(swarm).position;
  }

  /** How many of the log's events the index lacks. */
  behind(swarm: string): number {
    return this.log.head(swarm).position - this.indexed(swarm);
  }

  /** How long an append must wait for the index's sake, which is not at all unless that is far behind. */
  pauseMs(swarm: string, append: LogSize): number {
    return this.statusOf(swarm).lag.pauseMs(append);
  }

  /** Reads what the index has of a swarm. If that shows damage, the index is made again, and this fails until then. */
  read<Value>(swarm: string, reading: (index: IndexFile, number: number) => Value): Value {
    const { number, position, rebuildTo } = this.statusOf(swarm);
    if (!this.replacing && position >= rebuildTo) {
      try {
        return reading(this.index, number);
      } catch (error) {
        if (!isDamage(error)) throw error;
        this.replace(error);
      }
    }
    throw unavailable('The index was damaged, and is being made again from the log.');
  }

  /** Makes sure that the index belongs to this log, and is not far behind it, and that the rest of the log is sound. */
  async open(swarm: string): Promise<void> {
    await this.finish(swarm, 'check');
    const status = this.statusOf(swarm);
    // A node's copy of a log may have been made anew, and be shorter than it was.
    status.rebuildTo = Math.min(status.rebuildTo, this.log.head(swarm).position);
    if (status.position < status.rebuildTo || this.behind(swarm) > 2 * ALLOWED.events)
      await this.finish(swarm, 'index');
    const indexed = this.log.record(swarm, this.indexed(swarm)) ?? EMPTY_HEAD;
    for (const _ of checkedBatches(this.log, swarm, indexed)) await nextTurn();
  }

  /** Says that the log has grown. */
  notify(swarm: string, by?: LogSize): void {
    const status = this.statusOf(swarm);
    if (by) status.lag.add(by);
    if (this.closed || status.timer) return;
    status.timer = setTimeout(async () => {
      try {
        for (let done = this.behind(swarm) === 0; !done; ) done = (await this.anyTurn(swarm)).done;
        status.timer = undefined;
        if (this.behind(swarm) > 0) this.notify(swarm);
      } catch (error) {
        status.timer = undefined;
        if (!this.closed) this.onError(error);
      }
    }, GATHER_MS).unref();
  }

  /** Resolves once the index has every event through a position that is already in the log. */
  async reach(swarm: string, position: number): Promise<void> {
    const status = this.statusOf(swarm);
    try {
      // A turn that is under way may have begun before that event was written, so only a later one can find it missing.
      for (let idleTurns = 0; status.position < Math.max(position, status.rebuildTo); ) {
        if ((await this.anyTurn(swarm)).done && ++idleTurns > 2)
          throw new Error(`The log has no position ${position}.`);
      }
    } catch (error) {
      throw unavailable(`The index cannot be brought up to date: ${(error as Error).message}`, error);
    }
  }

  /** Saves the state at the log's end, so that the next start has nothing to fold. */
  snapshot(swarm: string): Promise<void> {
    return this.finish(swarm, 'snapshot');
  }

  /** Has the indexer take turns at a task until it is done. */
  async finish(swarm: string, task: IndexerRequest['task']): Promise<void> {
    const status = this.statusOf(swarm);
    do {
      while (status.turn) await status.turn;
    } while (!(await this.turn(swarm, task)).done);
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const { timer } of this.swarms.values()) clearTimeout(timer);
    await this.replacing;
    this.index.database.close();
    await this.thread.stop();
  }

  /** Events that a rebuild must index again do not count as lag, so a rebuild slows no writer. */
  private measureLag(swarm: string): void {
    const { lag, position, rebuildTo } = this.statusOf(swarm);
    lag.setEvents(Math.max(0, this.log.head(swarm).position - Math.max(position, rebuildTo)));
  }

  private anyTurn(swarm: string): Promise<IndexerProgress> {
    return this.statusOf(swarm).turn ?? this.turn(swarm, 'index');
  }

  private turn(swarm: string, task: IndexerRequest['task']): Promise<IndexerProgress> {
    const status = this.statusOf(swarm);
    const turn = this.ask({ swarm, task }, status).finally(() => {
      if (status.turn === turn) status.turn = undefined;
    });
    status.turn = turn;
    return turn;
  }

  private async ask(request: IndexerRequest, status: IndexStatus): Promise<IndexerProgress> {
    for (let mayReplace = true; ; ) {
      while (this.replacing) await this.replacing;
      const { thread } = this;
      try {
        const progress = await thread.ask(request);
        // An answer about a file that is being thrown away counts for nothing.
        if (this.replacing || thread !== this.thread) continue;
        status.number = progress.number;
        status.position = progress.position;
        if (!this.closed) this.measureLag(request.swarm);
        return progress;
      } catch (error) {
        if (!isDamage(error) || !mayReplace || this.closed) throw error;
        mayReplace = false;
        if (thread === this.thread) this.replace(error);
      }
    }
  }

  private replace(cause: unknown): void {
    if (this.replacing || this.closed) return;
    this.onError(new Error('The index is damaged, and is being made again from the log.', { cause }));
    for (const status of this.swarms.values()) {
      status.rebuildTo = Math.max(status.rebuildTo, status.position);
      status.position = 0;
    }
    const start = async (): Promise<void> => {
      this.index.database.close();
      await this.thread.stop();
      this.index = IndexFile.reset(this.indexPath);
      this.thread = this.startThread();
      for (const [swarm, { rebuildTo }] of this.swarms)
        this.reach(swarm, rebuildTo).catch((error) => this.closed || this.onError(error));
    };
    this.replacing = start()
      .catch(this.onError)
      .finally(() => {
        this.replacing = undefined;
      });
  }

  private startThread(): Thread<IndexerRequest, IndexerProgress> {
    const options: IndexerOptions = { logPath: this.log.path, indexPath: this.indexPath };
    return new Thread('history/indexer-thread', options);
  }

  private statusOf(swarm: string): IndexStatus {
    let status = this.swarms.get(swarm);
    if (!status) {
      status = {
        number: 0,
        position: 0,
        rebuildTo: 0,
        lag: new Lag(),
        turn: undefined,
        timer: undefined,
      };
      this.swarms.set(swarm, status);
    }
    return status;
  }
}
