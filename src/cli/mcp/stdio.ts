import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { firstParent, watchProcess } from '../../client/parent.ts';
import { SERVER_INFO, SERVER_OPTIONS } from '../../server/mcp/names.ts';
import { warn } from '../terminal.ts';
import { Bridge } from './bridge.ts';

/** A process that dies closes its pipes a moment before its children get a new parent. */
const ORPHANING_MS = 100;

/** Serves MCP to the process that started this one, until that hangs up or is gone. */
export function serveBridge(url: string | undefined): void {
  const bridge = new Bridge(url);
  const connection = serveStdio(() => {
    const server = new Server(SERVER_INFO, SERVER_OPTIONS);
    server.setRequestHandler('tools/list', async (_, { mcpReq }) => ({ tools: await bridge.listTools(mcpReq.signal) }));
    server.setRequestHandler('tools/call', ({ params }, { mcpReq }) =>
      bridge.callTool(params.name, params.arguments ?? {}, mcpReq.signal),
    );
    return server;
  });

  let leaving = false;
  async function leave(parentLost: boolean): Promise<void> {
    if (leaving) return;
    leaving = true;
    // First, so that a call that waits for mail is broken off, and marks none as read.
    await connection.close();
    await bridge
      .leave(parentLost)
      .catch((error) => warn(`The swarm was not told that this agent left: ${error.message}`));
    process.exit(0);
  }
  const hungUp = () => sleep(ORPHANING_MS).then(() => leave(process.ppid !== firstParent));
  process.stdin.once('end', hungUp);
  // Other commands exit at once on a broken pipe. Here it means that the client went while a reply was on its way.
  process.stdout.removeAllListeners('error').on('error', hungUp);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => leave(false));
  watchProcess(firstParent, () => leave(true));
}
