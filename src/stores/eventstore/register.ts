import type { Register } from '../register.ts';
import { NO_REVISION } from '../register.ts';
import { ConflictError } from '../store.ts';
import type { Database } from './database.ts';

/** Its value is the newest event of a stream. */
export class StreamRegister<Value extends object> implements Register<Value> {
  readonly #database: Database;
  readonly #stream: string;
  readonly #type: string;

  constructor(database: Database, name: string, type: string) {
    this.#database = database;
    this.#stream = `${database.namespace}.${name}`;
    this.#type = type;
  }

  async read(): ReturnType<Register<Value>['read']> {
    const event = await this.#database.last(this.#stream);
    return { value: event?.data as Value | undefined, revision: event ? Number(event.revision) : NO_REVISION };
  }

  async replace(revision: number, value: Value): Promise<boolean> {
    if (revision === NO_REVISION) await this.#database.keepOnlyLast(this.#stream);
    try {
      await this.#database.append(this.#stream, revision, [{ type: this.#type, data: value }]);
      return true;
    } catch (error) {
      if (error instanceof ConflictError) return false;
      throw error;
    }
  }
}
