import { z } from 'zod';
import { type Lease, waiterOf } from '../../../projections/leases.ts';
import type { State } from '../../../projections/state.ts';
import type { Draft } from '../../domain/events/index.ts';
import type { LeaseEnd } from '../../domain/events/leases.ts';
import { LIMITS } from '../../domain/limits.ts';
import { listed } from '../../domain/text.ts';
import { again, defineCommand, isRefused, next, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { type Drafts, defineTimer, on } from '../kernel/reactions.ts';
import { checkModerates, moderates } from '../members/moderation.ts';
import { findMembers } from '../members/names.ts';

const resourceName = field.label.describe('Any name that the members agree on, such as a path.');

const grant = (state: State, resource: string, member: string, expiresAt: number): Draft => ({
  type: 'LeaseGranted',
  data: { resource, member, fence: state.nextPosition, expiresAt },
});

const end = (resource: string, member: string, held: boolean, reason: LeaseEnd): Draft => ({
  type: 'LeaseEnded',
  data: { resource, member, held, reason },
});

const leaseAcquire = defineCommand({
  description:
    'Take, or renew, the sole use of a resource. If it is held you are queued, and your inbox says when it is yours. Each grant has a higher fence.',
  input: z.object({
    key: field.key,
    resource: resourceName,
    ttl: field.span(10, LIMITS.leaseMs).optional().describe("How long you need it. By default, the charter's `lease`."),
  }),
  decide(state, { resource, ttl: wanted }, { actor, now }) {
    const ttl = wanted ?? state.limitsOf(actor).lease;
    const member = actor.id;
    const lease = state.leases.get(resource);
    if (lease?.holder === member) {
      const renewed: Draft = { type: 'LeaseRenewed', data: { resource, member, expiresAt: now + ttl } };
      return { events: [renewed], result: { resource, fence: lease.fence } };
    }
    const open = state.leases.count('holder', member) + state.waits.count('member', member);
    if (open >= LIMITS.leasesPerMember && !waiterOf(state, resource, member)) {
      const oldest = state.leases.first('holder', member)?.id ?? state.waits.first('member', member)?.resource;
      const message = `You hold or wait for ${LIMITS.leasesPerMember} leases, which is the limit. Release one first.`;
      return refuse('TOO_MANY_OPEN', message, next('leaseRelease', { resource: oldest }));
    }
    if (lease)
      return { events: [{ type: 'LeaseQueued', data: { resource, member, ttl } }], result: { resource, fence: null } };
    return { events: [grant(state, resource, member, now + ttl)], result: { resource, fence: state.nextPosition } };
  },
});

const leaseRelease = defineCommand({
  description: 'Give up a lease that you hold, or your place in its queue.',
  input: z.object({ key: field.key, resource: resourceName }),
  decide(state, { resource }, { actor }) {
    const held = state.leases.get(resource)?.holder === actor.id;
    if (held || waiterOf(state, resource, actor.id))
      return { events: [end(resource, actor.id, held, 'RELEASED')], result: { resource } };
    return refuse(
      'NOT_FOUND',
      `You neither hold nor wait for ${resource}. If you held it, your inbox says why that ended.`,
      next('inboxRead'),
    );
  },
});

const leaseArbitrate = defineCommand({
  description:
    'Set who gets a contested resource, in order. The first takes it from its holder. For the moderator and humans.',
  input: z.object({
    key: field.key,
    resource: resourceName,
    order: field
      .distinct(field.label)
      .min(1, 'must name at least one member')
      .describe('Its holder and waiters, by priority. Waiters left out follow.'),
  }),
  usableBy: moderates,
  decide(state, { resource, order: names }, context) {
    const members = findMembers(state, context, 'order', names);
    if (isRefused(members)) return members;
    const order = members.map(({ id }) => id);
    const holder = state.leases.get(resource)?.holder;
    if (!holder) return refuse('NOT_FOUND', `Nobody holds or waits for ${resource}.`, next('inboxRead'));
    const outsider = order.find((name) => name !== holder && !waiterOf(state, resource, name));
    if (outsider !== undefined) {
      const contenders = [
        holder,
        ...state.waits.list('resource', resource, LIMITS.itemsPerCall - 1).map(({ member }) => member),
      ];
      const message = `${outsider} neither holds nor waits for ${resource}. Those who do: ${listed(contenders)}.`;
      return refuse('NOT_FOUND', message, again(context, { order: contenders }));
    }
    const refused = checkModerates(state, context.actor, `set the order for ${resource}`);
    if (refused) return refused;

    const events: Draft[] = [];
    if (order[0] !== holder) events.push(end(resource, holder, true, 'ARBITRATED'));
    if (order.indexOf(holder) > 0) {
      events.push({
        type: 'LeaseQueued',
        data: { resource, member: holder, ttl: state.limitsOf(state.members.get(holder)).lease },
      });
    }
    return { events: [...events, { type: 'LeaseArbitrated', data: { resource, order } }], result: { resource } };
  },
});

export const leaseCommands = { leaseAcquire, leaseRelease, leaseArbitrate };

function* endAll(state: State, member: string | null, reason: LeaseEnd): Drafts {
  if (member === null) return;
  for (const { resource } of state.waits.list('member', member)) yield end(resource, member, false, reason);
  for (const { id } of state.leases.list('holder', member)) yield end(id, member, true, reason);
}

export const leaseExpiry = defineTimer<Lease>({
  table: (state) => state.leases,
  dueAt: (_, lease) => lease.expiresAt,
  fire: (_, lease) => [end(lease.id, lease.holder ?? '', true, 'EXPIRED')],
});

export const leaseReactions = [
  // A member that only left a probe unread still beats, and may still be using what it holds.
  on(['MemberDied'], (state, { data }) => (data.cause === 'SILENCE' ? endAll(state, data.member, 'SILENT') : [])),
  on(['MemberStopped'], (state, { actor }) => endAll(state, actor, 'STOPPED')),
  on(['MemberBooted'], (state, { actor }) => endAll(state, actor, 'BOOTED')),
  on(['MemberQuarantined'], (state, { data }) => endAll(state, data.member, 'QUARANTINED')),
  on(['MemberRetired'], (state, { data }) => endAll(state, data.member, 'RETIRED')),
  on(['MemberChanged'], (state, { data }) => (data.silent ? endAll(state, data.member, 'RETIRED') : [])),
  on(['LeaseEnded'], function* (state, { data: { resource } }, now) {
    const waiter = state.waits.first('resource', resource);
    if (waiter && state.leases.get(resource)?.holder === null)
      yield grant(state, resource, waiter.member, now + waiter.ttl);
  }),
];
