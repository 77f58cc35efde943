import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import { chain, type Entry } from '../domain/record.ts';
import { LogFile, SWARM_SPAN } from './log-file.ts';
import { ConflictError } from './store.ts';
import { type Answer, describeError, type Question, type ThreadData } from './thread.ts';

/** The thread that writes the log, so that the server goes on working while the disk syncs. */

/**
 * `fields` has each record's type and body in turn, which cross far more cheaply than objects. Without `hashes`, they
 * are made here, which spares the server's thread. The answer has them, with spaces between.
 */
export type WriteRequest =
  { swarm: string; after: number; fields: string[]; hashes: string[] | undefined } | { swarm: string; drop: true };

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
  const { after, fields } = request;
  const head = log.head(swarm);
  if (head.position !== after) {
    return {
      id,
      error: describeError(new ConflictError(`The log of ${swarm} ends at ${head.position}, not at ${after}.`)),
    };
  }
  if (after === 0) addSwarm.run(swarm);
  const first = (log.baseOf(swarm) ?? 0) + after + 1;
  const entries: Entry[] = [];
  for (let at = 0; at < fields.length; at += 2)
    entries.push({ type: fields[at] as string, body: fields[at + 1] as string });
  const hashes = request.hashes ?? chain(head, entries).map(({ hash }) => hash);
  for (const [index, { type, body }] of entries.entries()) addEvent.run(first + index, type, hashes[index], body);
  return { id, value: hashes.join(' ') };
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
