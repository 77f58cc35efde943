import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** With this much waiting to be sent, a socket stops taking calls until the peer has read it. */
const HIGH_WATER_BYTES = 256 * 1024;

/** All that a peer may send before its token has been accepted. */
const GREETING_BYTES = 64 * 1024;

const greetingCounters = new WeakMap<WebSocket, () => void>();
const messageSizes = new WeakMap<WebSocket, number>();

/** Bounds what one WebSocket's peer can make the server hold. */
export function guardSocket(socket: WebSocket, stream: Duplex): void {
  let greetingBytes = 0;
  const countGreeting = (chunk: Buffer): void => {
    greetingBytes += chunk.length;
    if (greetingBytes > GREETING_BYTES) socket.terminate();
  };
  stream.prependListener('data', countGreeting);
  greetingCounters.set(socket, () => stream.off('data', countGreeting));

  socket.on('message', (data: Buffer) => {
    messageSizes.set(socket, data.length);
    if (socket.bufferedAmount < HIGH_WATER_BYTES || socket.isPaused) return;
    socket.pause();
    stream.once('drain', () => socket.resume());
  });
}

/** Lifts the limit on a peer that has not signed in. */
export const admitSocket = (socket: WebSocket): void => greetingCounters.get(socket)?.();

/** The size of the message that is being handled. */
export const lastMessageBytes = (socket: WebSocket): number => messageSizes.get(socket) ?? 0;
