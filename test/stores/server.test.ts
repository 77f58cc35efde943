// Holds the test server to what is known of the real one. With WARROOM_TEST_ESDB set, a real server is held to the same,
// which shows whether the two agree.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { jsonEvent, StreamNotFoundError } from '@eventstore/db-client';
import shared from '@eventstore/db-client/generated/shared_pb.js';
import service from '@eventstore/db-client/generated/streams_grpc_pb.js';
import messages from '@eventstore/db-client/generated/streams_pb.js';
import { credentials as channelCredentials } from '@grpc/grpc-js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../src/stores/eventstore/connection-string.ts';
import { TestServer } from './server/index.ts';
import { realServerUrl, testServer } from './support.ts';

const events = (count) => Array.from({ length: count }, (_, n) => jsonEvent({ type: 'Counted', data: { n } }));

function streamAt(url) {
  const { client, credentials, namespace } = connect(url);
  onTestFinished(() => client.dispose());
  const name = `${namespace}-schwärm`;
  return {
    name,
    append: (batch, expectedRevision) => client.appendToStream(name, batch, { expectedRevision, credentials }),
    keep: (maxCount) => client.setStreamMetadata(name, { maxCount }, { credentials }),
    subscribe: (fromRevision) => client.subscribeToStream(name, { fromRevision }),
    revisions: async (options = {}) =>
      (await client.readStream(name, options).toArray()).map(({ event }) => Number(event.revision)),
  };
}

const servers = {
  'the test server': async () => (await testServer()).url,
  ...(realServerUrl() && { 'a real server': async () => realServerUrl() }),
};

describe.each(Object.entries(servers))('%s', (_, url) => {
  test('checks the expected revision, and knows a repeat by its ids', async () => {
    const stream = streamAt(await url());
    const batch = events(3);
    await expect(stream.append(batch, 0n)).rejects.toMatchObject({ actualVersion: 'no_stream' });
    expect(await stream.append(batch, 'no_stream')).toMatchObject({ nextExpectedRevision: 2n });
    expect(await stream.append(batch.slice(0, 2), 'no_stream')).toMatchObject({ nextExpectedRevision: 1n });
    await expect(stream.append([batch[1], ...events(1)], 0n)).rejects.toMatchObject({ actualVersion: 2n });
    await expect(stream.append([...batch, ...events(1)], 'no_stream')).rejects.toMatchObject({ actualVersion: 2n });
    await expect(stream.append(events(1), 5n)).rejects.toMatchObject({ expectedVersion: 5n, actualVersion: 2n });
    expect(await stream.append([batch[0]], 2n)).toMatchObject({ nextExpectedRevision: 3n });
    expect(await stream.revisions()).toEqual([0, 1, 2, 3]);
  });

  test('reads inclusively, both ways', async () => {
    const stream = streamAt(await url());
    await expect(stream.revisions()).rejects.toThrow(StreamNotFoundError);
    await stream.append(events(4), 'no_stream');
    expect(await stream.revisions({ fromRevision: 1n, maxCount: 2 })).toEqual([1, 2]);
    expect(await stream.revisions({ fromRevision: 1n, direction: 'backwards' })).toEqual([1, 0]);
    expect(await stream.revisions({ fromRevision: 'end', direction: 'backwards', maxCount: 1 })).toEqual([3]);
    expect(await stream.revisions({ fromRevision: 4n })).toEqual([]);
  });

  test('hides what is past $maxCount, without renumbering', async () => {
    const stream = streamAt(await url());
    await stream.keep(2);
    await stream.append(events(5), 'no_stream');
    expect(await stream.revisions()).toEqual([3, 4]);
  });

  test('subscribes exclusively: history, then live events', async () => {
    const stream = streamAt(await url());
    const early = stream.subscribe('start');
    await once(early, 'confirmation');
    await stream.append(events(3), 'no_stream');
    const late = stream.subscribe(0n);
    await once(late, 'caughtUp');
    await stream.append(events(1), 2n);
    const take = async (subscription, count) =>
      (await subscription.take(count).toArray()).map(({ event }) => Number(event.revision));
    expect(await take(early, 4)).toEqual([0, 1, 2, 3]);
    expect(await take(late, 3)).toEqual([1, 2, 3]);
  });
});

describe('the test server', () => {
  test('fails a test that calls BatchAppend, which the client does unless told otherwise', async () => {
    const server = await new TestServer().start();
    await expect(connect(server.url).client.appendToStream('any', events(1))).rejects.toThrow('BatchAppend');
    expect(() => server.stop()).toThrow('BatchAppend was called.');
  });

  test('ends a subscription on demand, and releases a cancelled one', async () => {
    const server = await testServer();
    const stream = streamAt(server.url);
    await stream.append(events(3), 'no_stream');
    server.readFaults.add(stream.name, { after: 2, does: 'end' });
    expect(await stream.subscribe('start').toArray()).toHaveLength(2);
    const subscription = stream.subscribe('end');
    await once(subscription, 'caughtUp');
    expect(server.openReads).toBe(1);
    await subscription.unsubscribe();
    await vi.waitFor(() => expect(server.openReads).toBe(0), 10_000);
  });

  /** Starts an upload of one event by hand, and leaves it open. */
  function upload(server, metadata) {
    const { AppendReq } = messages;
    const client = new service.StreamsClient(`127.0.0.1:${server.port}`, channelCredentials.createInsecure());
    onTestFinished(() => client.close());
    let call: ReturnType<typeof client.append>;
    const error = new Promise((resolve) => {
      call = client.append(resolve);
    });
    const stream = new shared.StreamIdentifier().setStreamName(new Uint8Array(Buffer.from('raw')));
    const event = new AppendReq.ProposedMessage().setId(new shared.UUID().setString(randomUUID()));
    for (const [key, value] of Object.entries(metadata)) event.getMetadataMap().set(key, value);
    call.write(new AppendReq().setOptions(new AppendReq.Options().setStreamIdentifier(stream)));
    const written = new Promise((resolve) => call.write(new AppendReq().setProposedMessage(event), resolve));
    return { call, written, error };
  }

  test('does not commit a cancelled upload', async () => {
    const server = await testServer({ cancelWaitMs: 100 });
    const { call, written, error } = upload(server, { type: 'Counted', 'content-type': 'application/json' });
    await written;
    await sleep(50);
    call.cancel();
    await error;
    await sleep(200);
    expect(server.streams.all('raw')).toEqual([]);
  });

  test('wants a content type', async () => {
    const { call, error } = upload(await testServer(), { type: 'Counted' });
    call.end();
    expect((await error).metadata.get('required-metadata-properties')).toEqual(['content-type']);
  });
});
