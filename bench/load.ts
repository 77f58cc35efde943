import assert from 'node:assert';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Load generators. They share two cores with the server, so they do as little as they can. */

/** One connection, with one request at a time. */
export interface Line {
  ask(token: string, body: string): Promise<string>;
  close(): void;
}

export async function httpLine(url: string, path = '/graphql', headers = ''): Promise<Line> {
  const { hostname, port, host } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
  await once(socket, 'connect');
  let received = '';
  let waiter = { resolve(_: string) {}, reject(_: Error) {} };
  socket.on('error', (error) => waiter.reject(error));
  socket.on('data', (chunk: string) => {
    received += chunk;
    const bodyAt = received.indexOf('\r\n\r\n') + 4;
    if (bodyAt < 4) return;
    const length = /content-length: (\d+)/i.exec(received.slice(0, bodyAt))?.[1];
    if (length === undefined ? !received.endsWith('0\r\n\r\n') : received.length < bodyAt + Number(length)) return;
    const body = received.slice(bodyAt);
    received = '';
    waiter.resolve(body);
  });
  return {
    ask: (token, body) =>
      new Promise((resolve, reject) => {
        waiter = { resolve, reject };
        // Bodies are ASCII, so characters are bytes.
        const head = `POST ${path} HTTP/1.1\r\nhost: ${host}\r\nauthorization: Bearer ${token}\r\ncontent-type: application/json\r\naccept: application/json\r\n${headers}`;
        socket.write(`${head}content-length: ${body.length}\r\n\r\n${body}`, 'latin1');
      }),
    close: () => socket.destroy(),
  };
}

/** Keeps each line busy for a time, and gives how much was done each second. `step` returns how much it did. */
export async function saturate(
  lines: Line[],
  durationMs: number,
  step: (line: Line, index: number) => Promise<number>,
): Promise<number> {
  const start = performance.now();
  let done = 0;
  await Promise.all(
    lines.map(async (line, index) => {
      while (performance.now() - start < durationMs) {
        const count = await step(line, index);
        done += count;
      }
    }),
  );
  return (done * 1000) / (performance.now() - start);
}

export const times = <Value>(count: number, make: (index: number) => Promise<Value>): Promise<Value[]> =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

export async function accepted(line: Line, token: string, body: string): Promise<string> {
  const reply = await line.ask(token, body);
  assert.match(reply, /"position":\d/);
  return reply;
}

/** Starts a step at a steady rate, spread over the lines, for a time. The step is told when it was due. */
export async function paced(
  lines: Line[],
  perSecond: number,
  durationMs: number,
  step: (line: Line, count: number, dueAt: number) => Promise<unknown>,
): Promise<number> {
  const start = performance.now();
  let count = 0;
  await Promise.all(
    lines.map(async (line) => {
      for (let mine = count++; (mine * 1000) / perSecond < durationMs; mine = count++) {
        const dueAt = start + (mine * 1000) / perSecond;
        const early = dueAt - performance.now();
        if (early > 0) await sleep(early);
        await step(line, mine, Math.min(dueAt, performance.now()));
      }
    }),
  );
  return count - lines.length;
}
