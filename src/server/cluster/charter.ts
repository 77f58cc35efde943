import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { CallError } from '../../domain/errors.ts';
import { normalizeName } from '../../domain/text.ts';
import type { ClusterNode } from '../../engine/cluster/node.ts';
import { LiveAggregate } from '../../engine/live-aggregate.ts';
import type { Credential } from '../../engine/swarm.ts';
import type { History } from '../../history/history.ts';
import { StoreError } from '../../stores/store.ts';
import { type CharterFile, installCharter } from '../charter-file.ts';

/** How long a node that started at the same time is given to create the swarm. */
const CREATION_MS = 3000;

/**
 * Installs the charter that a node was started with, waiting for the store if need be. If there is anything to change,
 * this node asks to lead the swarm and changes it itself, so that new tokens are shown where the operator is looking.
 */
export function installAtStart(node: ClusterNode, history: History, charter: CharterFile): Promise<Credential[]> {
  const key = normalizeName(charter.swarm);

  async function isInstalled(): Promise<boolean> {
    const deadlineMs = performance.now() + CREATION_MS;
    while (!node.copies.names.has(key) && performance.now() < deadlineMs) await sleep(100);
    const name = node.copies.names.get(key);
    if (name === undefined) return false;
    await node.copies.update(name);
    return (await LiveAggregate.load(name, history)).state.meta.charter === charter.text;
  }

  async function attempt(): Promise<Credential[]> {
    if (node.outage) throw node.outage;
    const { leadership } = node;
    await leadership.place(key, [leadership.node]);
    if (!leadership.leads(key) && (await isInstalled())) return [];
    node.wants.add(key);
    while (!node.serves(key)) {
      const obstacle = node.outage ?? node.failureOf(key);
      if (obstacle) throw obstacle;
      await node.changed();
    }
    return installCharter(node, charter);
  }

  return pRetry(attempt, {
    retries: Number.POSITIVE_INFINITY,
    minTimeout: 100,
    maxTimeout: 500,
    shouldRetry: ({ error }) => error instanceof CallError || error instanceof StoreError,
  }).finally(() => node.wants.delete(key));
}
