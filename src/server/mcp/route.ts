import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  type AuthInfo,
  createMcpHandler,
  localhostAllowedOrigins,
  Server,
  validateOriginHeader,
} from '@modelcontextprotocol/server';
import { CallError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import type { Backend } from '../backend.ts';
import type { Operations } from '../graphql/operations.ts';
import { readJson } from '../requests.ts';
import { authenticate, requestLimitOf } from '../sign-in/authenticate.ts';
import { type MemberCaller, ToolCall } from './calls.ts';
import { SERVER_INFO, SERVER_OPTIONS } from './names.ts';
import { toolsFor } from './tools.ts';

/** Serves /mcp. It keeps no session, so any node can answer any request, and a restart costs a client nothing. */
export function mcpRoute(backend: Backend, operations: Operations, publicUrl: string | undefined) {
  const origins = [...localhostAllowedOrigins(), ...(publicUrl ? [new URL(publicUrl).hostname] : [])];
  /**
   * A client of the 2025 revisions cancels a call in a request of its own, and leaves the first one open. Were that to
   * go on waiting, it would mark mail as read that nobody gets.
   */
  const running = new Set<{ tokenHash: string; id: unknown; cancel: AbortController }>();

  function serverFor(caller: MemberCaller): Server {
    const { swarm, member, tokenHash } = caller;
    const server = new Server(SERVER_INFO, SERVER_OPTIONS);
    server.setRequestHandler('tools/list', async () => {
      const tools = toolsFor(swarm.state, member);
      await swarm.saved();
      return { tools };
    });
    server.setRequestHandler('tools/call', async ({ params }, { mcpReq: { id, signal } }) => {
      const call = { tokenHash, id, cancel: new AbortController() };
      signal.addEventListener('abort', () => call.cancel.abort());
      if (signal.aborted) call.cancel.abort();
      running.add(call);
      try {
        return await new ToolCall(operations, caller, call.cancel.signal).run(params.name, params.arguments ?? {});
      } finally {
        running.delete(call);
      }
    });
    server.setNotificationHandler('notifications/cancelled', ({ params }) => {
      for (const call of running) if (call.tokenHash === tokenHash && call.id === params.requestId) call.cancel.abort();
    });
    return server;
  }

  const handle = toNodeHandler(createMcpHandler(({ authInfo }) => serverFor(authInfo?.extra?.caller as MemberCaller)));

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { method, headers } = request;
    // MCP asks for more than that the origin is the host, which a page on a rebound name can bring about.
    if (!validateOriginHeader(headers.origin, origins).ok)
      throw new CallError('FORBIDDEN', 'Requests from other origins are not served.');
    const identify = (): MemberCaller => {
      const caller = authenticate(backend, headers.authorization, headers['warroom-incarnation']);
      if (caller === 'admin') throw new CallError('FORBIDDEN', "MCP needs a member's token. The admin is no member.");
      return caller;
    };
    const limit = requestLimitOf(identify());
    const body = method === 'POST' ? await readJson(request, limit) : undefined;
    if (Array.isArray(body) && body.length > LIMITS.itemsPerCall)
      throw new CallError('LIMIT_EXCEEDED', `The limit is ${LIMITS.itemsPerCall} messages in a batch.`);
    // Again, because the token may have been replaced while a slow body arrived.
    const caller = identify();
    const auth: AuthInfo = { token: caller.tokenHash, clientId: caller.member.id, scopes: [], extra: { caller } };
    await handle(Object.assign(request, { auth }) as Parameters<typeof handle>[0], response, body);
  };
}
