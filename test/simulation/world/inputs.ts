import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { MEMBER_TRIGGERS } from '../../../src/domain/vocabulary.ts';
import type { Random } from '../random.ts';
import { GAUGES, NAMES, ROLES, SCOPES, seconds } from './charters.ts';

const TASKS = ['task-1', 'task-2', 'task-3', 'task-4'];
const RESOURCES = ['repo', 'database', 'deploy'];
const SEVERITIES = ['INFO', 'ATTENTION', 'BLOCKER', 'BLOCKER'];

/** Makes up the parts of one member's calls. It looks at the state, so that most of them name something real. */
export class Author {
  readonly random: Random;
  readonly state: State;
  readonly member: Member;
  /** How often it names something that is not its own, or does not exist. */
  private readonly mischief: number;
  /** Every id that a call has returned, closed ones included. */
  private readonly ids: string[];

  constructor(random: Random, state: State, member: Member, mischief: number, ids: string[]) {
    Object.assign(this, { random, state, member, mischief, ids });
  }

  /** Text that can be traced to its author, wherever it turns up. */
  secret(): string {
    return `<${this.member.id}#${this.random.between(0, 1e9)}>`;
  }

  someone(test: (member: Member) => boolean = () => true): string {
    const { random, member } = this;
    if (random.chance(this.mischief / 2)) return random.pick([...NAMES, member.id, 'nobody', ' LEAD ', ...this.ids]);
    const others = [...this.state.members.values()].filter((each) => each !== member && !each.retired);
    return (random.pick(others.filter(test)) ?? random.pick(others) ?? member).id;
  }

  /** The id of a row that passes a test. Undefined if there is none, and this author does not mean to misbehave. */
  row(table: string, test: (row) => boolean): string | undefined {
    const { random } = this;
    const rows = [...this.state[table].values()];
    if (!random.chance(this.mischief)) return random.pick(rows.filter(test))?.id;
    return random.chance(0.5) ? random.pick(rows)?.id : random.pick(this.ids.filter((id) => id[0] === table[0]));
  }

  task(): string {
    const mine = ({ owner }) => owner === this.member.id || this.random.chance(0.3);
    return (this.random.chance(0.8) && this.row('tasks', mine)) || this.random.pick(TASKS);
  }

  tasks(): string[] {
    return Array.from({ length: this.random.pick([0, 1, 1, 1, 2]) }, () => this.task());
  }

  assigned(): string | undefined {
    const { id, human } = this.member;
    const holds = ({ assignee, decision }) => !decision && (human || assignee === id);
    const asks = (row) => holds(row) && (row.action || row.trigger === 'BUDGET_EXCEEDED');
    return (this.random.chance(0.5) && this.row('escalations', asks)) || this.row('escalations', holds);
  }

  action(): object {
    return { deploy: this.random.between(1, 2) };
  }
}

const byId = (id: string | undefined, more = {}) => (id === undefined ? undefined : { id, ...more });

