import {
  AccessDeniedError,
  DeadlineExceededError,
  MaxAppendSizeExceededError,
  StreamDeletedError,
  UnknownError,
  WrongExpectedVersionError,
} from '@eventstore/db-client';
import { StoreError } from '../store.ts';

const GRPC_INVALID_ARGUMENT = 3;

/** Why the database turned a call down for good, or nothing if another attempt may succeed. */
function rejection(error: unknown): string | undefined {
  if (error instanceof AccessDeniedError) return 'denied access; check the user and password in the connection string';
  if (error instanceof StreamDeletedError) return `has deleted the stream ${error.streamName} for good`;
  if (error instanceof MaxAppendSizeExceededError) {
    return `takes at most ${error.maxAppendSize} bytes in an append, and this event is larger; raise its MaxAppendSize`;
  }
  if (error instanceof UnknownError && error.code === GRPC_INVALID_ARGUMENT) return `refused a call: ${error.message}`;
  return undefined;
}

export const mayPass = (error: unknown): boolean => !(error instanceof WrongExpectedVersionError || rejection(error));

export function explain(error: unknown, hosts: string): StoreError {
  const { message } = error as Error;
  // TLS is on unless the connection string turns it off, and a development database has none.
  const hint = /SSL|TLS/.test(message) ? ' For a database without TLS, add ?tls=false to the connection string.' : '';
  // gRPC adds times and other details that differ with each attempt, and would make one outage read as many.
  const [, cause = message] = /Last error: (?:Error: )?(.*?)(?: \(\d{4}-|\. Resolution note|$)/s.exec(message) ?? [];
  const detail = error instanceof DeadlineExceededError ? 'no answer in time' : cause.trim();
  return new StoreError(`EventStoreDB at ${hosts} ${rejection(error) ?? `is unreachable (${detail})`}.${hint}`);
}
