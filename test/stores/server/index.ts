// A gRPC server that answers the real client as EventStoreDB does, with faults on demand. It keeps its data in memory.
import { promisify } from 'node:util';
import gossipService from '@eventstore/db-client/generated/gossip_grpc_pb.js';
import gossip from '@eventstore/db-client/generated/gossip_pb.js';
import featuresService from '@eventstore/db-client/generated/serverfeatures_grpc_pb.js';
import features from '@eventstore/db-client/generated/serverfeatures_pb.js';
import streamsService from '@eventstore/db-client/generated/streams_grpc_pb.js';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import { type AppendFault, append } from './append.ts';
import { type ReadFault, read } from './read.ts';
import { Streams } from './streams.ts';
import { failures } from './wire.ts';

export { appendFaults } from './append.ts';
export { failures } from './wire.ts';

const MIB = 1024 * 1024;
const DEFAULTS = { maxAppendBytes: MIB, maxEventBytes: 16 * MIB, cancelWaitMs: 10 };

/** Faults that wait for the next calls on a stream, one each. */
class FaultQueue<Fault> {
  readonly #byStream = new Map<string, Fault[]>();

  add(stream: string, ...faults: Fault[]) {
    this.#byStream.set(stream, [...(this.#byStream.get(stream) ?? []), ...faults]);
  }

  take(stream: string) {
    return this.#byStream.get(stream)?.shift();
  }

  get waiting() {
    return [...this.#byStream.values()].flat().length;
  }
}

export class TestServer {
  readonly options: typeof DEFAULTS;
  readonly streams: Streams;
  readonly appendFaults = new FaultQueue<AppendFault>();
  readonly readFaults = new FaultQueue<ReadFault>();
  /** How many calls came with the `requires-leader` header, and how many without. */
  readonly calls = { requiringLeader: 0, others: 0 };
  openReads = 0;
  /** Set to make this server a follower of another. */
  leader?: TestServer;
  /** Set to fail every append and read. */
  refusal?: object;
  /** Set before `start` to use TLS, and to want this `user:password`. */
  secure?: { key: Buffer; certificate: Buffer; login: string };
  port = 0;
  #batchAppends = 0;
  #server?: Server;

  /** Servers that share `streams` stand for the nodes of one database. */
  constructor({ streams = new Streams(), ...options }: Partial<typeof DEFAULTS> & { streams?: Streams } = {}) {
    this.options = { ...DEFAULTS, ...options };
    this.streams = streams;
  }

  get url() {
    return `esdb://127.0.0.1:${this.port}?tls=false`;
  }

  /** After `stop`, it starts again on the same port, with the same data. */
  async start() {
    const server = new Server({ 'grpc.max_receive_message_length': 16 * MIB - 10_000 });
    server.addService(streamsService.StreamsService, {
      append: (call, callback) => append(this, call, callback),
      read: (call) => read(this, call),
      batchAppend: (call) => {
        this.#batchAppends += 1;
        call.emit('error', failures.unimplemented('BatchAppend must not be used'));
      },
    });
    server.addService(featuresService.ServerFeaturesService, {
      getSupportedMethods: (_, callback) => callback(null, supportedMethods()),
    });
    server.addService(gossipService.GossipService, { read: (_, callback) => callback(null, this.#clusterInfo()) });
    const bind = promisify(server.bindAsync.bind(server));
    const credentials = this.secure
      ? ServerCredentials.createSsl(null, [{ private_key: this.secure.key, cert_chain: this.secure.certificate }])
      : ServerCredentials.createInsecure();
    this.port = await bind(`127.0.0.1:${this.port}`, credentials);
    this.#server = server;
    return this;
  }

  /** Drops every connection. It throws if anything called BatchAppend, which fails the test. */
  stop() {
    this.#server?.forceShutdown();
    this.#server = undefined;
    if (this.#batchAppends > 0) throw new Error('BatchAppend was called.');
  }

  /** The error that a call gets before it is looked at, if any. */
  admit(stream: string, call) {
    const requiresLeader = call.metadata.get('requires-leader')[0] === 'true';
    this.calls[requiresLeader ? 'requiringLeader' : 'others'] += 1;
    const [authorization] = call.metadata.get('authorization');
    if (this.secure && authorization !== `Basic ${btoa(this.secure.login)}`) return failures.accessDenied();
    if (this.leader && requiresLeader) return failures.notLeader(this.leader.port);
    if (this.streams.tombstoned.has(stream)) return failures.streamDeleted(stream);
    return this.refusal;
  }

  #clusterInfo() {
    const { LEADER, FOLLOWER } = gossip.MemberInfo.VNodeState;
    const members = (this.leader ? [this, this.leader] : [this]).map((node) =>
      new gossip.MemberInfo()
        .setIsAlive(true)
        .setState(node.leader ? FOLLOWER : LEADER)
        .setHttpEndPoint(new gossip.EndPoint().setAddress('127.0.0.1').setPort(node.port)),
    );
    return new gossip.ClusterInfo().setMembersList(members);
  }
}

function supportedMethods() {
  const methods = ['read', 'append', 'batchappend'].map((name) =>
    new features.SupportedMethod().setServiceName('event_store.client.streams.streams').setMethodName(name),
  );
  return new features.SupportedMethods().setMethodsList(methods).setEventStoreServerVersion('26.0.3');
}