/** For each member's command, how often it is made and how to make up its input. Undefined means: not just now. */
export const MEMBER_CALLS: Record<string, [weight: number, (author: Author, random: Random) => object | undefined]> = {
  boot: [1, () => ({})],
  heartbeat: [
    3,
    (author, random) => ({
      llmLatencyMs: random.maybe(0.4, random.between(0, 1500)),
      busyFor: random.maybe(0.2, seconds(random, 0, 15)),
      state: random.maybe(0.3, { doing: author.secret() }),
    }),
  ],
  idle: [1, () => ({})],
  stop: [1, (author, random) => ({ parentLost: random.chance(0.4), state: random.maybe(0.5, author.secret()) })],
  memberSpawn: [
    2,
    ({ state, member }, random) => ({
      role: random.pick([...(state.role(member.role)?.spawns ?? []), random.pick(ROLES)]),
      name: random.maybe(0.2, random.pick(['helper', 'Helper', 'scout'])),
      ttl: random.maybe(0.9, seconds(random, 1, 40)),
    }),
  ],
  memberRetire: [1, (author) => ({ member: author.someone(({ spawned }) => spawned) })],
  runLog: [
    3,
    (author, random) => ({
      action: author.secret(),
      status: 'done',
      taskIds: author.tasks(),
      scope: random.maybe(0.3, random.pick(SCOPES)),
      spend: random.maybe(0.7, random.between(0, 8)),
      onBehalfOf: random.maybe(
        0.2,
        author.someone(({ loggingDelegate }) => loggingDelegate === author.member.id),
      ),
    }),
  ],
  gaugeReport: [
    2,
    (_, random) => ({
      gauge: random.pick(GAUGES),
      subject: random.maybe(0.6, random.pick(['a', 'b'])),
      value: random.maybe(0.85, random.between(0, 100)),
    }),
  ],
  taskDelegate: [
    4,
    (author, random) => ({
      id: random.maybe(0.5, random.pick(TASKS)),
      title: 'Do it.',
      to: author.someone(),
      parentId: random.maybe(0.2, author.task()),
    }),
  ],
  taskReassign: [3, (author) => ({ id: author.task(), to: author.someone() })],
  taskComplete: [2, (author) => ({ id: author.task() })],
  taskCancel: [1, (author) => ({ id: author.task() })],
  taskReport: [
    2,
    (author, random) => ({
      id: author.task(),
      boardOwner: random.maybe(0.7, author.someone()),
      blocked: random.chance(0.5),
    }),
  ],
  handoffSend: [
    7,
    (author, random) => ({
      to: author.someone(),
      taskIds: author.tasks(),
      summary: author.secret(),
      actionNeeded: author.secret(),
      scope: random.maybe(0.2, random.pick(SCOPES)),
      trust: random.maybe(0.2, random.between(0, 2)),
      data: random.maybe(0.2, [author.secret()]),
    }),
  ],
  handoffAccept: [8, (author) => byId(author.row('handoffs', ({ to }) => to === author.member.id))],
  handoffDecline: [
    3,
    (author) =>
      byId(
        author.row('handoffs', ({ to }) => to === author.member.id),
        { reason: author.secret() },
      ),
  ],
  messageSend: [
    6,
    (author, random) => ({ to: author.someone(), text: author.secret(), taskId: random.maybe(0.6, author.task()) }),
  ],
  noticeSend: [
    2,
    (author, random) => ({
      to: random.some([author.someone(), author.someone()], 3),
      text: author.secret(),
      taskId: random.maybe(0.3, author.task()),
    }),
  ],
  noticeAcknowledge: [4, (author) => byId(author.row('notices', ({ to }) => to.includes(author.member.id)))],
  inboxRead: [
    4,
    (author, random) => {
      const id = random.chance(0.3) && author.row('items', ({ member }) => member === author.member.id);
      return id ? { ids: [id] } : { first: random.between(1, 5), wait: random.maybe(0.4, seconds(random, 0, 5)) };
    },
  ],
  escalationRaise: [
    6,
    (author, random) => ({
      trigger: random.maybe(0.1, random.pick(MEMBER_TRIGGERS)),
      severity: random.pick(SEVERITIES),
      route: random.maybe(0.5, random.pick(['HUMAN', 'CHAIN', 'WAR_ROOM'])),
      found: author.secret(),
      why: author.secret(),
      taskIds: random.chance(0.6) ? author.tasks() : [],
      dedupeKey: random.maybe(0.4, 'known fault'),
      action: random.maybe(0.45, author.action()),
    }),
  ],
  escalationAcknowledge: [4, (author) => byId(author.assigned())],
  escalationForward: [
    3,
    (author, random) =>
      byId(author.assigned(), { to: random.maybe(0.5, author.someone()), note: random.maybe(0.5, author.secret()) }),
  ],
  escalationComment: [2, (author) => byId(author.assigned(), { text: author.secret() })],
  escalationResolve: [
    12,
    (author, random) =>
      byId(author.assigned(), { decision: author.secret(), approved: random.maybe(0.85, random.chance(0.75)) }),
  ],
  approvalRedeem: [
    20,
    (author, random) => {
      const isOwn = ({ raisedBy, action, decision }) =>
        action && raisedBy === author.member.id && (decision || random.chance(0.1));
      const id = author.row('escalations', isOwn);
      const asked = author.state.escalations.get(id ?? null)?.action;
      return byId(id, { action: (random.chance(0.8) && asked) || author.action() });
    },
  ],
  cryForHelp: [2, () => ({})],
  redAlertRaise: [
    1,
    (author, random) => ({ found: `Alarm ${random.between(1, 30)}.`, about: random.maybe(0.6, author.someone()) }),
  ],
  memberRestart: [1, (author) => ({ member: author.someone() })],
  memberQuarantine: [1, (author, random) => ({ member: random.chance(0.2) ? author.member.id : author.someone() })],
  memberRelease: [2, (author) => ({ member: author.someone(({ quarantined }) => quarantined) })],
  loggerAppoint: [1, (author) => ({ member: author.someone() })],
  loggingDelegate: [1, (author) => ({ to: author.someone() })],
  leaseAcquire: [
    7,
    (_, random) => ({ resource: random.pick(RESOURCES), ttl: random.maybe(0.4, seconds(random, 1, 15)) }),
  ],
  leaseRelease: [
    2,
    (author, random) => ({
      resource: author.row('leases', ({ holder }) => holder === author.member.id) ?? random.pick(RESOURCES),
    }),
  ],
  leaseArbitrate: [
    3,
    (author, random) => {
      const resource = random.pick(RESOURCES);
      const waiters = author.state.waits.list('resource', resource).map(({ member }) => member);
      const holder = author.state.leases.get(resource)?.holder;
      return holder && { resource, order: random.some([holder, ...waiters, ...waiters, author.someone()], 3) };
    },
  ],
};
