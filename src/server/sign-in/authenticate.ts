import type { Caller } from '../../../schema/kernel/context.ts';
import { CallError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import { hashToken, swarmOfToken } from '../../domain/token.ts';
import type { Backend } from '../backend.ts';

/** The token in an `Authorization` value. */
export const bearerToken = (authorization: unknown): string | undefined =>
  typeof authorization === 'string' ? /^\s*Bearer +(\S+)\s*$/i.exec(authorization)?.[1] : undefined;

function incarnationOf(value: unknown): number | null {
  if (value == null || value === '') return null;
  if (/^\d{1,9}$/.test(String(value))) return Number(value);
  throw new CallError('BAD_USER_INPUT', 'The incarnation must be the whole number that boot returned.');
}

export const requestLimitOf = (caller: Caller): number =>
  caller === 'admin' ? LIMITS.adminRequestBytes : LIMITS.requestBytes;

/** Says who is calling, from the token alone, or throws. No address is trusted, loopback included. */
export function authenticate(backend: Backend, authorization: unknown, incarnation: unknown): Caller {
  const token = bearerToken(authorization);
  if (token === undefined) throw new CallError('UNAUTHENTICATED', 'Send a token, as `Authorization: Bearer TOKEN`.');
  const [name, tokenHash] = [swarmOfToken(token), hashToken(token)];
  const swarm = name === undefined ? undefined : backend.host.swarm(name);
  const member = swarm?.holderOf(tokenHash);
  if (swarm && member) return { member, tokenHash, incarnation: incarnationOf(incarnation), swarm };
  if (backend.isAdmin(token)) return 'admin';
  throw new CallError(
    'UNAUTHENTICATED',
    'This token is unknown. It may have been replaced, or its member may have retired.',
  );
}
