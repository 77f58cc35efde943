import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Logger } from 'pino';
import type { RunningServer } from '../../server/serve.ts';
import { portNumber } from '../arguments.ts';
import { dataOption, examples } from '../options.ts';

interface Flags {
  port: number;
  host: string;
  data: string;
  store?: string;
  advertise?: string;
  charter?: string;
  publicUrl?: string;
  logLevel: string;
}

/** An empty variable, as a compose file leaves one, is the same as none. */
function publicUrl(text: string): string {
  const typed = text.trim();
  if (typed === '') return '';
  const url = /^https?:\/\/[^?#@]+$/i.test(typed) && URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url) throw new InvalidArgumentError('Write it like https://warroom.example.com.');
  return url.href.replace(/\/+$/, '');
}

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'];

function logLevel(text: string): string {
  const level = text.trim().toLowerCase() || 'info';
  if (LOG_LEVELS.includes(level)) return level;
  throw new InvalidArgumentError(`Give one of ${LOG_LEVELS.join(', ')}.`);
}

const SHUTDOWN_MS_MAX = 20_000;

/** Giving up loses nothing that was acknowledged: the next start only has more of the log to read. */
function closeOnSignals(server: Pick<RunningServer, 'close'>, log: Logger): void {
  let stopping = false;
  const giveUp = (why: string, error?: unknown): never => {
    log.error({ err: error }, `Stopped without finishing: ${why}.`);
    process.exit(1);
  };
  const stop = (signal: string): void => {
    // Ctrl-C under npm arrives twice at once, so a second signal cannot be taken for impatience.
    if (stopping) return;
    stopping = true;
    log.info({ signal }, 'Stopping.');
    setTimeout(() => giveUp(`it took more than ${SHUTDOWN_MS_MAX / 1000}s`), SHUTDOWN_MS_MAX);
    server.close().then(
      () => {
        log.info('Stopped.');
        process.exit(0);
      },
      (error) => giveUp('it failed', error),
    );
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
}

async function serve(flags: Flags): Promise<void> {
  // V8 takes the objects that wait for a commit for long-lived, and then allocates their like in the old generation,
  // where they keep whole requests alive.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const [{ startServer }, { adminTokenPath }, { createLog }] = await Promise.all([
    import('../../server/serve.ts'),
    import('../../server/sign-in/admin-token.ts'),
    import('../../server/log.ts'),
  ]);
  const { WARROOM_ADMIN_TOKEN: adminToken, WARROOM_METRICS_TOKEN, WARROOM_PAGE_SECRET } = process.env;
  const log = createLog(flags.logLevel);
  const server = await startServer({
    ...flags,
    log,
    publicUrl: flags.publicUrl || undefined,
    adminToken,
    metricsToken: WARROOM_METRICS_TOKEN,
    pageSecret: WARROOM_PAGE_SECRET,
  });
  closeOnSignals(server, log);

  if (server.credentials.length > 0)
    console.log('New members and their tokens. Keep them now: they are not shown again.');
  for (const { member, token } of server.credentials) console.log(`  ${member}\t${token}`);
  console.log(`The admin token is in ${adminToken ? 'WARROOM_ADMIN_TOKEN' : adminTokenPath(flags.data)}.`);
  console.log(`Warroom is listening on ${server.url}`);
}

export function register(program: Command): void {
  program
    .command('serve')
    .description('run the server')
    .addOption(new Option('--port <number>', 'the port to listen on').default(4000).argParser(portNumber))
    .addOption(new Option('--host <address>', 'the address to listen on').default('127.0.0.1'))
    .addOption(dataOption('where this server keeps its files'))
    .addOption(
      new Option('--store <esdb://…>', 'keep the log in EventStoreDB, in place of SQLite').env('WARROOM_STORE'),
    )
    .addOption(
      new Option('--advertise <url>', 'with --store: where other nodes reach this one').env('WARROOM_ADVERTISE'),
    )
    .addOption(
      new Option('--public-url <url>', 'where people reach this server, for the links in pages')
        .env('WARROOM_PUBLIC_URL')
        .argParser(publicUrl),
    )
    .addOption(
      new Option('--log-level <level>', LOG_LEVELS.join(', '))
        .default('info')
        .env('WARROOM_LOG_LEVEL')
        .argParser(logLevel),
    )
    .option('--charter <file>', "make this charter's swarm, or bring it up to date")
    .addHelpText('after', examples('warroom serve --charter charter.yaml'))
    .action(serve);
}
