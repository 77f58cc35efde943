import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { TestServer } from './index.ts';
import { caughtUp, confirmation, failures, readEvent, streamNameOf, streamNotFound } from './wire.ts';

/** What a read or a subscription does once it has sent `after` events. */
export interface ReadFault {
  after: number;
  does: 'stall' | 'fail' | 'end';
}

const BACKWARDS = 1;

export async function read(server: TestServer, call) {
  const options = call.request.getOptions();
  if (!options.hasStream()) return call.emit('error', failures.unimplemented('The test server does not read $all'));
  const stream = streamNameOf(options.getStream());
  const refusal = server.admit(stream, call);
  if (refusal) return call.emit('error', refusal);

  const cancelled = new AbortController();
  call.on('cancelled', () => cancelled.abort());
  const fault = server.readFaults.take(stream);
  const responses = options.hasSubscription()
    ? subscription(server, stream, options.getStream(), cancelled.signal)
    : page(server, stream, options);

  server.openReads += 1;
  try {
    let sent = 0;
    for await (const response of responses) {
      if (response.hasEvent() && fault?.after === sent++) {
        if (fault.does === 'stall') await once(call, 'cancelled');
        if (fault.does === 'fail') return call.emit('error', failures.unavailable());
        break;
      }
      if (!call.write(response)) await once(call, 'drain', { signal: cancelled.signal });
    }
    call.end();
  } catch (error) {
    if (!cancelled.signal.aborted) throw error;
  } finally {
    server.openReads -= 1;
  }
}

function* page({ streams }: TestServer, stream: string, options) {
  const events = streams.all(stream);
  if (events.length === 0) return yield streamNotFound(stream);
  const from = options.getStream();
  const asked = from.hasStart() ? 0 : from.hasEnd() ? Number.POSITIVE_INFINITY : Number(from.getRevision());
  const first = streams.firstVisible(stream);
  const step = options.getReadDirection() === BACKWARDS ? -1 : 1;
  let revision = step === 1 ? Math.max(asked, first) : Math.min(asked, events.length - 1);
  for (let left = Number(options.getCount()); left > 0 && revision >= first && revision < events.length; left -= 1) {
    yield readEvent(events[revision]);
    revision += step;
  }
}

async function* subscription({ streams }: TestServer, stream: string, from, signal: AbortSignal) {
  const after = from.hasStart() ? -1 : from.hasEnd() ? streams.all(stream).length - 1 : Number(from.getRevision());
  let revision = Math.max(after + 1, streams.firstVisible(stream));
  yield confirmation(randomUUID());
  while (revision < streams.all(stream).length) yield readEvent(streams.all(stream)[revision++]);
  yield caughtUp();
  for (;;) {
    while (revision < streams.all(stream).length) yield readEvent(streams.all(stream)[revision++]);
    await once(streams, stream, { signal });
  }
}
