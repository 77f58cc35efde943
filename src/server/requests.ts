import type { IncomingMessage, ServerResponse } from 'node:http';
import getRawBody from 'raw-body';
import { CallError } from '../domain/errors.ts';
import { LIMITS } from '../domain/limits.ts';
import { isDeeperThan } from '../rules/kernel/inputs.ts';
import { HTTP_STATUS, requestTooLarge } from './errors.ts';

/** What every HTTP route does alike: turning away other origins, reading a bounded body, and failing clearly. */

/** A page from another origin gets nothing, even if it has a token. */
export function checkOrigin({ headers: { origin, host, 'x-forwarded-host': forwarded } }: IncomingMessage): void {
  if (origin === undefined) return;
  const from = URL.canParse(origin) ? new URL(origin).host : undefined;
  if (from === undefined || (from !== host && from !== forwarded))
    throw new CallError('FORBIDDEN', 'Requests from other origins are not served.');
}

/** The rules refuse far less than this, by name. Libraries that recurse could overflow the stack before they are asked. */
const STACK_SAFE_DEPTH = 500;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  try {
    return await getRawBody(request, { limit, length: request.headers['content-length'] ?? null });
  } catch (error) {
    if ((error as getRawBody.RawBodyError).status !== 413)
      throw new CallError('BAD_USER_INPUT', 'The request ended early.');
    throw requestTooLarge(limit);
  }
}

export async function readJson(request: IncomingMessage, limit: number): Promise<unknown> {
  const bytes = await readBody(request, limit);
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new CallError('BAD_USER_INPUT', `The request is not JSON in UTF-8: ${(error as Error).message}`);
  }
  if (bytes.length > 2 * STACK_SAFE_DEPTH && isDeeperThan(body, STACK_SAFE_DEPTH))
    throw new CallError('LIMIT_EXCEEDED', `The request is nested past the limit of a depth of ${LIMITS.depth}.`);
  return body;
}

export function sendError(response: ServerResponse, { code, message }: CallError, status = HTTP_STATUS[code]): void {
  const retryable = code === 'UNAVAILABLE';
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    ...(retryable && { 'retry-after': '1' }),
    ...(code === 'UNAUTHENTICATED' && { 'www-authenticate': 'Bearer' }),
  });
  response.end(JSON.stringify({ errors: [{ message, extensions: { code, ...(retryable && { retryable }) } }] }));
  // What is left of the body is thrown away, so that a client that is still sending gets to read the answer.
  response.req.resume();
}
