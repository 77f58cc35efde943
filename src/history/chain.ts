import { UnreadableLogError } from '../domain/codec.ts';
import { chainHash, type Head, type LogRecord } from '../domain/record.ts';
import type { LogFile } from '../stores/sqlite/log-file.ts';

/** A log's records after `head`, each checked against the hash chain. */
export function* checkedBatches(log: LogFile, swarm: string, head: Head, through?: number): Generator<LogRecord[]> {
  let { hash } = head;
  for (const batch of log.batches(swarm, head.position, through)) {
    for (const record of batch) {
      hash = chainHash(hash, record.body);
      if (hash === record.hash) continue;
      throw new UnreadableLogError(
        `The log of ${swarm} is damaged: the event at position ${record.position} does not match its hash.`,
      );
    }
    yield batch;
  }
}
