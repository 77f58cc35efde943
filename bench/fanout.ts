import type { WebSocket } from 'ws';
import { httpLine, openSocket, saturate } from './load.ts';
import { figure, median, spread, table, verdict } from './report.ts';
import { type Contender, interleave, ratios } from './rounds.ts';
import { inParallel, startBaseline, startWarroom } from './servers.ts';
import { MEMBERS, text } from './workload.ts';

/** One escalation at a time, from its raising until the last of 1,000 sockets has it. */

const SUBSCRIBERS = 1000;
const SUBSCRIPTION = 'subscription { escalations { position escalation { id severity found why } } }';
const RAISE = 'mutation($input: EscalationRaiseInput!) { escalationRaise(input: $input) { position } }';

async function audience(
  name: string,
  url: string,
  tokens: string[],
  route: object,
): Promise<Contender & { close(): void }> {
  let missing = 0;
  let allHaveIt = (): void => {};
  const sockets: WebSocket[] = [];
  await inParallel(Array.from({ length: SUBSCRIBERS }), async (_, index) => {
    const socket = await openSocket(url, tokens[index % tokens.length]);
    socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query: SUBSCRIPTION } }));
    // The pong shows that the server has read the subscription.
    socket.send('{"type":"ping"}');
    await new Promise((resolve) => socket.once('message', resolve));
    socket.on('message', () => --missing === 0 && allHaveIt());
    sockets.push(socket);
  });
  let raised = 0;
  return {
    name,
    async run(durationMs) {
      const line = await httpLine(url);
      const rate = await saturate([line], durationMs, async () => {
        missing = SUBSCRIBERS;
        const delivered = new Promise<void>((resolve) => {
          allHaveIt = resolve;
        });
        const input = { severity: 'ATTENTION', found: `${raised} ${text(284)}`, why: text(100), ...route };
        const reply = await line.ask(
          tokens[raised++ % tokens.length],
          JSON.stringify({ query: RAISE, variables: { input } }),
        );
        if (reply.includes('"errors"')) throw new Error(reply);
        await delivered;
        return 1;
      });
      line.close();
      return rate;
    },
    close() {
      for (const socket of sockets) socket.terminate();
    },
  };
}

export async function benchFanout(): Promise<void> {
  const [baseline, server] = await Promise.all([startBaseline('yoga'), startWarroom(MEMBERS)]);
  try {
    const theirs = await audience('stock Yoga pub/sub', baseline.url, ['none'], {});
    // Each of 200 agents holds five of the sockets, and may read these because they go to the war room.
    const ours = await audience('Warroom', server.url, server.tokens, { route: 'WAR_ROOM' });
    const [stock, governed] = (await interleave([theirs, ours])).values();
    const each = ratios(governed, stock);
    table(
      'One escalation to 1,000 subscribers',
      ['Warroom, a second', 'stock Yoga pub/sub, a second', 'ratio', 'target'],
      [
        [
          figure(median(governed.rates), 1),
          figure(median(stock.rates), 1),
          spread(each, 2),
          `2: ${verdict(median(each) >= 2)}`,
        ],
      ],
    );
    theirs.close();
    ours.close();
  } finally {
    await Promise.all([baseline.stop(), server.stop('SIGKILL')]);
  }
}
