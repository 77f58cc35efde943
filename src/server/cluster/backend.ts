import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { LIMITS } from '../../domain/limits.ts';
import { normalizeName } from '../../domain/text.ts';
import { swarmOfToken } from '../../domain/token.ts';
import { ClusterNode } from '../../engine/cluster/node.ts';
import { repeat } from '../../engine/cluster/repeat.ts';
import { TIMING } from '../../engine/cluster/timing.ts';
import { History } from '../../history/history.ts';
import { hasLog, openLocalCopy, openSharedStore } from '../../stores/open.ts';
import { StoreError } from '../../stores/store.ts';
import type { Backend, BackendOptions } from '../backend.ts';
import { readBody } from '../requests.ts';
import { adminTokenOf, adminTokenPath } from '../sign-in/admin-token.ts';
import { bearerToken } from '../sign-in/authenticate.ts';
import { addressesOf, parseAdvertised } from './address.ts';
import { AdminCalls } from './admin.ts';
import { AdminTokens } from './admin-tokens.ts';
import { installAtStart } from './charter.ts';
import { type Call, callOf, pass, sendReply } from './http.ts';
import { sharePageSecret } from './page-secret.ts';
import { asUnavailable, MISDIRECTED, passedKey, Router } from './router.ts';
import { socketRelay } from './sockets.ts';

/** Apart from the log of a server that used the same folder without a store, which is never touched. */
const COPY_FOLDER = 'copy';

/** A backend that is one node of a cluster. It starts whether or not the store can be reached. */
export async function openClusterBackend(address: string, options: BackendOptions): Promise<Backend> {
  const { data, log } = options;
  const advertised = options.advertise ? parseAdvertised(options.advertise) : undefined;
  const store = openSharedStore(address);
  const onError = withoutRepeats(log);
  const copy = openLocalCopy(join(data, COPY_FOLDER), ({ message }) =>
    log.warn(`${message} It is a copy, and is being made again from the store.`),
  );
  let adminToken: string;
  try {
    adminToken = adminTokenOf(data, options.adminToken);
  } catch (error) {
    await copy.close();
    throw error;
  }
  if (hasLog(data)) {
    log.warn(`The SQLite log in ${data} is not served with --store. \`warroom copy\` moves its swarms to the store.`);
  }

  const history = new History(copy.file, onError);
  const node = new ClusterNode({ store, copy, history, onError, onNotice: (message) => log.info(message) });
  const router = new Router(node);
  const tokens = new AdminTokens(store, adminToken, Boolean(options.adminToken));
  const stopping = new AbortController();
  let ownAddress = '';
  const admin = new AdminCalls(node, router, () => ownAddress);

  /** Asks the store, so that a token that another node has just added works at once, and one just revoked does not. */
  async function isAdminNow(token: string): Promise<boolean> {
    await router.joined();
    await tokens.sync().catch(asUnavailable);
    return tokens.accepts(token);
  }

  // Each of these three resolves to true if it has answered, and to false if the call is to be served here.

  async function passForMember(key: string, request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    let call: Call | undefined;
    return router.send(key, async (route) => {
      if (route.address === undefined && !call) return false;
      call ??= callOf(request, request.method === 'POST' ? await readBody(request, LIMITS.requestBytes) : undefined);
      // Once the body has been read, even a swarm that has since come to this node is reached by a new request.
      sendReply(await pass(call, route, route.address ?? ownAddress, response), response);
      return true;
    });
  }

  async function passForAdmin(token: string, request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    if (!(await isAdminNow(token)) || !/^\/graphql(\?|$)/.test(request.url ?? '')) return false;
    await admin.serve(request, response);
    return true;
  }

  async function receive(key: string, token: string, response: ServerResponse): Promise<boolean> {
    if (swarmOfToken(token) === undefined && (await isAdminNow(token))) await node.copies.list().catch(asUnavailable);
    if (await router.receive(key)) return false;
    response.writeHead(MISDIRECTED).end();
    return true;
  }

  return {
    host: node,
    adminToken,
    isAdmin: (token) => tokens.accepts(token),
    ready: () => node.ready,
    whyNotReady: () => node.outage?.message,
    async listening(url) {
      const { own, forOthers } = addressesOf(url);
      ownAddress = own;
      log.info(`Joining the cluster at ${store.hosts}, as ${advertised ?? forOthers}.`);
      node.start(advertised ?? forOthers);
      void repeat(() => tokens.sync(), { pauseMs: TIMING.pulseMs, signal: stopping.signal, onError });
      // With the store in reach, the server is ready by the time it says that it listens.
      if (await isAdminNow(adminToken).catch(() => true)) return;
      log.warn(`The cluster has a WARROOM_ADMIN_TOKEN, so the token in ${adminTokenPath(data)} is not accepted.`);
    },
    installCharter: (charter) => installAtStart(node, history, charter),
    sharePageSecret: (own) => sharePageSecret(store, own),
    forward(request, response) {
      const token = bearerToken(request.headers.authorization);
      if (token === undefined || !/^\/(graphql|mcp)(\?|$)/.test(request.url ?? '')) {
        return false;
      }
      const swarm = swarmOfToken(token);
      if (swarm !== undefined && node.serves(normalizeName(swarm))) return false;
      const passed = passedKey(request);
      if (passed !== undefined) return receive(passed, token, response);
      if (swarm !== undefined) return passForMember(normalizeName(swarm), request, response);
      return passForAdmin(token, request, response);
    },
    relay: socketRelay(router, admin, isAdminNow),
    async close() {
      stopping.abort();
      await node.close();
      await store.close();
      await history.close();
      await copy.close();
    },
  };
}

/** A store that is down fails several loops several times a second. Each message is logged once a minute. */
function withoutRepeats(log: Logger): (error: unknown, swarm?: string) => void {
  const logged = new LRUCache<string, true>({ max: 100, ttl: 60_000 });
  return (error, swarm) => {
    const { message } = error as Error;
    if (logged.has(`${swarm}\n${message}`)) return;
    logged.set(`${swarm}\n${message}`, true);
    log.error({ swarm, err: error instanceof StoreError ? undefined : error }, message);
  };
}
