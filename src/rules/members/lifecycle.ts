import { z } from 'zod';
import type { Draft } from '../../domain/events/index.ts';
import { LIMITS } from '../../domain/limits.ts';
import { nextUnread } from '../inbox/inbox.ts';
import { defineCommand } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { briefing } from './briefing.ts';

/** An agent's own lifecycle: boot, heartbeat, idle and stop. */

const boot = defineCommand({
  description:
    'Call this first. It returns the constitution, your story and a briefing: read them in that order. Each boot is a new incarnation, unless it carries the current one.',
  input: z.object({ key: field.key }),
  exemptFrom: ['boot', 'quarantine', 'silence'],
  decide(state, _, { actor, incarnation, records }) {
    const current = actor.incarnation > 0 && incarnation === actor.incarnation;
    const event: Draft = current
      ? { type: 'MemberBriefed', data: {} }
      : { type: 'MemberBooted', data: { incarnation: actor.incarnation + 1 } };
    return { events: [event], result: { member: actor.id, briefing: briefing(state, records, actor) } };
  },
});

const heartbeat = defineCommand({
  description:
    'Show that you are alive. From your first heartbeat until you idle or stop, missing three makes you dead.',
  input: z.object({
    llmLatencyMs: field.count.optional().describe('How long your model last took to answer.'),
    busyFor: field
      .span(0, LIMITS.busyForMs)
      .optional()
      .describe('How much longer you may be silent, such as "10m". 1h at most.'),
    state: field.json.optional().describe('What to keep as your last state, should you die.'),
  }),
  exemptFrom: ['quarantine', 'silence'],
  decide: (_, input, { actor }) => ({
    events: [{ type: 'HeartbeatReceived', data: input }],
    result: { member: actor.id },
  }),
});

const UNREAD_LISTED = 50;

const idle = defineCommand({
  description:
    'Say that you have nothing to do, and stop being watched. With unread items it answers false and lists them.',
  input: z.object({ key: field.key }),
  exemptFrom: ['silence'],
  decide(state, _, { actor }) {
    const unread = state.items.count('unread', actor.id);
    const event: Draft = unread > 0 ? { type: 'IdleDeferred', data: { unread } } : { type: 'MemberIdled', data: {} };
    return {
      events: [event],
      result: { idle: unread === 0, ids: nextUnread(state, actor, UNREAD_LISTED).map(({ id }) => id) },
    };
  },
});

const stop = defineCommand({
  description: 'Go offline until your next boot. Your leases end.',
  input: z.object({
    key: field.key,
    parentLost: z
      .boolean()
      .default(false)
      .describe('True if you stop because your orchestrator is gone. The war room is told.'),
    state: field.json.optional().describe('Your last state.'),
  }),
  exemptFrom: ['quarantine', 'silence'],
  decide(_, { parentLost, state }, { actor }) {
    const saved: Draft[] = state === undefined ? [] : [{ type: 'LastStateSaved', data: { state } }];
    return { events: [...saved, { type: 'MemberStopped', data: { parentLost } }], result: { member: actor.id } };
  },
});

export const lifecycleCommands = { boot, heartbeat, idle, stop };
