import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { TestServer } from './index.ts';
import type { ProposedEvent } from './streams.ts';
import { appendAccepted, appendConflict, expectedOf, failures, proposedEventOf, streamNameOf } from './wire.ts';

/** What an append does in place of the usual. `commit` stores it, or its first `count` events, and gives the reply. */
export type AppendFault = (append: {
  commit(count?: number): unknown;
  reply(response: unknown): void;
  fail(failure: unknown): void;
}) => void;

export const appendFaults = {
  loseReply: (): AppendFault => (append) => {
    append.commit();
    append.fail(failures.unavailable());
  },
  failBeforeCommit:
    (failure = failures.unavailable()): AppendFault =>
    (append) =>
      append.fail(failure),
  commitLate:
    (when: Promise<unknown>): AppendFault =>
    (append) => {
      append.fail(failures.writeTimeout());
      when.then(() => append.commit());
    },
  commitPrefix:
    (count: number): AppendFault =>
    (append) => {
      append.commit(count);
      append.fail(failures.unavailable());
    },
  neverReply:
    ({ commit = false } = {}): AppendFault =>
    (append) => {
      if (commit) append.commit();
    },
  /** Runs `rival` after a failed attempt that stored `count` events, and before its retry. */
  rivalBeforeRetry:
    (rival: () => void, count = 0): AppendFault =>
    (append) => {
      append.commit(count);
      rival();
      append.fail(failures.unavailable());
    },
};

const sizeOf = (event: ProposedEvent) => event.data.length + event.metadata.length + 2 * event.type.length;
const eventId = z.guid().refine((id) => /[^0-]/.test(id));

function faultOf(server: TestServer, events: ProposedEvent[]) {
  const { maxAppendBytes, maxEventBytes } = server.options;
  if (events.some((event) => event.type === undefined)) return failures.metadataMissing('type');
  if (events.some((event) => event.contentType === undefined)) return failures.metadataMissing('content-type');
  if (events.some((event) => !event.type || !eventId.safeParse(event.id).success)) return failures.invalid('Bad event');
  if (events.some((event) => sizeOf(event) > maxEventBytes)) return failures.eventTooBig();
  if (events.reduce((sum, event) => sum + sizeOf(event), 0) > maxAppendBytes) {
    return failures.appendTooBig(maxAppendBytes);
  }
}

export function append(server: TestServer, call, callback) {
  const requests = [];
  call.on('data', (request) => requests.push(request));
  call.on('end', async () => {
    // grpc-js reports the end of a cancelled upload before it reports the cancellation.
    if (server.options.cancelWaitMs > 0) await sleep(server.options.cancelWaitMs);
    if (call.cancelled) return;

    const [first, ...rest] = requests;
    if (!first?.hasOptions() || rest.some((request) => !request.hasProposedMessage())) {
      return callback(failures.invalid('An append is one options message, then its events'));
    }
    const stream = streamNameOf(first.getOptions());
    const expected = expectedOf(first.getOptions());
    const events = rest.map((request) => proposedEventOf(request.getProposedMessage()));
    const refusal = server.admit(stream, call) ?? faultOf(server, events);
    if (refusal) return callback(refusal);

    const commit = (count = events.length) => {
      const { accepted, revision } = server.streams.commit(stream, expected, events.slice(0, count));
      if (!accepted) return appendConflict(expected, revision);
      return appendAccepted(revision, server.streams.all(stream)[revision]?.logPosition ?? 0);
    };
    const fault = server.appendFaults.take(stream);
    if (fault) fault({ commit, reply: (response) => callback(null, response), fail: callback });
    else callback(null, commit());
  });
}
