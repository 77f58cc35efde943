import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { isRead, keepReading } from '../domain/charter/read.ts';

/** Reading this much holds up every swarm for some tens of milliseconds. */
const LONG_CHARACTERS = 32 * 1024;

/** A reading takes many times its text's memory, so they take turns. */
let queue: Promise<unknown> = Promise.resolve();

/** Reads a long charter in a thread of its own, so that the call which brings it finds it read. */
export function readAhead(source: unknown): Promise<void> | undefined {
  if (typeof source !== 'string' || source.length < LONG_CHARACTERS || isRead(source)) return undefined;
  const done = queue.then(() => readInThread(source));
  queue = done.catch(() => {});
  return done;
}

async function readInThread(source: string): Promise<void> {
  const script = createRequire(import.meta.url).resolve('#built/engine/charter-thread');
  const [reading] = await once(new Worker(script, { workerData: source, execArgv: [] }), 'message');
  keepReading(source, reading);
}
