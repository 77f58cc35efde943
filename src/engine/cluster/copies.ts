import { normalizeName } from '../../domain/text.ts';
import type { History } from '../../history/history.ts';
import { copyLog, DivergedError } from '../../stores/copy.ts';
import type { LocalCopy, Store } from '../../stores/store.ts';
import { coalesce } from './coalesce.ts';

export interface CopiesOptions {
  store: Store;
  copy: LocalCopy;
  history: History;
  onNotice(message: string): void;
}

/** This node's copy of every log in the store, with its index and snapshots, kept ready for a takeover. */
export class Copies {
  /** The store's swarms, by normalized name. */
  names = new Map<string, string>();
  isListed = false;
  readonly #options: CopiesOptions;
  readonly #updates = new Map<string, Promise<void>>();
  /** Logs whose index this process has checked, and those that it has copied anew because they were damaged. */
  readonly #checked = new Set<string>();
  readonly #repaired = new Set<string>();

  constructor(options: CopiesOptions) {
    this.#options = options;
  }

  readonly list = coalesce(async () => {
    const names = await this.#options.store.swarms();
    this.names = new Map(names.map((name) => [normalizeName(name), name]));
    this.isListed = true;
  });

  /** Has the next update check the copy and its index again. */
  distrust(key: string): void {
    this.#checked.delete(this.names.get(key) ?? key);
  }

  /** Resolves once the copy has all that the store had at the time of this call. */
  update(name: string): Promise<void> {
    const next = () => this.#update(name);
    const update = this.#updates.get(name)?.then(next, next) ?? next();
    this.#updates.set(name, update);
    return update;
  }

  /** Before a swarm is created: clears away any copy that is left of an earlier one, which the store has lost. */
  async clear(key: string): Promise<void> {
    for (const name of await this.#options.copy.swarms()) if (normalizeName(name) === key) await this.update(name);
  }

  async #update(name: string): Promise<void> {
    const { copy, history, onNotice } = this.#options;
    try {
      return await this.#extend(name);
    } catch (error) {
      if (error instanceof DivergedError) {
        // After a restore of the database, this copy may be the only record of what followed the backup.
        const folder = await copy.setAside(name);
        onNotice(`The store lacks events of ${name} that this node had. They are kept in ${folder}.`);
      } else if ((error as Error).name === 'UnreadableLogError' && !this.#repaired.has(name)) {
        // Only once: if the store's own log is what cannot be read, another copy would be no better.
        this.#repaired.add(name);
        onNotice(`This node's copy of ${name} cannot be read, and is being made again. ${(error as Error).message}`);
      } else throw error;
    }
    await copy.drop(name);
    // This empties the index as well, which no longer belongs to the log.
    await history.open(name);
    this.#checked.delete(name);
    await this.#extend(name);
  }

  async #extend(name: string): Promise<void> {
    const { store, copy, history } = this.#options;
    await copyLog(store, copy, name, () => history.notify(name));
    if (!this.#checked.has(name)) await history.open(name);
    this.#checked.add(name);
  }
}
