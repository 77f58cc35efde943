import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import type { Host } from '../engine/host.ts';
import type { Credential } from '../engine/swarm.ts';
import type { CharterFile } from './charter-file.ts';

export interface BackendOptions {
  data: string;
  /** An EventStoreDB connection string. Without one, the log is in SQLite, under `data`. */
  store?: string | undefined;
  /** The address at which other nodes reach this one. */
  advertise?: string | undefined;
  adminToken?: string | undefined;
  log: Logger;
}

/** The store, the index and the swarms on them: all that lies behind the transports. */
export interface Backend {
  host: Host;
  adminToken: string;
  isAdmin(token: string): boolean;
  ready(): boolean;
  whyNotReady?(): string | undefined;
  /** Called once the server listens, with its own address. */
  listening?(url: string): Promise<void>;
  installCharter?(charter: CharterFile): Promise<Credential[]>;
  /** With several nodes: offers this node's secret for signing pages, and gives the one that they all use. */
  sharePageSecret?(own: string): Promise<string>;
  /** With several nodes: passes a request on to the one that leads its swarm, and returns true if it did. */
  forward?(request: IncomingMessage, response: ServerResponse): false | Promise<boolean>;
  /** With several nodes: takes a graphql-ws connection to its swarm's leader, or calls `serve` if that is this node. */
  relay?(client: WebSocket, request: IncomingMessage, serve: () => void): void;
  close(): Promise<void>;
}
