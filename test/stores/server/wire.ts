// The messages and errors of the real server, as they are on the wire.
import shared from '@eventstore/db-client/generated/shared_pb.js';
import messages from '@eventstore/db-client/generated/streams_pb.js';
import { Metadata, status } from '@grpc/grpc-js';
import type { Expected, ProposedEvent, StoredEvent } from './streams.ts';

const { AppendResp, ReadResp } = messages;
const TICKS_PER_MS = 10_000n;

function failure(code, details, trailers = {}) {
  const metadata = new Metadata();
  for (const [key, value] of Object.entries(trailers)) metadata.set(key, String(value));
  return { code, details, metadata };
}

export const failures = {
  unavailable: () => failure(status.UNAVAILABLE, 'Server is not ready'),
  writeTimeout: () => failure(status.ABORTED, 'Operation timed out'),
  leaderUnknown: () => failure(status.UNKNOWN, 'No leader is known'),
  accessDenied: () => failure(status.PERMISSION_DENIED, 'Access denied', { exception: 'access-denied' }),
  notLeader: (port) =>
    failure(status.NOT_FOUND, 'Another node leads', {
      exception: 'not-leader',
      'leader-endpoint-host': '127.0.0.1',
      'leader-endpoint-port': port,
    }),
  streamDeleted: (stream) =>
    failure(status.FAILED_PRECONDITION, 'Stream deleted', { exception: 'stream-deleted', 'stream-name': stream }),
  appendTooBig: (limit) =>
    failure(status.INVALID_ARGUMENT, 'Append too big', {
      exception: 'maximum-append-size-exceeded',
      'maximum-append-size': limit,
    }),
  eventTooBig: () =>
    failure(status.INVALID_ARGUMENT, 'Event too big', { exception: 'maximum-append-event-size-exceeded' }),
  metadataMissing: (key) =>
    failure(status.INVALID_ARGUMENT, 'Metadata missing', {
      exception: 'missing-required-metadata-property',
      'required-metadata-properties': key,
    }),
  invalid: (details) => failure(status.INVALID_ARGUMENT, details),
  unimplemented: (details) => failure(status.UNIMPLEMENTED, details),
};

export const streamNameOf = (options) => Buffer.from(options.getStreamIdentifier().getStreamName_asU8()).toString();
const identifier = (stream) => new shared.StreamIdentifier().setStreamName(new Uint8Array(Buffer.from(stream)));

export function expectedOf(options): Expected {
  if (options.hasRevision()) return Number(options.getRevision());
  if (options.hasNoStream()) return -1;
  return options.hasStreamExists() ? 'exists' : 'any';
}

export const proposedEventOf = (message): ProposedEvent => ({
  id: message.getId()?.getString(),
  type: message.getMetadataMap().get('type'),
  contentType: message.getMetadataMap().get('content-type'),
  data: message.getData_asU8(),
  metadata: message.getCustomMetadata_asU8(),
});

export function appendAccepted(revision, logPosition) {
  const position = new AppendResp.Position().setCommitPosition(`${logPosition}`).setPreparePosition(`${logPosition}`);
  const success = new AppendResp.Success().setPosition(position);
  if (revision === -1) success.setNoStream(new shared.Empty());
  else success.setCurrentRevision(`${revision}`);
  return new AppendResp().setSuccess(success);
}

export function appendConflict(expected: Expected, current) {
  const conflict = new AppendResp.WrongExpectedVersion();
  if (current === -1) conflict.setCurrentNoStream(new shared.Empty());
  else conflict.setCurrentRevision(`${current}`);
  if (expected === -1) conflict.setExpectedNoStream(new shared.Empty());
  else if (expected === 'exists') conflict.setExpectedStreamExists(new shared.Empty());
  else conflict.setExpectedRevision(`${expected}`);
  return new AppendResp().setWrongExpectedVersion(conflict);
}

export function readEvent(event: StoredEvent) {
  const recorded = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new shared.UUID().setString(event.id))
    .setStreamIdentifier(identifier(event.stream))
    .setStreamRevision(`${event.revision}`)
    .setCommitPosition(`${event.logPosition}`)
    .setPreparePosition(`${event.logPosition}`)
    .setData(event.data)
    .setCustomMetadata(event.metadata);
  recorded
    .getMetadataMap()
    .set('type', event.type)
    .set('content-type', event.contentType)
    .set('created', `${BigInt(event.createdMs) * TICKS_PER_MS}`);
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(recorded).setCommitPosition(`${event.logPosition}`));
}

export const streamNotFound = (stream) =>
  new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifier(stream)));
export const confirmation = (id) =>
  new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId(id));
export const caughtUp = () => new ReadResp().setCaughtUp(new ReadResp.CaughtUp());
