import type { IncomingMessage, ServerResponse } from 'node:http';
import { GraphQLError, OperationTypeNode } from 'graphql';
import { createYoga, type GraphQLParams, type Plugin } from 'graphql-yoga';
import { schema } from '../../../schema/index.ts';
import type { MaybePromise } from '../../../schema/kernel/builder.ts';
import { CallError } from '../../domain/errors.ts';
import type { Backend } from '../backend.ts';
import { readJson, sendError } from '../requests.ts';
import { authenticate, requestLimitOf } from '../sign-in/authenticate.ts';
import { prepare } from './documents.ts';
import { answerDirectly } from './fast-path.ts';
import type { Operations, Results } from './operations.ts';

interface ServerContext {
  /** Runs the request's operation, once however often it is called. */
  run(params: GraphQLParams): MaybePromise<Results>;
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

/** Has Yoga run the cached, compiled form of an operation, as the other transports do. */
const preparedOperations: Plugin<object, ServerContext> = {
  onParams: ({ setParamsHandler }) =>
    setParamsHandler(({ params, context }) => (context as unknown as ServerContext).run(params)),
};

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
  const yoga = createYoga<ServerContext>({
    schema,
    plugins: [preparedOperations],
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    multipart: false,
    maxRequestBodySize: false,
    parserAndValidationCache: false,
  });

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
    const execute = ({ query = '', operationName, variables }: GraphQLParams): MaybePromise<Results> => {
      const prepared = prepare(query, operationName);
      if (Array.isArray(prepared)) return { errors: prepared };
      if (method !== 'POST' && prepared.operation.operation === OperationTypeNode.MUTATION)
        return { errors: [NOT_BY_GET] };
      return operations.run(prepared, variables ?? {}, caller, () => whenClosed(response));
    };
    let results: MaybePromise<Results> | undefined;
    const run: ServerContext['run'] = (params) => (results ??= execute(params));
    if (await answerDirectly(request, response, body, run)) return;
    // Yoga takes a body that has been read from `request.body`.
    await yoga(Object.assign(request, { body }), response, { run });
    // A subscription that the caller's `Accept` has no room for is never read, and so would never end.
    if (response.statusCode === 406) await ((await results) as Partial<AsyncIterator<unknown>> | undefined)?.return?.();
  };
}
