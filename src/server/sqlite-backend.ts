import { hashToken } from '../domain/token.ts';
import { Host } from '../engine/host.ts';
import { History } from '../history/history.ts';
import { SqliteStore } from '../stores/sqlite/store.ts';
import type { Backend, BackendOptions } from './backend.ts';
import { adminTokenOf } from './sign-in/admin-token.ts';

/** A backend that is the only server of its data folder. */
export async function openSqliteBackend({ data, adminToken: given, log }: BackendOptions): Promise<Backend> {
  const store = new SqliteStore(data);
  const history = new History(store.file, (error) => log.error({ err: error }, 'The index could not be written.'));
  const host = new Host({
    store,
    history,
    onError: (error, swarm) => log.error({ err: error, swarm }, 'A swarm failed.'),
  });
  const close = async (): Promise<void> => {
    await host.close();
    await history.close();
    await store.close();
  };
  try {
    const adminToken = adminTokenOf(data, given);
    const adminHash = hashToken(adminToken);
    await Promise.all(store.file.swarms().map((name) => host.open(name)));
    return { host, adminToken, isAdmin: (token) => hashToken(token) === adminHash, ready: () => host.ready, close };
  } catch (error) {
    await close();
    throw error;
  }
}
