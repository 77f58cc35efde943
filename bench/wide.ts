import assert from 'node:assert';
import { serve } from '../test/support/server.ts';
import { figure, median, progress } from './report.ts';
import { indexLag, settle } from './servers.ts';
import { INTERFACES, type Interface, type Port } from './wide/interfaces.ts';
import { type Call, found, work } from './wide/mutations.ts';
import { feeds, REQUIRED, type Read } from './wide/reads.ts';
import { ADMIN, CONDITIONS, OPERATOR, type Stage, setStage } from './wide/stage.ts';
import { Timings } from './wide/timings.ts';

/**
 * Times every operation through every interface, one call at a time, in each of the conditions.
 * WIDE_FULL=1 prints every figure. WIDE_ONLY=HTTP,CLI leaves out the other interfaces.
 */

/** Their input is a whole charter, which takes seconds at 10,000 members. They are timed once, at the end. */
const WITH_CHARTERS = ['swarmCreate', 'charterApply', 'Swarm.whatIf'];
const ADMINS = ['swarmCreate', 'charterApply', 'tokenRotate'];

const LAG_LEFT = 200;

/** One interface on one swarm. */
class Session {
  private readonly ports = new Map<string, Port<unknown>>();
  private readonly via: Interface;
  private readonly stage: Stage;
  private putOff: Read<unknown>[] = [];

  constructor(via: Interface, stage: Stage) {
    this.via = via;
    this.stage = stage;
  }

  async round(timings: Timings): Promise<void> {
    const { stage, via } = this;
    const records = await work(stage, this.caller(timings));
    await stage.reset();
    // Only the filling of an inbox is waited for. Reads meet the last calls' events as they would in use, not yet indexed.
    if ((await indexLag(stage.url)) > LAG_LEFT) await settle(stage.url);
    const reads = await via.reads(stage, records);
    this.putOff = reads.filter(({ name }) => WITH_CHARTERS.includes(name));
    for (const read of reads) if (!this.putOff.includes(read)) await this.read(timings, read);
    for (const { name, by, request } of feeds(records)) {
      const { follow } = await this.portOf(by);
      if (follow) await this.time(timings, name, by, () => follow(request));
      // What the server had begun to send must not be charged to the next operation.
      await stage.as(OPERATOR).query('{ me { name } }');
    }
  }

  async sendCharters(timings: Timings): Promise<void> {
    for (const read of this.putOff) await this.read(timings, read);
    await found(this.stage, this.caller(timings));
  }

  close(): void {
    for (const port of this.ports.values()) port.close?.();
  }

  private read(timings: Timings, { name, by, request }: Read<unknown>) {
    return this.time(timings, name, by, (port) => port.read(request));
  }

  private caller(timings: Timings): Call {
    return (async (by, name, input) =>
      by === ADMIN && !this.via.servesAdmin
        ? undefined
        : this.time(timings, name, by, (port) => port.mutate(name, input))) as Call;
  }

  private async portOf(member: string): Promise<Port<unknown>> {
    const { url, token } = this.stage.as(member);
    const port = this.ports.get(member) ?? (await this.via.open(url, token));
    this.ports.set(member, port);
    return port;
  }

  private async time(timings: Timings, name: string, by: string, run: (port: Port<unknown>) => Promise<unknown>) {
    const { via, stage } = this;
    const port = await this.portOf(by);
    const start = performance.now();
    const result = await run(port).catch((cause) => {
      throw new Error(`${name} failed through ${via.name}, with ${stage.condition.name}.`, { cause });
    });
    timings.add(via.name, name, stage.condition, performance.now() - start);
    return result;
  }
}

function checkNothingIsLeftOut(via: Interface, timings: Timings): void {
  const required = [
    ...REQUIRED.mutations.filter((name) => via.servesAdmin || !ADMINS.includes(name)),
    ...(via.speaksGraphql ? [...REQUIRED.queries, ...REQUIRED.subscriptions] : []),
  ];
  const missing = required.filter((name) => CONDITIONS.some((each) => timings.of(via.name, name, each).length === 0));
  assert(missing.length === 0, `Not timed through ${via.name}: ${missing.join(', ')}.`);
}

async function serverStartMs(): Promise<number> {
  const samples: number[] = [];
  while (samples.length < 3) {
    const start = performance.now();
    const server = await serve();
    samples.push(performance.now() - start);
    await server.stop();
  }
  return median(samples);
}

export async function benchWide(): Promise<void> {
  const only = process.env.WIDE_ONLY?.toLowerCase().split(',');
  const interfaces = INTERFACES.filter(({ name }) => only?.includes(name.toLowerCase()) ?? true);
  assert(interfaces.length > 0, `WIDE_ONLY takes some of ${INTERFACES.map(({ name }) => name).join(',')}.`);
  const timings = new Timings();
  const sessions = new Map<Interface, Session[]>();
  const server = await serve();
  try {
    progress('setting up the swarms');
    const stages = await Promise.all(CONDITIONS.map((each, index) => setStage(server, each, `wide-${index}`)));
    for (const via of interfaces) {
      progress(via.name);
      const own = stages.map((stage) => new Session(via, stage));
      sessions.set(via, own);
      if (!via.coldStarts) for (const session of own) await session.round(new Timings());
      // The conditions take turns, so that a slow spell of the machine falls on all alike.
      for (let round = 0; round < via.rounds; round++) for (const session of own) await session.round(timings);
    }
    progress('charters');
    for (const [via, own] of sessions) {
      for (const session of own) await session.sendCharters(timings);
      checkNothingIsLeftOut(via, timings);
    }
  } finally {
    for (const session of [...sessions.values()].flat()) session.close();
    await server.stop();
  }

  if (process.env.WIDE_FULL) timings.printAll();
  timings.printSummary(WITH_CHARTERS);
  timings.printGrowth(interfaces.filter(({ coldStarts }) => !coldStarts).map(({ name }) => name));
  console.log(
    `\n\`warroom serve\` listens ${figure(await serverStartMs())} ms after it is started on an empty folder.`,
  );
}
