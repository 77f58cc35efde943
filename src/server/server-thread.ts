import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { LaunchOptions, Started } from './launch.ts';
import { createLog } from './log.ts';
import { startServer } from './serve.ts';

/** The thread that `launch` starts. It says when it listens, and closes the server when it gets any message. */

const { logLevel, ...options } = workerData as LaunchOptions;
const port = parentPort as MessagePort;
const { url, credentials, close } = await startServer({ ...options, log: createLog(logLevel) });
port.once('message', async () => {
  await close();
  port.postMessage('closed');
});
port.postMessage({ url, credentials } satisfies Started);
