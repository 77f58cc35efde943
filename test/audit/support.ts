import { rmSync } from 'node:fs';
import { execute, parse } from 'graphql';
import { onTestFinished } from 'vitest';
import { schema } from '../../schema/index.ts';
import { Context } from '../../schema/kernel/context.ts';
import { unavailable } from '../../src/domain/errors.ts';
import { LiveAggregate } from '../../src/engine/live-aggregate.ts';
import { Swarm, TICK_MS } from '../../src/engine/swarm.ts';
import { History } from '../../src/history/history.ts';
import { SqliteStore } from '../../src/stores/sqlite/store.ts';
import { tempFolder } from '../support/server.ts';

export const CHARTER = {
  swarm: 'acme',
  members: {
    ceo: { human: true },
    lead: { role: 'pm' },
    coder: { role: 'developer', manager: 'lead', cell: 'build' },
    tester: { role: 'developer', manager: 'lead', cell: 'build' },
    writer: { role: 'developer', manager: 'lead', cell: 'docs' },
  },
  roles: { pm: { spawns: ['scout'] } },
  rules: [{ allow: ['message', 'handoff', 'delegate', 'notify'], from: 'any', to: ['cell', 'manager', 'reports'] }],
};
export const AGENTS = ['lead', 'coder', 'tester', 'writer'];

export function scratchFolder() {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A swarm on real files, with the real schema, in this process and on a clock that moves only when told. */
export class Bench {
  folder = scratchFolder();
  now = Date.UTC(2030, 0, 1);
  errors = [];

  static async start(charter = CHARTER) {
    const bench = new Bench();
    await bench.open();
    onTestFinished(() => bench.close());
    bench.call(null, 'swarmCreate', { charter: JSON.stringify(charter) });
    for (const { id, human } of [...bench.swarm.state.members.values()]) if (!human) bench.call(id, 'boot');
    return bench;
  }

  async open() {
    this.now += 1000;
    this.store = new SqliteStore(this.folder, 'NORMAL');
    this.history = new History(this.store.file, (error) => this.errors.push(error));
    const aggregate = await LiveAggregate.load('acme', this.history);
    this.swarm = new Swarm(aggregate, this.store, () => this.now, { failed: (_, error) => this.errors.push(error) });
    // The engine's own clock would creep on while this one stands still.
    this.swarm.clock = () => this.now;
  }

  /** Without `snapshot`, it leaves the files as a crash would. */
  async close({ snapshot = false } = {}) {
    if (!this.store) return;
    await this.swarm?.drain(unavailable('The test is stopping it.'));
    if (snapshot) await this.history.snapshot('acme');
    await this.history.close();
    await this.store.close();
    this.store = undefined;
  }

  get position() {
    return this.swarm.state.meta.position;
  }

  callerOf(name) {
    const member = this.swarm.state.members.need(name);
    return { member, tokenHash: member.tokenHash, incarnation: null };
  }

  attempt(member, name, input = {}) {
    return this.swarm.call(member === null ? null : this.callerOf(member), name, input).reply;
  }

  call(member, name, input) {
    const { refusal, result } = this.attempt(member, name, input);
    if (refusal) throw new Error(`${refusal.code}: ${refusal.message}`);
    return result;
  }

  handoff(from, to, taskId, summary = `Work on ${taskId}`) {
    return this.call(from, 'handoffSend', { to, taskIds: [taskId], summary, actionNeeded: 'Go on' }).id;
  }

  async advance(ms) {
    await this.swarm.saved();
    for (const end = this.now + ms; this.now < end; ) {
      this.now = Math.min(end, this.now + TICK_MS);
      while (this.swarm.tick());
    }
  }

  /** Lets the index take all that has happened, so that closed rows leave memory. */
  async settle() {
    await this.swarm.saved();
    await this.history.reach('acme', this.position);
    this.swarm.aggregate.releaseIndexed();
  }

  /** What `swarm(args) { selection }` answers a member. */
  async read(member, selection, args = '') {
    const contextValue = new Context({}, { ...this.callerOf(member), swarm: this.swarm }, () => undefined);
    const document = parse(`{ swarm${args && `(${args})`} { ${selection} } }`);
    const { data, errors } = await execute({ schema, document, contextValue });
    if (errors) throw errors[0].originalError ?? errors[0];
    return JSON.parse(JSON.stringify(data.swarm));
  }

  /** Every node of a list, read a few at a time. `within` wraps the list's selection, for one that is nested. */
  async all(member, list, args, fields, { first = 3, within = '' } = {}) {
    const nodes = [];
    for (let after = null, more = true; more; ) {
      const page = `page: ${list}(${args} first: ${first}, after: ${JSON.stringify(after)}) {
        nodes { ${fields} } pageInfo { hasNextPage endCursor } }`;
      const data = await this.read(member, within ? `outer: ${within} { ${page} }` : page);
      const { nodes: items, pageInfo } = (data.outer ?? data).page;
      nodes.push(...items);
      [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
    }
    return nodes;
  }
}
