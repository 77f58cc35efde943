import { isOverBudget, payerOf } from '../projections/budgets.ts';
import { escalationFor } from '../projections/escalations.ts';
import { type Member, statusOf } from '../projections/members.ts';
import type { State } from '../projections/state.ts';
import { firstOf } from '../projections/table.ts';
import { VERBS, type Verb } from '../src/domain/vocabulary.ts';
import { sliceOf } from '../src/history/lists.ts';
import type { Pagination } from '../src/history/order.ts';
import { reachable, reaches } from '../src/rules/charter/reach.ts';
import { mayReadPrivate } from '../src/rules/kernel/access.ts';
import { lifecycleCommands } from '../src/rules/members/lifecycle.ts';
import { livenessCommands, orphanEpisode } from '../src/rules/members/liveness.ts';
import { loggingCommands } from '../src/rules/members/logging.ts';
import { moderationCommands } from '../src/rules/members/moderation.ts';
import { subAgentCommands } from '../src/rules/members/sub-agents.ts';
import { allInView, builder, type InView } from './kernel/builder.ts';
import { defineMutations, type PayloadFields } from './kernel/mutation.ts';
import { connection, connectionOf, paginationArgs, paginationOf } from './kernel/pagination.ts';
import { findMember, MemberRef, SwarmRef } from './kernel/refs.ts';
import { MemberStatusEnum } from './kernel/scalars.ts';

const MemberConnection = connectionOf(MemberRef);

const VerbEnum = builder.enumType('Verb', {
  description: "What a charter's rule can allow.",
  values: Object.fromEntries(
    VERBS.map((value) => [value.toUpperCase(), { value, description: `The rules' \`${value}\`.` }]),
  ),
});

const SpendRef = builder.objectRef<Member>('Spend').implement({
  description: 'What has been spent against one budget. Sub-agents share that of the member they come from.',
  fields: (t) => ({
    spent: t.exposeFloat('spent', { description: 'In this period or, without a budget, in all.' }),
    budget: t.float({ nullable: true, description: 'What a period allows.', resolve: ({ budget }) => budget?.amount }),
    periodEndsAt: t.expose('periodEndsAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When the count starts again.',
    }),
    blocked: t.boolean({ description: 'Whether handoffs and spawns are refused for it.', resolve: isOverBudget }),
  }),
});

/** An orphan's last state is for the war room, so whoever holds that escalation may read it too. */
function mayReadLastState({ view: { state, reader }, row }: InView<Member>): boolean {
  const orphaned = escalationFor(state, orphanEpisode(row.id));
  return mayReadPrivate(reader, row.id) || orphaned?.assignee === reader.id;
}

/** Up to this many are sorted for each slice. More are dense enough to be picked from the members in their order. */
const REACH_SORTED_MAX = 200;

function reachSlice(state: State, verb: Verb, from: Member, pagination: Pagination) {
  const some = firstOf(reachable(state, verb, from), REACH_SORTED_MAX + 1);
  if (some.length <= REACH_SORTED_MAX) return sliceOf(some, pagination);
  return sliceOf(state.members, pagination, (to) => reaches(state, verb, from, to));
}

