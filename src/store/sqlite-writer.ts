import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import { LogFile, SWARM_SPAN } from './log-file.ts';
import { ConflictError } from './store.ts';
import { type Answer, describeError, type Question, type ThreadData } from './thread.ts';

/** The thread that writes the log, so that the server goes on working while the disk syncs. */

/** `fields` has each record's type, hash and body in turn, which cross far more cheaply than objects. */
export type WriteRequest = { swarm: string; first: number; fields: string[] } | { swarm: string; drop: true };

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
  const { position } = log.head(swarm);
  if (position !== request.first - 1) {
    return {
      id,
      error: describeError(new ConflictError(`The log of ${swarm} ends at ${position}, not at ${request.first - 1}.`)),
    };
  }
  if (position === 0) addSwarm.run(swarm);
  const first = (log.baseOf(swarm) ?? 0) + request.first;
  const { fields } = request;
  for (let at = 0; at < fields.length; at += 3)
    addEvent.run(first + at / 3, fields[at], fields[at + 1], fields[at + 2]);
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
