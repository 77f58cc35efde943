import type { IncomingMessage, ServerResponse } from 'node:http';
import type { GraphQLParams } from 'graphql-yoga';
import { z } from 'zod';
import type { Results } from './operations.ts';

/**
 * Answers the commonest request without Yoga: a well-formed POST whose result has no errors. Yoga's Fetch API adapter
 * costs more than a whole handoff does. Every other request, and every other result, is Yoga's.
 */

/** The type that Yoga answers with, for each `Accept` that clients commonly send. */
export const RESULT_TYPES = new Map([
  ['application/json', 'application/json; charset=utf-8'],
  ['application/graphql-response+json', 'application/graphql-response+json; charset=utf-8'],
  ['*/*', 'application/json; charset=utf-8'],
]);

const plainParams = z.compile(
  z.strictObject({
    query: z.string().min(1),
    operationName: z.string().nullish(),
    variables: z.record(z.string(), z.unknown()).nullish(),
  }),
);

/** True if it has answered. If not, it may have called `run`, whose result Yoga must then be given. */
export async function answerDirectly(
  { headers: { accept = '*/*' } }: IncomingMessage,
  response: ServerResponse,
  body: unknown,
  run: (params: GraphQLParams) => Results | Promise<Results>,
): Promise<boolean> {
  const type = RESULT_TYPES.get(accept);
  if (!type || !plainParams.safeParse(body).success) return false;
  const result = await run(body as GraphQLParams);
  if (!('data' in result) || result.errors) return false;
  const text = JSON.stringify(result);
  response.writeHead(200, { 'content-type': type, 'content-length': Buffer.byteLength(text) }).end(text);
  return true;
}
