import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';

/** With this much waiting to be sent, a socket stops taking calls, and its subscriptions stop, until the peer has read it. */
const HIGH_WATER_BYTES = 256 * 1024;

/** All that a peer may send before its token has been accepted. */
const GREETING_BYTES = 64 * 1024;

/**
 * A text frame from a server, with one character for each byte. ws would write its head and its text apart, and Node
 * writes one string in half the time that it takes for two pieces.
 */
function frameOf(text: string): string {
  const length = Buffer.byteLength(text);
  const bytes = length === text.length ? text : Buffer.from(text).toString('latin1');
  const [high, low] = [(length >>> 8) & 255, length & 255];
  if (length < 126) return String.fromCharCode(0x81, low) + bytes;
  if (length < 65_536) return String.fromCharCode(0x81, 126, high, low) + bytes;
  return String.fromCharCode(0x81, 127, 0, 0, 0, 0, length >>> 24, (length >>> 16) & 255, high, low) + bytes;
}

/** The sockets that have gathered something in this turn. */
const gathering: GatheringSocket[] = [];

function flushAll(): void {
  for (const socket of gathering.splice(0)) socket.flush();
}

/** A WebSocket that sends all the messages of one turn in one write, and stops reading from a peer that does not read. */
export class GatheringSocket extends WebSocket {
  /** The size of the message that is being handled. */
  lastMessageBytes = 0;
  private stream: Duplex | undefined;
  private gathered = '';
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
    if (this.gathered === '' && gathering.push(this) === 1) process.nextTick(flushAll);
    this.gathered += frameOf(data);
    if (stream.writableLength + this.gathered.length < HIGH_WATER_BYTES) {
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

  flush(written?: () => void): void {
    const { gathered } = this;
    this.gathered = '';
    if (gathered !== '') this.stream?.write(gathered, 'latin1', written);
  }

  private readonly countGreeting = (chunk: Buffer): void => {
    this.greetingBytes += chunk.length;
    if (this.greetingBytes > GREETING_BYTES) this.terminate();
  };
}
