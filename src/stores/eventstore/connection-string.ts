import { type Credentials, EventStoreDBClient } from '@eventstore/db-client';
import { parseConnectionString } from '@eventstore/db-client/dist/Client/parseConnectionString.js';

export interface Connection {
  client: EventStoreDBClient;
  credentials: Credentials;
  /** Starts the name of every stream, so that several deployments can share one database. */
  namespace: string;
  /** The hosts, without the password: safe to show. */
  hosts: string;
}

/** Reads the client's own connection string, with one option added: `namespace`. It opens no socket. */
export function connect(connectionString: string): Connection {
  const [, base = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(connectionString.trim()) ?? [];
  const options = query.split('&').filter(Boolean);
  const isNamespace = (option: string) => /^namespace=/i.test(option);
  const namespace = options.findLast(isNamespace)?.slice('namespace='.length) ?? 'warroom';
  if (!/^\w+$/.test(namespace)) {
    throw new Error(`The store's namespace may hold only letters, digits and underscores, not "${namespace}".`);
  }
  const forClient = [
    // The database's present name is the scheme that its own manual shows; the client knows only the earlier one.
    base.replace(/^(?:esdb|kurrentdb)(\+discover)?:/i, (_, discover) => (discover ? 'esdb+discover:' : 'esdb:')),
    options.filter((option) => !isNamespace(option)).join('&'),
  ]
    .filter(Boolean)
    .join('?');

  try {
    const { hosts, defaultCredentials, throwOnAppendFailure } = parseConnectionString(forClient);
    if (throwOnAppendFailure === false) throw new Error('throwOnAppendFailure=false would hide a lost write.');
    return {
      client: EventStoreDBClient.connectionString(forClient),
      credentials: defaultCredentials ?? { username: '', password: '' },
      namespace,
      hosts: hosts.map(({ address, port }) => `${address}:${port}`).join(','),
    };
  } catch (error) {
    // No `cause`: the client's error holds the whole string, password included.
    throw new Error(
      `The store's connection string is not valid: ${(error as Error).message} ` +
        'It looks like esdb://localhost:2113?tls=false or esdb://user:password@host:2113.',
    );
  }
}
