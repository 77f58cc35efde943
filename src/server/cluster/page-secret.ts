import pRetry from 'p-retry';
import type { SharedStore } from '../../stores/store.ts';

/**
 * The secret that all nodes sign pages with, so that a receiver's check outlasts a takeover. The first node to offer its
 * own decides it. This waits for the store, however long, and never rejects.
 */
export function sharePageSecret(store: SharedStore, own: string): Promise<string> {
  const register = store.register<{ secret: string }>('page-secret', 'PageSecretChosen');
  const attempt = async (): Promise<string> => {
    const { value, revision } = await register.read();
    if (value) return value.secret;
    return (await register.replace(revision, { secret: own })) ? own : attempt();
  };
  return pRetry(attempt, { retries: Number.POSITIVE_INFINITY, maxTimeout: 1000, unref: true });
}
