import { ConflictError } from '../store.ts';
import { type Database, NO_STREAM } from './database.ts';

export interface Versioned<Value> {
  value: Value | undefined;
  revision: number;
}

/** One value that several nodes share: the newest event of a stream, replaced only by whoever has seen it. */
export class Register<Value extends object> {
  readonly #database: Database;
  readonly #stream: string;
  readonly #type: string;

  constructor(database: Database, name: string, type: string) {
    this.#database = database;
    this.#stream = `${database.namespace}.${name}`;
    this.#type = type;
  }

  async read(): Promise<Versioned<Value>> {
    const event = await this.#database.last(this.#stream);
    return { value: event?.data as Value | undefined, revision: event ? Number(event.revision) : NO_STREAM };
  }

  /** Replaces the value that has this revision, and says whether it still was the newest. The new one has the next. */
  async replace(revision: number, value: Value): Promise<boolean> {
    if (revision === NO_STREAM) await this.#database.keepOnlyLast(this.#stream);
    try {
      await this.#database.append(this.#stream, revision, [{ type: this.#type, data: value }]);
      return true;
    } catch (error) {
      if (error instanceof ConflictError) return false;
      throw error;
    }
  }
}
