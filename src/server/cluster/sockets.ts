import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { type ExecutionArgs, type ExecutionResult, parse } from 'graphql';
import { useServer as serveProtocol } from 'graphql-ws/use/ws';
import { type RawData, WebSocket, WebSocketServer } from 'ws';
import { schema } from '../../../schema/index.ts';
import { normalizeName } from '../../domain/text.ts';
import { swarmOfToken } from '../../domain/token.ts';
import { admitSocket } from '../graphql/socket.ts';
import { bearerToken } from '../sign-in/authenticate.ts';
import type { AdminCalls } from './admin.ts';
import { NotDeliveredError, passedHeader, passedKey, type Route, type Router } from './router.ts';

/** Close codes after which a graphql-ws client connects again by itself. */
const SERVICE_RESTART = 1012;
const TRY_AGAIN_LATER = 1013;
/** Those that only report how a socket ended, and cannot be sent. */
const UNSENDABLE = [1005, 1006];
const INIT_TIMEOUT = 4408;
const INIT_WAIT_MS = 3000;
const PING_MS = 12_000;
const UNSENT_BYTES_MAX = 64 * 1024;

function authorizationIn(message: RawData): string | undefined {
  try {
    const { payload } = JSON.parse(String(message));
    return payload.authorization ?? payload.Authorization;
  } catch {
    return undefined;
  }
}

/** Sends each message on, and reads no faster than the other side takes them. */
function carry(from: WebSocket, to: WebSocket): void {
  const pace = (): void =>
    to.bufferedAmount > UNSENT_BYTES_MAX && to.readyState === to.OPEN ? from.pause() : from.resume();
  from.on('message', (message, binary) => {
    to.send(message, { binary }, pace);
    pace();
  });
  from.on('close', (code, reason) => close(to, UNSENDABLE.includes(code) ? SERVICE_RESTART : code, String(reason)));
}

function close(socket: WebSocket, code: number, reason: string): void {
  // A paused socket would not read the answer to its close. A reason may have at most 123 bytes.
  socket.resume();
  socket.close(code, Buffer.byteLength(reason) > 123 ? `${reason.replace(/[^ -~]/g, '?').slice(0, 120)}...` : reason);
}

/** The leader's pings end at this node, so it has to notice for itself a client that has vanished. */
function keepAlive(client: WebSocket): void {
  let answered = true;
  client.on('pong', () => {
    answered = true;
  });
  const timer = setInterval(() => {
    if (!answered && !client.isPaused) return client.terminate();
    answered = false;
    client.ping();
  }, PING_MS);
  client.once('close', () => clearInterval(timer));
}

async function connectToLeader(client: WebSocket, route: Route, address: string): Promise<void> {
  const leader = new WebSocket(`${address}/graphql`, client.protocol || [], { headers: passedHeader(route) });
  leader.on('error', () => {});
  try {
    await once(leader, 'open', { signal: route.until });
  } catch (error) {
    leader.terminate();
    throw new NotDeliveredError(address, (error as Error).message);
  }
  if (client.readyState !== WebSocket.OPEN) return leader.terminate();
  // The leader's first message is its acceptance of the token.
  leader.once('message', () => admitSocket(client));
  carry(client, leader);
  carry(leader, client);
  keepAlive(client);
}

/** Takes graphql-ws connections to the leader of their swarm, which only their first message names. */
export function socketRelay(router: Router, admin: AdminCalls, isAdmin: (token: string) => Promise<boolean>) {
  const adminSockets = new WebSocketServer({ noServer: true });
  const document = parse('{ __typename }');
  const run = ({ contextValue }: ExecutionArgs) => (contextValue as () => Promise<ExecutionResult>)();
  serveProtocol(
    {
      onSubscribe({ connectionParams: given }, _, params) {
        const authorization = String(given?.authorization ?? given?.Authorization);
        // The document is a placeholder: the nodes that run the operation parse it.
        return { schema, document, contextValue: () => admin.run(params, authorization) };
      },
      execute: run,
      onNext: (_, __, ___, ____, result) => result,
    },
    adminSockets,
  );

  async function attach(client: WebSocket, request: IncomingMessage, first: RawData, serve: () => void) {
    const token = bearerToken(authorizationIn(first));
    const swarm = token === undefined ? undefined : swarmOfToken(token);
    const follow = async (route: Route): Promise<void> => {
      if (route.address !== undefined) await connectToLeader(client, route, route.address);
      else if (client.readyState === WebSocket.OPEN) serve();
      // A socket stays with one leader. Closing it makes the client connect again, and find the next.
      const moved = (): void => close(client, SERVICE_RESTART, 'The swarm has moved to another node.');
      if (route.until.aborted || client.readyState !== WebSocket.OPEN) return moved();
      route.until.addEventListener('abort', moved);
      client.once('close', () => route.until.removeEventListener('abort', moved));
    };

    const passed = passedKey(request);
    if (passed !== undefined) {
      const route = await router.receive(passed);
      if (!route) throw new Error('This node does not lead the swarm.');
      return follow(route);
    }
    if (swarm !== undefined) return router.send(normalizeName(swarm), follow);
    if (token === undefined || !(await isAdmin(token))) return serve();
    admitSocket(client);
    if (client.readyState === WebSocket.OPEN) adminSockets.emit('connection', client, request);
  }

  return (client: WebSocket, request: IncomingMessage, serve: () => void): void => {
    const early: [message: RawData, binary: boolean][] = [];
    const timer = setTimeout(() => close(client, INIT_TIMEOUT, 'Connection initialisation timeout'), INIT_WAIT_MS);
    // ws closes the socket itself after an error, and the close is passed on.
    client.on('error', () => {});
    client.once('close', () => clearTimeout(timer));
    const hold = async (message: RawData, binary: boolean): Promise<void> => {
      if (early.push([message, binary]) > 1) return;
      clearTimeout(timer);
      client.pause();
      try {
        await attach(client, request, message, serve);
      } catch (error) {
        close(client, TRY_AGAIN_LATER, (error as Error).message);
      }
      client.off('message', hold).resume();
      for (const held of early) client.emit('message', ...held);
    };
    client.on('message', hold);
  };
}
