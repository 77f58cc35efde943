import { parentPort, workerData } from 'node:worker_threads';
import { readCharter } from '../domain/charter/read.ts';

/** The thread that `readAhead` starts. It reads one charter, and ends. */
parentPort?.postMessage(readCharter(workerData));
