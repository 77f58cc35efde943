import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import type { LogRecord } from '../../domain/record.ts';
import { ConflictError } from '../store.ts';
import { LogFile, SWARM_SPAN } from './log-file.ts';
import { type Answer, describeError, type Question, type ThreadData } from './worker-client.ts';

/** The thread that writes the log, so that the server goes on working while the disk syncs. */

export type WriteRequest = { swarm: string; records: readonly LogRecord[] } | { swarm: string; drop: true };

export interface WriterOptions {
  path: string;
  synchronous: 'FULL' | 'NORMAL';
}

const { options, port } = workerData as ThreadData<WriterOptions>;
const { path, synchronous } = options;
const log = new LogFile(path);
const { database } = log;
database.pragma(`synchronous = ${synchronous}`);
// On macOS, a plain fsync leaves the data in the drive's cache.
database.pragma('fullfsync = ON');
// No commit can be made during a checkpoint, so checkpoints are kept short.
database.pragma('wal_autocheckpoint = 250');
const addSwarm = database.prepare('INSERT OR IGNORE INTO swarms (name) VALUES (?)');
const addEvent = database.prepare('INSERT INTO events (id, type, hash, body) VALUES (?, ?, unhex(?), ?)');
const dropEvents = database.prepare('DELETE FROM events WHERE id > ? AND id < ?');

function write({ id, request }: Question<WriteRequest>): Answer {
  const { swarm } = request;
  if ('drop' in request) {
    const base = log.baseOf(swarm);
    if (base !== undefined) dropEvents.run(base, base + SWARM_SPAN);
    return { id };
  }
  const after = (request.records[0] as LogRecord).position - 1;
  const head = log.head(swarm);
  if (head.position !== after) {
    return {
      id,
      error: describeError(new ConflictError(`The log of ${swarm} ends at ${head.position}, not at ${after}.`)),
    };
  }
  if (after === 0) addSwarm.run(swarm);
  const base = log.baseOf(swarm) ?? 0;
  for (const { position, type, hash, body } of request.records) addEvent.run(base + position, type, hash, body);
  return { id };
}

/** All the appends that are waiting, for any swarm, share one sync. */
const commit = database.transaction((questions: Question<WriteRequest>[]) => questions.map(write));

port.on('message', (first: Question<WriteRequest> | null) => {
  const messages = [first];
  for (let more = receiveMessageOnPort(port); more; more = receiveMessageOnPort(port)) messages.push(more.message);
  const questions = messages.filter((message) => message !== null);
  try {
    port.postMessage(commit.immediate(questions));
  } catch (error) {
    port.postMessage(questions.map(({ id }) => ({ id, error: describeError(error) })));
  }
  if (questions.length === messages.length) return;
  log.close();
  port.close();
});