MemberRef.implement({
  description: 'An agent or a human in a swarm.',
  fields: (t) => ({
    name: t.string({ description: 'Calls may give it in any letter case.', resolve: ({ row }) => row.id }),
    role: t.string({ description: "What the charter's rules know it by.", resolve: ({ row }) => row.role }),
    cell: t.string({ nullable: true, description: 'Its team.', resolve: ({ row }) => row.cell }),
    human: t.boolean({ description: 'Humans need no rule, and read everything.', resolve: ({ row }) => row.human }),
    silent: t.boolean({ description: 'Whether it only observes.', resolve: ({ row }) => row.silent }),
    readsAll: t.boolean({ description: 'Whether it may read everything.', resolve: ({ row }) => row.readsAll }),
    spawned: t.boolean({
      description: 'Whether it is a sub-agent, and not in the charter.',
      resolve: ({ row }) => row.spawned,
    }),
    story: t.string({
      nullable: true,
      description: 'Who it is, as it is told at boot.',
      resolve: ({ row }) => row.story,
    }),
    scope: t.stringList({
      nullable: true,
      description: 'The kinds of work that it may do. Null for any.',
      resolve: ({ row }) => row.scope,
    }),
    trust: t.int({ description: 'The most trust that a handoff to it may need.', resolve: ({ row }) => row.trust }),
    status: t.field({
      type: MemberStatusEnum,
      description: 'Whether it is running.',
      resolve: ({ row }) => statusOf(row),
    }),
    quarantined: t.boolean({
      description: 'Whether it is cut off until a human releases it.',
      resolve: ({ row }) => row.quarantined,
    }),
    incarnation: t.int({
      description: 'How often it has booted. Send it as `Warroom-Incarnation`, so that an older process is refused.',
      resolve: ({ row }) => row.incarnation,
    }),
    lastSeenAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Its latest sign of life.',
      resolve: ({ row }) => row.lastSeenAt,
    }),
    limits: t.field({
      type: 'JSON',
      description: 'The limits of its role, with durations in milliseconds.',
      resolve: ({ view, row }) => view.state.limitsOf(row),
    }),
    manager: t.field({
      type: MemberRef,
      nullable: true,
      description: 'Whom it answers to now.',
      resolve: ({ view, row }) => findMember(view, row.manager),
    }),
    charteredManager: t.field({
      type: MemberRef,
      nullable: true,
      description: 'Whom it answers to when nobody is down.',
      resolve: ({ view, row }) => findMember(view, row.charteredManager),
    }),
    reports: t.field({
      type: [MemberRef],
      description: 'Who answers to it now.',
      resolve: ({ view, row }) =>
        allInView(
          view,
          view.state.members.list('manager', row.id).sort((a, b) => a.position - b.position),
        ),
    }),
    reach: t.field({
      type: MemberConnection,
      description: 'Whom the charter lets it reach now, if only to reply.',
      args: {
        verb: t.arg({ type: VerbEnum, required: true, description: 'With what.' }),
        ...paginationArgs(t.arg, 100),
      },
      resolve: ({ view, row }, args) =>
        connection(view, reachSlice(view.state, args.verb as Verb, row, paginationOf(args))),
    }),
    loggingDelegate: t.field({
      type: MemberRef,
      nullable: true,
      description: 'Who keeps its run log while it is overwhelmed.',
      resolve: ({ view, row }) => findMember(view, row.loggingDelegate),
    }),
    lastState: t.field({
      type: 'JSON',
      nullable: true,
      description: 'What it last saved with a heartbeat or a stop. Null to a caller who may not see it.',
      resolve: (member) => (mayReadLastState(member) ? member.row.lastState : null),
    }),
    spend: t.field({
      type: SpendRef,
      nullable: true,
      description: 'Its budget and spend. Null to a caller who may not see them.',
      resolve: ({ view, row }) => (mayReadPrivate(view.reader, row.id) ? payerOf(view.state, row) : null),
    }),
  }),
});

builder.queryField('me', (t) =>
  t.field({
    type: MemberRef,
    description: 'The member whose token this is.',
    resolve(_, __, context) {
      const { swarm, member } = context.member();
      return { view: context.view(swarm), row: member };
    },
  }),
);

builder.objectFields(SwarmRef, (t) => ({
  member: t.field({
    type: MemberRef,
    nullable: true,
    description: 'One member, retired or not.',
    args: { name: t.arg.string({ required: true, description: 'Its name, in any letter case.' }) },
    resolve: (view, { name }) => findMember(view, name),
  }),
  members: t.field({
    type: MemberConnection,
    description: 'Its members, in the order in which they joined. Sub-agents that have retired are left out.',
    args: paginationArgs(t.arg, 100),
    resolve: (view, args) => connection(view, sliceOf(view.state.members, paginationOf(args))),
  }),
}));

const memberField = <Result extends { member: string }>(t: PayloadFields<Result>, description: string) =>
  t.field({
    type: MemberRef,
    nullable: true,
    description,
    resolve: ({ view, done }) => done && findMember(view, done.result.member),
  });

// The payload of `idle` lists inbox items, and is in inbox.ts.
const { boot, idle: _, ...ownCommands } = lifecycleCommands;
const { memberSpawn, ...otherSubAgentCommands } = subAgentCommands;

defineMutations({ boot }, (t) => ({
  constitution: t.string({
    nullable: true,
    description: 'The rules that all members share. Read this first.',
    resolve: ({ view, done }) => done && view.state.settings.constitution,
  }),
  story: t.string({
    nullable: true,
    description: 'Who you are. Read this second.',
    resolve: ({ view, done }) => done && view.state.members.get(done.result.member)?.story,
  }),
  briefing: t.string({
    nullable: true,
    description: 'Whom you may reach, your tasks, and previews of what is unread.',
    resolve: ({ done }) => done?.result.briefing,
  }),
  member: memberField(t, 'You, with your new incarnation.'),
}));

defineMutations({ memberSpawn }, (t) => ({
  member: memberField(t, 'The sub-agent.'),
  token: t.string({
    nullable: true,
    description: 'Its token. Null when the call is replayed: retire it, and spawn another.',
    resolve: ({ credentials }) => credentials[0]?.token,
  }),
}));

defineMutations(livenessCommands, (t) => ({ manager: memberField(t, 'The manager that you cried about.') }));

defineMutations({ ...ownCommands, ...loggingCommands }, (t) => ({ member: memberField(t, 'You.') }));

defineMutations({ ...otherSubAgentCommands, ...moderationCommands }, (t) => ({
  member: memberField(t, 'The member that the call named.'),
}));
