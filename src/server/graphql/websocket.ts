import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ExecutionArgs, GraphQLError } from 'graphql';
import type { Context, FormattedExecutionResult } from 'graphql-ws';
import { useServer as serveProtocol } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { schema } from '../../../schema/index.ts';
import { CallError, unavailable } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import type { Backend } from '../backend.ts';
import { requestTooLarge } from '../errors.ts';
import { authenticate, requestLimitOf } from '../sign-in/authenticate.ts';
import { prepare } from './documents.ts';
import type { Operations, Results } from './operations.ts';
import { admitSocket, guardSocket, lastMessageBytes } from './socket.ts';

type Run = () => Results | Promise<Results>;

/** HTTP's status and headers mean nothing on a socket. */
const plain = ({ message, locations, path, extensions: { http: _, ...extensions } }: GraphQLError) => ({
  message,
  locations,
  path,
  extensions,
});

/** graphql-ws ends what it holds under an operation's id when the client completes that, or goes. A call that waits leaves this there. */
function whenCompleted(operations: Context['subscriptions'], id: string): AbortSignal {
  const controller = new AbortController();
  if (!(id in operations)) controller.abort();
  else {
    const earlier = operations[id] as AsyncGenerator<never> | null;
    const end = async () => {
      controller.abort();
      await earlier?.return(undefined);
    };
    operations[id] = { [Symbol.asyncIterator]() {}, return: end } as never;
  }
  return controller.signal;
}

/** How many more operations each connection could begin before it might be past the limit. */
const headroom = new WeakMap<object, number>();

/** Call this once for each new operation. Counting them is slow, so it is done only when it could matter. */
function hasTooManyOpen(connection: Pick<Context, 'subscriptions'>): boolean {
  let room = (headroom.get(connection) ?? LIMITS.operationsPerConnection) - 1;
  if (room < 0) room = LIMITS.operationsPerConnection - Object.keys(connection.subscriptions).length;
  headroom.set(connection, room);
  return room < 0;
}

/** Serves the graphql-ws protocol on /graphql. Each operation is authenticated anew, so a replaced token stops at once. */
export function graphqlSockets(backend: Backend, operations: Operations) {
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.adminRequestBytes,
    // One message a turn, so that a burst on one socket holds up no other.
    allowSynchronousEvents: false,
  });
  const identify = (params: Readonly<Record<string, unknown>> = {}) =>
    authenticate(backend, params.authorization ?? params.Authorization, params.incarnation);
  const run = ({ contextValue }: ExecutionArgs) => (contextValue as Run)();

  const server = serveProtocol<Record<string, unknown>>(
    {
      onConnect({ connectionParams, extra }) {
        try {
          identify(connectionParams);
        } catch (error) {
          // Any other trouble is told to each operation, in words.
          if (!(error instanceof CallError) || error.code === 'UNAUTHENTICATED') return false;
        }
        admitSocket(extra.socket);
        return true;
      },
      onSubscribe(context, id, { query, operationName, variables }) {
        const { connectionParams, extra } = context;
        if (hasTooManyOpen(context)) extra.socket.terminate();
        try {
          if (extra.socket.readyState !== extra.socket.OPEN) throw unavailable('The connection is closed.');
          const caller = identify(connectionParams);
          const limit = requestLimitOf(caller);
          if (lastMessageBytes(extra.socket) > limit) throw requestTooLarge(limit);
          const prepared = prepare(query, operationName);
          if (Array.isArray(prepared)) return prepared;
          const signal = () => whenCompleted(context.subscriptions, id);
          const contextValue: Run = () => operations.run(prepared, variables ?? {}, caller, signal);
          return { schema, document: prepared.document, operationName, contextValue };
        } catch (error) {
          return operations.failure(error).errors;
        }
      },
      execute: run,
      subscribe: run,
      onNext: (_, __, ___, ____, result) =>
        result.errors ? { ...result, errors: result.errors.map(plain) } : (result as FormattedExecutionResult),
      onError: (_, __, ___, errors) => errors.map(plain),
    },
    sockets,
  );

  return {
    upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
      sockets.handleUpgrade(request, socket, head, (client) => {
        guardSocket(client, socket);
        const serve = (): void => void sockets.emit('connection', client, request);
        if (backend.relay) backend.relay(client, request, serve);
        else serve();
      });
    },
    close: () => server.dispose(),
  };
}
