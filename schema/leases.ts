import { freeLease } from '../projections/leases.ts';
import { sliceOf } from '../src/history/lists.ts';
import { leaseCommands } from '../src/rules/leases/leases.ts';
import { allInView, builder } from './kernel/builder.ts';
import { defineMutations, type PayloadFields } from './kernel/mutation.ts';
import { connection, connectionOf, paginationArgs, paginationOf } from './kernel/pagination.ts';
import { findMember, LeaseRef, MemberRef, needMembers, SwarmRef } from './kernel/refs.ts';

LeaseRef.implement({
  description: 'The sole use of a resource, and the queue for it.',
  fields: (t) => ({
    resource: t.string({ description: 'Its name.', resolve: ({ row }) => row.id }),
    holder: t.field({
      type: MemberRef,
      nullable: true,
      description: 'Who has it.',
      resolve: ({ view, row }) => findMember(view, row.holder),
    }),
    fence: t.field({
      type: 'Position',
      nullable: true,
      description:
        'Higher with each grant. A resource can refuse a holder whose fence is not the highest that it has seen.',
      resolve: ({ row }) => row.fence,
    }),
    expiresAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When it ends, unless it is renewed.',
      resolve: ({ row }) => row.expiresAt,
    }),
    waiting: t.field({
      type: [MemberRef],
      description: 'Who gets it next, in order.',
      resolve: ({ view, row }) =>
        needMembers(
          view,
          view.state.waits.list('resource', row.id).map(({ member }) => member),
        ),
    }),
  }),
});

const LeaseConnection = connectionOf(LeaseRef);

builder.objectField(SwarmRef, 'leases', (t) =>
  t.field({
    type: LeaseConnection,
    description: 'The resources that are held.',
    args: paginationArgs(t.arg, 100),
    resolve: (view, args) => connection(view, sliceOf(view.state.leases, paginationOf(args))),
  }),
);

builder.objectField(MemberRef, 'leases', (t) =>
  t.field({
    type: [LeaseRef],
    description: 'The leases that it holds or waits for.',
    resolve({ view, row }) {
      const { leases, waits } = view.state;
      const awaited = waits.list('member', row.id).map(({ resource }) => leases.need(resource));
      return allInView(
        view,
        [...leases.where('holder', row.id), ...awaited].sort((a, b) => a.position - b.position),
      );
    },
  }),
);

const leaseField = <Result extends { resource: string }>(t: PayloadFields<Result>) =>
  t.field({
    type: LeaseRef,
    nullable: true,
    description: 'The lease as it stands now.',
    resolve: ({ view, done }) =>
      done && {
        view,
        row: view.state.leases.get(done.result.resource) ?? freeLease(done.result.resource, done.position),
      },
  });

const { leaseAcquire, ...otherCommands } = leaseCommands;

defineMutations({ leaseAcquire }, (t) => ({
  granted: t.boolean({
    nullable: true,
    description: 'False if you are queued.',
    resolve: ({ done }) => done && done.result.fence !== null,
  }),
  fence: t.field({
    type: 'Position',
    nullable: true,
    description: 'The fence of your grant. Null if you are queued.',
    resolve: ({ done }) => done?.result.fence,
  }),
  lease: leaseField(t),
}));

defineMutations(otherCommands, (t) => ({ lease: leaseField(t) }));
