import { keyOf } from '../src/domain/text.ts';
import type { Folds } from './swarm.ts';
import { Table } from './table.ts';

/** A resource that is held or waited for. */
export interface Lease {
  id: string;
  position: number;
  holder: string | null;
  fence: number | null;
  expiresAt: number | null;
}

/** A place in a resource's queue. The table's order is the queue's. */
export interface Waiter {
  id: string;
  resource: string;
  member: string;
  since: number;
  ttl: number;
}

export const leaseTable = () => new Table({ holder: (lease: Lease) => lease.holder });
export const waitTable = () =>
  new Table({ resource: (waiter: Waiter) => waiter.resource, member: (waiter) => waiter.member });

export interface LeaseState {
  leases: ReturnType<typeof leaseTable>;
  waits: ReturnType<typeof waitTable>;
}

export const waiterOf = ({ waits }: LeaseState, resource: string, member: string): Waiter | undefined =>
  waits.get(keyOf(resource, member));

export const freeLease = (id: string, position: number): Lease => ({
  id,
  position,
  holder: null,
  fence: null,
  expiresAt: null,
});

const leaseOn = ({ leases }: LeaseState, resource: string, position: number): Lease =>
  leases.get(resource) ?? leases.add(freeLease(resource, position));

function extend({ leases, waits }: LeaseState, { data }: { data: { pausedMs: number } }): void {
  for (const lease of leases.values()) if (lease.expiresAt !== null) lease.expiresAt += data.pausedMs;
  for (const waiter of waits.values()) waiter.since += data.pausedMs;
}

export const leaseFolds: Folds<LeaseState> = {
  WriterStarted: extend,
  ServerStalled: extend,
  LeaseGranted(state, { data: { resource, member, fence, expiresAt }, position }) {
    state.waits.remove(waiterOf(state, resource, member));
    state.leases.update(leaseOn(state, resource, position), { holder: member, fence, expiresAt });
  },
  LeaseRenewed({ leases }, { data }) {
    leases.update(leases.need(data.resource), { expiresAt: data.expiresAt });
  },
  LeaseQueued(state, { data: { resource, member, ttl }, at, position }) {
    const waiter = waiterOf(state, resource, member);
    if (waiter) waiter.ttl = ttl;
    else state.waits.add({ id: keyOf(resource, member), resource, member, since: at, ttl });
    state.leases.touch(leaseOn(state, resource, position));
  },
  LeaseEnded(state, { data: { resource, member, held } }) {
    const lease = state.leases.need(resource);
    if (held) state.leases.update(lease, { holder: null, fence: null, expiresAt: null });
    else state.waits.remove(waiterOf(state, resource, member));
    if (lease.holder === null && state.waits.count('resource', resource) === 0) state.leases.remove(lease);
  },
  LeaseArbitrated({ waits }, { data: { resource, order } }) {
    const rank = ({ member }: Waiter): number => (order.includes(member) ? order.indexOf(member) : order.length);
    for (const waiter of waits.list('resource', resource).sort((a, b) => rank(a) - rank(b))) waits.add(waiter);
  },
};
