import type { IncomingMessage, ServerResponse } from 'node:http';
import { sendNodeResponse } from '@whatwg-node/server';
import { type ExecutionResult, GraphQLError, OperationTypeNode } from 'graphql';
import { type GraphQLParams, type Plugin, YogaServer } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';
import { schema } from '../../../schema/index.ts';
import type { MaybePromise } from '../../../schema/kernel/builder.ts';
import type { Caller } from '../../../schema/kernel/context.ts';
import { CallError } from '../../domain/errors.ts';
import type { Backend } from '../backend.ts';
import { readJson, sendError } from '../requests.ts';
import { authenticate, requestLimitOf } from '../sign-in/authenticate.ts';
import { prepare } from './documents.ts';
import type { Operations, Results } from './operations.ts';

interface ServerContext {
  caller: Caller;
  /** Read before Yoga, which takes far longer to read a body through its web streams. */
  body: unknown;
  signal(): AbortSignal;
  /** Kept, so that the operation runs once however often Yoga is asked about it. */
  results: MaybePromise<Results> | undefined;
  /** A result's JSON. It is quicker to make at once than after a commit, when the result has left the processor's caches. */
  ready: { result: ExecutionResult; text: string } | undefined;
}

function whenClosed(response: ServerResponse): AbortSignal {
  const controller = new AbortController();
  if (response.closed) controller.abort();
  else response.once('close', () => controller.abort());
  return controller.signal;
}

const NOT_BY_GET = new GraphQLError('Send a mutation by POST.', {
  extensions: { code: 'BAD_REQUEST', http: { status: 405, headers: { allow: 'POST' } } },
});

function run(
  operations: Operations,
  method: string,
  params: GraphQLParams,
  context: ServerContext,
): MaybePromise<Results> {
  const prepared = prepare(params.query ?? '', params.operationName);
  if (Array.isArray(prepared)) return { errors: prepared };
  if (method !== 'POST' && prepared.operation.operation === OperationTypeNode.MUTATION) return { errors: [NOT_BY_GET] };
  return operations.run(prepared, params.variables ?? {}, context.caller, context.signal, (result) => {
    context.ready = { result, text: JSON.stringify(result) };
  });
}

/** Has Yoga run the cached, compiled form of an operation in place of parsing and executing it anew. */
const preparedOperations = (operations: Operations): Plugin<object, ServerContext> => ({
  onRequestParse({ request, serverContext, setRequestParser }) {
    if (request.method === 'POST') setRequestParser(() => serverContext.body as GraphQLParams);
  },
  onParams({ setParamsHandler }) {
    setParamsHandler(({ request, params, context }) => {
      const server = context as unknown as ServerContext;
      server.results ??= run(operations, request.method, params, server);
      return server.results;
    });
  },
});

const GRAPHIQL = {
  title: 'Warroom',
  subscriptionsProtocol: 'SSE',
  defaultEditorToolsVisibility: 'headers',
  headers: JSON.stringify({ authorization: 'Bearer TOKEN' }),
  shouldPersistHeaders: false,
  defaultQuery: '# Put your token in the headers below.\n{ me { name role status } }\n',
} as const;

/** Serves /graphql: queries and mutations as JSON, subscriptions as server-sent events, and GraphiQL. */
export function graphqlRoute(backend: Backend, operations: Operations) {
  const yoga = new YogaServer<ServerContext, object>({
    schema,
    plugins: [preparedOperations(operations)],
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    multipart: false,
    maxRequestBodySize: false,
    parserAndValidationCache: false,
  });

  // Yoga's adapter is left out. For each request it sets up a body stream, an abort signal and a copy of the context.
  const { Request } = yoga.fetchAPI;

  // How Yoga sends a result without errors depends on `Accept` alone, and working that out takes a fifth of a call. So
  // its choice is remembered. Yoga still checks and runs each request, and sends all that is not such a result.
  const plainTypes = new LRUCache<string, string>({ max: 100 });
  const resultOf = async ({ method }: IncomingMessage, context: ServerContext) => {
    // The hooks that this runs read nothing else of a request.
    const request = { method } as Request;
    try {
      return (await yoga.getResultForParams(
        { request, params: context.body as GraphQLParams },
        context as never,
      )) as ExecutionResult;
    } catch (error) {
      context.results = Promise.reject(error);
      context.results.catch(() => {});
      return undefined;
    }
  };

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { method, headers } = request;
    if (method === 'GET' && headers.authorization === undefined && headers.accept?.includes('text/html')) {
      // This copy has all its scripts in it, so that a page that is given tokens loads nothing from another host.
      const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
      response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'x-frame-options': 'DENY' })
        .end(renderGraphiQL(GRAPHIQL));
      return;
    }
    const caller = authenticate(backend, headers.authorization, headers['warroom-incarnation']);
    let body: unknown;
    if (method === 'POST') {
      if (!/^application\/(graphql\+)?json\b/i.test(headers['content-type'] ?? '')) {
        return sendError(
          response,
          new CallError('BAD_USER_INPUT', 'Send JSON, with `Content-Type: application/json`.'),
          415,
        );
      }
      body = await readJson(request, requestLimitOf(caller));
      if (typeof body !== 'object' || body === null)
        throw new CallError('BAD_USER_INPUT', 'The request must be a JSON object with a `query`.');
    }
    // The token may have been replaced while a slow body arrived.
    if (caller !== 'admin') caller.swarm.checkToken(caller);
    const context: ServerContext = {
      caller,
      body,
      signal: () => whenClosed(response),
      results: undefined,
      ready: undefined,
    };
    const accept = headers.accept ?? '';
    const type = method === 'POST' && !Array.isArray(body) ? plainTypes.get(accept) : undefined;
    if (type) {
      const result = await resultOf(request, context);
      if (result && 'data' in result && !result.errors) {
        const text = context.ready?.result === result ? context.ready.text : JSON.stringify(result);
        response.writeHead(200, ['content-type', type, 'content-length', Buffer.byteLength(text)]).end(text);
        return;
      }
    }
    const asked = new Request(`http://warroom${request.url}`, { method, headers: headers as Record<string, string> });
    const answer = await yoga.handle(asked, context as never);
    const chosen = answer.headers.get('content-type');
    if (answer.status === 200 && chosen?.includes('json;')) plainTypes.set(accept, chosen);
    // A subscription that the caller's `Accept` has no room for is never read, and so would never end.
    if (answer.status === 406)
      await ((await context.results) as Partial<AsyncIterator<unknown>> | undefined)?.return?.();
    await sendNodeResponse(answer, response, request, true);
  };
}
