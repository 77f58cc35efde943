import { z } from 'zod';
import { formatTime, listed } from '../text.ts';
import { defineEvent } from './define.ts';
import { keyword, name, names, position, time } from './fields.ts';

const resource = keyword(z.string());

const ENDINGS = {
  RELEASED: 'it was released',
  EXPIRED: 'it expired',
  ARBITRATED: 'another member was given priority',
  SILENT: 'the member fell silent',
  STOPPED: 'the member stopped',
  BOOTED: 'the member booted again',
  QUARANTINED: 'the member was quarantined',
  RETIRED: 'the member retired',
};
export type LeaseEnd = keyof typeof ENDINGS;

/** The endings that the member did not bring about, and may not know of. */
const SURPRISES: readonly LeaseEnd[] = ['EXPIRED', 'ARBITRATED', 'SILENT'];

export const leaseEvents = {
  LeaseGranted: defineEvent(
    { resource, member: name, fence: position, expiresAt: time },
    {
      audience: 'everyone',
      summary: ({ resource, member, fence }) => `${member} holds ${resource}, with fence ${fence}.`,
      delivery: ({ resource, member, fence, expiresAt }) => ({
        to: [member],
        kind: 'SIGNAL',
        text: `You now hold the lease on ${resource}, with fence ${fence}, until ${formatTime(expiresAt)}.`,
      }),
    },
  ),
  LeaseRenewed: defineEvent(
    { resource, member: name, expiresAt: time },
    {
      audience: 'everyone',
      summary: ({ resource, member }) => `${member} renewed its lease on ${resource}.`,
    },
  ),
  /** Asking again while waiting keeps one's place. */
  LeaseQueued: defineEvent(
    { resource, member: name, ttl: time },
    {
      audience: 'everyone',
      summary: ({ resource, member }) => `${member} waits for ${resource}.`,
    },
  ),
  LeaseEnded: defineEvent(
    { resource, member: name, held: z.boolean(), reason: keyword(z.enum(Object.keys(ENDINGS) as LeaseEnd[])) },
    {
      audience: 'everyone',
      summary: ({ resource, member, held, reason }) =>
        `${member} no longer ${held ? 'holds' : 'waits for'} ${resource}: ${ENDINGS[reason]}.`,
      delivery: ({ resource, member, held, reason }) =>
        SURPRISES.includes(reason)
          ? {
              to: [member],
              kind: 'SIGNAL',
              text: `You no longer ${held ? 'hold' : 'wait for'} the lease on ${resource}: ${ENDINGS[reason]}. Acquire it again before you use it.`,
            }
          : undefined,
    },
  ),
  /** `order` goes to the front of the queue. */
  LeaseArbitrated: defineEvent(
    { resource, order: names },
    {
      audience: 'warRoom',
      involves: ({ order }) => order,
      summary: ({ resource, order }, actor) => `${actor} set the order for ${resource}: ${listed(order)}.`,
    },
  ),
};
