import type { Duplex } from 'node:stream';
import * as ws from 'ws';

/** With this much waiting to be sent, a socket stops taking calls, and its subscriptions stop, until the peer has read it. */
const HIGH_WATER_BYTES = 256 * 1024;

/** All that a peer may send before its token has been accepted. */
const GREETING_BYTES = 64 * 1024;

/** ws exports this, and its types leave it out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };
const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };

/** A WebSocket that sends all the messages of one turn in one write, and stops reading from a peer that does not read. */
export class GatheringSocket extends ws.WebSocket {
  /** The size of the message that is being handled. */
  lastMessageBytes = 0;
  private stream: Duplex | undefined;
  private gathered: Buffer[] = [];
  private gatheredBytes = 0;
  private greetingBytes = 0;

  attach(stream: Duplex): void {
    this.stream = stream;
    stream.prependListener('data', this.countGreeting);
    this.on('message', (data: Buffer) => {
      this.lastMessageBytes = data.length;
    });
  }

  override send(data: string, ...rest: unknown[]): void {
    const [sent] = rest;
    const { stream } = this;
    if (this.greetingBytes > 0 && data.includes('connection_ack')) {
      this.greetingBytes = 0;
      stream?.off('data', this.countGreeting);
    }
    // graphql-ws sends text with a callback, and waits for it. Any other sender gets the usual behaviour.
    if (!stream || typeof sent !== 'function') {
      Reflect.apply(super.send, this, [data, ...rest]);
      return;
    }
    if (this.gathered.length === 0) process.nextTick(this.flush);
    for (const part of Sender.frame(Buffer.from(data), TEXT_FRAME)) {
      this.gathered.push(part);
      this.gatheredBytes += part.length;
    }
    if (stream.writableLength + this.gatheredBytes < HIGH_WATER_BYTES) {
      sent();
      return;
    }
    this.pause();
    this.flush(() => {
      if (stream.writableLength < HIGH_WATER_BYTES) this.resume();
      sent();
    });
  }

  override close(code?: number, reason?: string | Buffer): void {
    this.flush();
    super.close(code, reason);
  }

  private readonly countGreeting = (chunk: Buffer): void => {
    this.greetingBytes += chunk.length;
    if (this.greetingBytes > GREETING_BYTES) this.terminate();
  };

  /** Node writes one buffer far more cheaply than several. */
  private readonly flush = (written?: () => void): void => {
    if (this.gathered.length === 0) return;
    const frames = Buffer.concat(this.gathered, this.gatheredBytes);
    this.gathered = [];
    this.gatheredBytes = 0;
    this.stream?.write(frames, written);
  };
}
