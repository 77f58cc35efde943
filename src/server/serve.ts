import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { CallError } from '../domain/errors.ts';
import type { Credential } from '../engine/swarm.ts';
import type { Backend, BackendOptions } from './backend.ts';
import { shedSlowReaders, untilAnswerable } from './backpressure.ts';
import { installCharter, readCharterFile } from './charter-file.ts';
import { consoleRoute } from './console.ts';
import { graphqlRoute } from './graphql/http.ts';
import { Operations } from './graphql/operations.ts';
import { graphqlSockets } from './graphql/websocket.ts';
import { createLog, logNews } from './log.ts';
import { metricsRoute } from './metrics.ts';
import { Pager } from './pages/pager.ts';
import { signerOf } from './pages/secret.ts';
import { checkOrigin, sendError } from './requests.ts';
import { openSqliteBackend } from './sqlite-backend.ts';

export interface ServerOptions {
  port: number;
  host: string;
  data: string;
  /** The path of a charter, whose swarm is made or brought up to date at the start. */
  charter?: string | undefined;
  adminToken?: string | undefined;
  store?: string | undefined;
  advertise?: string | undefined;
  /** Where people reach this server, without a closing slash. By default, the address that it listens on. */
  publicUrl?: string | undefined;
  metricsToken?: string | undefined;
  pageSecret?: string | undefined;
  log?: Logger;
}

export interface RunningServer {
  url: string;
  adminToken: string;
  /** The tokens of the members that the charter added at this start. */
  credentials: Credential[];
  backend: Backend;
  close(): Promise<void>;
}

type Route = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

const pathOf = ({ url = '/' }: IncomingMessage): string => url.split('?', 1)[0] ?? url;

/** For a route whose code is slow to load, and which many servers are never asked for. */
function loadedOnDemand(load: () => Promise<Route>): Route {
  let loading: Promise<Route> | undefined;
  return async (request, response) => {
    loading ??= load();
    await (await loading)(request, response);
  };
}

const healthRoute =
  (backend: Backend): Route =>
  (_, response) => {
    const ready = backend.ready();
    response.writeHead(ready ? 200 : 503, { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' });
    response.end(`${ready ? 'ready' : (backend.whyNotReady?.() ?? 'not ready')}\n`);
  };

const LAST_REPLIES_MS = 2000;

/** Lets the replies that are on their way leave, and then hangs up on whoever is left. */
async function hangUp(server: Server, closed: Promise<unknown>): Promise<void> {
  const sweeping = setInterval(() => server.closeIdleConnections(), 10);
  await Promise.race([closed, sleep(LAST_REPLIES_MS, undefined, { ref: false })]);
  clearInterval(sweeping);
  server.closeAllConnections();
}

const isLoopback = (address: string): boolean => /^(::1$|(::ffff:)?127\.)/.test(address);

function warnOfExposure({ address }: AddressInfo, { publicUrl }: ServerOptions, log: Logger): void {
  if (isLoopback(address) || publicUrl?.startsWith('https:')) return;
  log.warn(
    { address },
    'Listening beyond loopback without TLS: tokens cross the network in the clear. Put a TLS proxy in front, and name it with --public-url https://…',
  );
}

async function openBackend(options: BackendOptions): Promise<Backend> {
  if (options.store === undefined) return openSqliteBackend(options);
  // Only a server that uses the database pays for loading its client.
  const { openClusterBackend } = await import('./cluster/backend.ts');
  return openClusterBackend(options.store, options);
}

/** Wires the store, the engine and the transports together, and listens. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const log = options.log ?? createLog();
  const charter = options.charter === undefined ? undefined : readCharterFile(options.charter);
  const backend = await openBackend({ ...options, log });
  const onBug = (error: unknown): void => log.error({ err: error }, 'Unexpected error.');
  const operations = new Operations(backend.host, onBug);
  const sockets = graphqlSockets(backend, operations);
  const routes = new Map<string, Route>([
    ['/graphql', graphqlRoute(backend, operations)],
    [
      '/mcp',
      loadedOnDemand(async () => (await import('./mcp/route.ts')).mcpRoute(backend, operations, options.publicUrl)),
    ],
    ['/metrics', metricsRoute(backend, options.metricsToken)],
    ['/healthz', healthRoute(backend)],
  ]);
  const files = consoleRoute();
  logNews(backend.host, log);

  const server = createServer(
    { keepAliveTimeout: 65_000, requestTimeout: 60_000, headersTimeout: 20_000, connectionsCheckingInterval: 1000 },
    async (request, response) => {
      try {
        if (!response.socket) await untilAnswerable(response);
        checkOrigin(request);
        const passing = backend.forward?.(request, response);
        if (!(passing && (await passing))) await (routes.get(pathOf(request)) ?? files)(request, response);
      } catch (error) {
        if (!(error instanceof CallError)) onBug(error);
        if (response.headersSent) response.destroy();
        else if (error instanceof CallError) sendError(response, error);
        else response.writeHead(500).end();
      }
    },
  );
  shedSlowReaders(server);
  server.on('upgrade', (request, socket, head) => {
    try {
      checkOrigin(request);
      if (pathOf(request) !== '/graphql') throw new CallError('FORBIDDEN', 'Only /graphql takes a WebSocket.');
      sockets.upgrade(request, socket, head);
    } catch {
      socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });

  let pager: Pager | undefined;
  let closing: Promise<void> | undefined;
  // In this order: a page that is on its way is still to be logged, and a reply still waits for the log.
  const shutDown = async (): Promise<void> => {
    const closed = new Promise((resolve) => server.close(resolve));
    await pager?.close();
    await backend.close();
    await Promise.all([sockets.close(), hangUp(server, closed)]);
  };
  const close = (): Promise<void> => (closing ??= shutDown());
  try {
    const signer = Promise.resolve(signerOf(backend, options.data, options.pageSecret));
    signer.catch(onBug);
    await once(server.listen(options.port, options.host), 'listening');
    const address = server.address() as AddressInfo;
    warnOfExposure(address, options, log);
    const url = `http://${isIPv6(options.host) ? `[${options.host}]` : options.host}:${address.port}`;
    await backend.listening?.(url);
    // Only once the port is ours: these tokens are shown once, and a failed start would lose them.
    const credentials = charter
      ? await (backend.installCharter?.(charter) ?? installCharter(backend.host, charter))
      : [];
    const ownUrl = /^(0\.0\.0\.0|::)$/.test(address.address) ? `http://${hostname()}:${address.port}` : url;
    pager = new Pager({ host: backend.host, publicUrl: options.publicUrl ?? ownUrl, signer, log });
    return { url, adminToken: backend.adminToken, credentials, backend, close };
  } catch (error) {
    await close();
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${options.port} is in use. Choose another with --port.`, { cause: error });
  }
}
