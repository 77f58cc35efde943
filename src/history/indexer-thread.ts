import { workerData } from 'node:worker_threads';
import { LogFile } from '../stores/sqlite/log-file.ts';
import { describeError, type Question, type ThreadData } from '../stores/sqlite/worker-client.ts';
import { IndexFile, type Progress } from './index-file.ts';
import { Indexer } from './indexer.ts';

/**
 * The thread that keeps the index. It folds each log for itself, so that writing closed rows and snapshots costs the
 * write loop nothing, and it checks the hash chain as it goes.
 */

export interface IndexerOptions {
  logPath: string;
  indexPath: string;
}

/** It answers with how far the index has got, after a turn of work that is short, so that no swarm waits on another. */
export interface IndexerRequest {
  swarm: string;
  /** `check` only makes sure that the index belongs to the log; `snapshot` indexes, and saves the state for a start. */
  task: 'index' | 'check' | 'snapshot';
}

export interface IndexerProgress {
  /** The swarm's number in the index; 0 while it has no log. */
  number: number;
  position: number;
  done: boolean;
}

const TURN_MS = 250;

const { options, port } = workerData as ThreadData<IndexerOptions>;
const { logPath, indexPath } = options;
const log = new LogFile(logPath);
const index = new IndexFile(indexPath);
const indexers = new Map<string, Indexer>();

function checkedProgress(swarm: string): Progress {
  const progress = index.progress(swarm);
  if (progress && (progress.position === 0 || log.record(swarm, progress.position)?.hash === progress.hash))
    return progress;
  indexers.delete(swarm);
  return index.startAfresh(swarm);
}

const serve = index.database.transaction(({ swarm, task }: IndexerRequest): IndexerProgress => {
  if (log.baseOf(swarm) === undefined) return { number: 0, position: 0, done: true };
  const progress = checkedProgress(swarm);
  const { number } = progress;
  if (task === 'check') {
    // It may have read part of a command that the log no longer has.
    indexers.delete(swarm);
    return { number, position: progress.position, done: true };
  }
  const indexer = indexers.get(swarm) ?? new Indexer(log, index, swarm, progress);
  indexers.set(swarm, indexer);
  const done = indexer.work(performance.now() + TURN_MS);
  if (done && task === 'snapshot') indexer.saveForStart();
  return { number, position: indexer.position, done };
});

port.on('message', (question: Question<IndexerRequest> | null) => {
  if (question === null) {
    log.close();
    index.database.close();
    return port.close();
  }
  try {
    port.postMessage([{ id: question.id, value: serve.immediate(question.request) }]);
  } catch (error) {
    // Its transaction was rolled back, so what it holds in memory is ahead of the file.
    indexers.delete(question.request.swarm);
    port.postMessage([{ id: question.id, error: describeError(error) }]);
  }
});
