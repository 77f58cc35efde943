import { isDeepStrictEqual } from 'node:util';
import { hashToken } from '../../domain/token.ts';
import { coalesce } from '../../engine/cluster/coalesce.ts';
import type { Register } from '../../stores/register.ts';
import type { SharedStore } from '../../stores/store.ts';

interface Stored {
  hashes: string[];
  /** The one token was given in WARROOM_ADMIN_TOKEN, and no node may add its own. */
  given: boolean;
}

/**
 * The admin tokens that every node accepts, kept in the store as hashes. A node adds the token that it made for itself.
 * One that was given a token makes it the only one, which is how the others are revoked.
 */
export class AdminTokens {
  readonly #register: Register<Stored>;
  readonly #own: Stored;
  #hashes: string[] = [];
  #hasEnrolled = false;

  constructor(store: SharedStore, token: string, given: boolean) {
    this.#register = store.register('admin', 'AdminTokensChanged');
    this.#own = { hashes: [hashToken(token)], given };
  }

  accepts(token: string): boolean {
    return this.#hashes.includes(hashToken(token));
  }

  readonly sync = coalesce(async () => {
    this.#hashes = (await this.#enrolled()).hashes;
    this.#hasEnrolled = true;
  });

  async #enrolled(): Promise<Stored> {
    const own = this.#own;
    for (;;) {
      const { value, revision } = await this.#register.read();
      if (value && (this.#hasEnrolled || (value.given && !own.given))) return value;
      const wanted = own.given ? own : { ...own, hashes: [...new Set([...(value?.hashes ?? []), ...own.hashes])] };
      if (isDeepStrictEqual(wanted, value) || (await this.#register.replace(revision, wanted))) return wanted;
    }
  }
}
