import type { ArgBuilder } from '@pothos/core';
import { isOpen } from '../projections/escalations.ts';
import { deliveredItem } from '../projections/inbox.ts';
import type { LoggedEvent } from '../src/domain/codec.ts';
import { CallError } from '../src/domain/errors.ts';
import { escalationOf } from '../src/domain/events/index.ts';
import { atLeast, type Severity } from '../src/domain/vocabulary.ts';
import type { Feed } from '../src/engine/feeds.ts';
import type { Swarm } from '../src/engine/swarm.ts';
import type { EventQuery } from '../src/history/query.ts';
import type { View } from '../src/history/view.ts';
import { mayReadEscalation } from '../src/rules/kernel/access.ts';
import { isStale } from '../src/rules/kernel/gates.ts';
import { EventFilter, queryOf } from './events.ts';
import { builder, type InView, mustExist, type SchemaTypes } from './kernel/builder.ts';
import type { Context } from './kernel/context.ts';
import { EscalationRef, EventRef, findEscalation, InboxItemRef } from './kernel/refs.ts';
import { SeverityEnum } from './kernel/scalars.ts';

/** Every subscription is a feed of events, each of which is then shown as the field's type. */

type Arg = ArgBuilder<SchemaTypes>;

const afterArg = (arg: Arg, without: string) =>
  arg({ type: 'Position', description: `The last position that you have seen. Without it, ${without}.` });
const swarmArg = (arg: Arg) => arg.string({ description: 'Which swarm. Only the admin needs to say.' });

interface Wanted {
  after: number | null | undefined;
  query(view: View): EventQuery;
  /** The positions of the events that stand for what is open now. */
  open?(view: View): number[];
}

function follow(context: Context, swarm: Swarm, { after, query, open }: Wanted): Feed {
  const { caller } = context;
  const view = context.view(swarm);
  const check = (): void => {
    if (caller === 'admin') return;
    swarm.checkToken(caller);
    if (isStale(caller.member, caller.incarnation))
      throw new CallError('STALE_INCARNATION', 'A newer process has booted as this member. Exit.');
  };
  check();
  const first = after == null ? (open?.(view) ?? []).sort((a, b) => b - a) : [];
  const opening = (): LoggedEvent | undefined => {
    for (let position = first.pop(); position !== undefined; position = first.pop()) {
      const event = view.event(position);
      if (event) return event;
    }
    return undefined;
  };
  return swarm.feeds.follow({
    reader: view.reader,
    query: query(view),
    after: after ?? swarm.state.meta.position,
    opening,
    check,
  });
}

function openEscalations({ state, reader }: View, minSeverity: Severity): number[] {
  const open = [...state.escalations.values()].filter(
    (row) => isOpen(row) && atLeast(row.severity, minSeverity) && mayReadEscalation(reader, row),
  );
  // A member that reported it later may read its own report, and not what came before.
  return open.map(({ changedPosition, raisers, raiserPositions }) =>
    Math.max(changedPosition, raiserPositions[raisers.indexOf(reader.id)] ?? 0),
  );
}

const EscalationUpdate = builder.objectRef<InView<LoggedEvent>>('EscalationUpdate').implement({
  description: 'Something happened to an escalation.',
  fields: (t) => ({
    position: t.field({
      type: 'Position',
      description: 'Resume the subscription from here.',
      resolve: ({ row }) => row.position,
    }),
    event: t.field({ type: EventRef, description: 'What happened.', resolve: (update) => update }),
    escalation: t.field({
      type: EscalationRef,
      description: 'The escalation as it stands now, which may be later than the event.',
      resolve: ({ view, row }) => mustExist(findEscalation(view, escalationOf(row)?.id ?? null)),
    }),
  }),
});

const show = (
  row: LoggedEvent,
  { swarm }: { swarm?: string | null | undefined },
  context: Context,
): InView<LoggedEvent> => ({
  view: context.view(context.swarm(swarm)),
  row,
});

builder.subscriptionFields((t) => ({
  inbox: t.field({
    type: InboxItemRef,
    description: 'Each item that is delivered to you. Getting it here does not mark it as read.',
    args: { after: afterArg(t.arg, 'it starts with what is unread or still owed') },
    subscribe(_, { after }, context) {
      const { swarm, member } = context.member();
      const open = ({ state }: View) => state.items.list('all', member.id).map(({ position }) => position);
      return follow(context, swarm, { after, query: () => ({ inbox: member.id }), open });
    },
    resolve(event, _, context) {
      const { swarm, member } = context.member();
      const row = deliveredItem(swarm.state, event, member.id);
      return mustExist(row ? { view: context.view(swarm), row } : null);
    },
  }),
  escalations: t.field({
    type: EscalationUpdate,
    description: 'Each change to an escalation that you may read.',
    args: {
      after: afterArg(t.arg, 'it starts with those that are open'),
      minSeverity: t.arg({
        type: SeverityEnum,
        required: true,
        defaultValue: 'ATTENTION',
        description: 'Leave out any that are less severe.',
      }),
      swarm: swarmArg(t.arg),
    },
    subscribe: (_, { after, minSeverity, swarm }, context) =>
      follow(context, context.swarm(swarm), {
        after,
        query: () => ({ minSeverity }),
        open: (view) => openEscalations(view, minSeverity),
      }),
    resolve: show,
  }),
  warRoom: t.field({
    type: EventRef,
    description: 'Emergencies, reparenting, and what is said about them.',
    args: { after: afterArg(t.arg, 'it starts with the next event'), swarm: swarmArg(t.arg) },
    subscribe: (_, { after, swarm }, context) =>
      follow(context, context.swarm(swarm), { after, query: () => ({ warRoom: true }) }),
    resolve: show,
  }),
  events: t.field({
    type: EventRef,
    description: 'Each event that you may read.',
    args: {
      after: afterArg(t.arg, 'it starts with the next event'),
      filter: t.arg({ type: EventFilter, description: 'Which events.' }),
      swarm: swarmArg(t.arg),
    },
    subscribe: (_, { after, filter, swarm }, context) =>
      follow(context, context.swarm(swarm), { after, query: (view) => queryOf(view, filter) }),
    resolve: show,
  }),
}));
