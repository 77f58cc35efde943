import { chainHash } from '../domain/record.ts';
import type { Store } from './store.ts';

/** Whether all of the copy's log, which may be empty, is the start of the source's. One hash vouches for all before it. */
export async function isCopyOf(copy: Store, source: Store, swarm: string): Promise<boolean> {
  const head = await copy.head(swarm);
  if (head.position === 0) return true;
  for await (const [record] of source.read(swarm, head.position - 1)) return record?.hash === head.hash;
  return false;
}

/** The copy holds events that the source does not. */
export class DivergedError extends Error {
  override name = 'DivergedError';
}

/**
 * Adds to a copy what it lacks of a swarm's log, checking every hash, until it has all that the source had at the start.
 * `onCopied` hears of each batch once it is stored.
 */
export async function copyLog(source: Store, copy: Store, swarm: string, onCopied?: (count: number) => void) {
  // In this order, so that a copy that something else is adding to is never found ahead.
  let head = await copy.head(swarm);
  const end = await source.head(swarm);
  const diverged = () => new DivergedError(`The two logs of the swarm ${swarm} have different histories.`);
  if (head.position === end.position && head.hash === end.hash) return;
  if (head.position >= end.position) throw diverged();

  for await (const batch of source.read(swarm, head.position)) {
    for (const record of batch) {
      if (chainHash(head.hash, record.body) !== record.hash) {
        if (!(await isCopyOf(copy, source, swarm))) throw diverged();
        throw new Error(
          `The log of ${swarm} is damaged: the event at position ${record.position} does not match its hash.`,
        );
      }
      head = record;
    }
    await copy.append(swarm, batch);
    onCopied?.(batch.length);
    if (head.position >= end.position) return;
  }
  throw new Error(`The log of ${swarm} could be read only to position ${head.position}, of ${end.position}.`);
}

export interface CopyProgress {
  start(total: number, done: number): void;
  increment(count: number): void;
}

export interface CopiedSwarm {
  swarm: string;
  events: number;
  /** How many of them this run copied; an earlier one copied the rest. */
  copied: number;
  hash: string;
}
