import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import { Pack, type Packed } from '../pack.ts';
import { ConflictError } from '../store.ts';
import { LogFile, SWARM_SPAN } from './log-file.ts';
import { type Answer, describeError, type Question, type ThreadData } from './worker-client.ts';

/** The thread that writes the log, so that the server goes on working while the disk syncs. */

/** A copy keeps the `hashes` of its original. Any others are made here, which spares the server's thread. */
export type WriteRequest =
  { swarm: string; after: number; packed: Packed; hashes: string[] | undefined } | { swarm: string; drop: true };

/** The hashes of an append, with spaces between them. */
export type Written = string;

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
// No commit can be made during a checkpoint. Those of SQLite's own size take so long that the server runs out of calls.
database.pragma('wal_autocheckpoint = 250');
const addSwarm = database.prepare('INSERT OR IGNORE INTO swarms (name) VALUES (?)');
const addEvent = database.prepare('INSERT INTO events (id, type, hash, body) VALUES (?, ?, unhex(?), CAST(? AS TEXT))');
const dropEvents = database.prepare('DELETE FROM events WHERE id > ? AND id < ?');

function write({ id, request }: Question<WriteRequest>): Answer<Written> {
  const { swarm } = request;
  if ('drop' in request) {
    const base = log.baseOf(swarm);
    if (base !== undefined) dropEvents.run(base, base + SWARM_SPAN);
    return { id };
  }
  const { after, packed } = request;
  const head = log.head(swarm);
  if (head.position !== after) {
    return {
      id,
      error: describeError(new ConflictError(`The log of ${swarm} ends at ${head.position}, not at ${after}.`)),
    };
  }
  if (after === 0) addSwarm.run(swarm);
  const base = log.baseOf(swarm) ?? 0;
  const hashes: string[] = [];
  for (const { record, bytes } of new Pack(packed).chain(head, request.hashes)) {
    addEvent.run(base + record.position, record.type, record.hash, bytes);
    hashes.push(record.hash);
  }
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
