import { once } from 'node:events';
import { totalmem } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { RunningServer, ServerOptions } from './serve.ts';

export type LaunchOptions = Omit<ServerOptions, 'log'> & { logLevel: string };
export type Started = Pick<RunningServer, 'url' | 'credentials'>;

/**
 * Four times Node's own. A call's objects live until its commit, and in a small young generation they are copied and
 * promoted meanwhile, which costs a fifth of a handoff. The space is taken only under load, and less of it where memory is short.
 */
const YOUNG_GENERATION_MB = Math.min(
  192,
  Math.min(totalmem(), process.constrainedMemory() || totalmem()) / 2 ** 20 / 12,
);

/**
 * Starts a server on a thread of its own, which is the one way in which a program can size its heap without flags from
 * whoever runs it. An error that the thread does not catch ends the process, as it would on the main thread.
 */
export async function launch(options: LaunchOptions): Promise<Started & Pick<RunningServer, 'close'>> {
  // V8 takes objects that wait for a commit for long-lived, and makes their like in the old generation, where they keep
  // whole requests alive. That doubles what is promoted.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const worker = new Worker(new URL(import.meta.resolve('#built/server/server-thread')), {
    workerData: options,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
  const [started] = await once(worker, 'message');
  const close = async (): Promise<void> => {
    worker.postMessage('close');
    await once(worker, 'message');
  };
  return { ...(started as Started), close };
}
