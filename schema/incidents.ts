import type { Escalation } from '../projections/escalations.ts';
import type { Incident } from '../projections/incidents.ts';
import { SEVERITIES } from '../src/domain/vocabulary.ts';
import { commandStart } from '../src/history/command-bounds.ts';
import { facets, SCOPES } from '../src/history/facets.ts';
import type { Listing } from '../src/history/lists.ts';
import { timelineOf } from '../src/history/timeline.ts';
import { mayReadEscalation } from '../src/rules/kernel/access.ts';
import { findRow } from '../src/rules/kernel/command.ts';
import { EscalationConnection } from './escalation-lists.ts';
import { EventConnection } from './events.ts';
import { builder } from './kernel/builder.ts';
import { connection, connectionOf, newestFirstArg, paginationArgs, paginationOf } from './kernel/pagination.ts';
import { EventRef, findEvent, findIncident, IncidentRef, SwarmRef } from './kernel/refs.ts';

IncidentRef.implement({
  description: 'The escalations that share one cause.',
  fields: (t) => ({
    id: t.id({ description: 'Its id.', resolve: ({ row }) => row.id }),
    title: t.string({ description: 'What its first escalation found.', resolve: ({ row }) => row.title }),
    openedPosition: t.field({
      type: 'Position',
      description: 'Where it began: at its cause. The position before shows the swarm as it was until then.',
      resolve: ({ view, row }) => commandStart(view.aggregate, row.position),
    }),
    cause: t.field({
      type: EventRef,
      nullable: true,
      description: 'The event that set it off. Null to a caller who may not read that.',
      resolve: ({ view, row }) => findEvent(view, commandStart(view.aggregate, row.position)),
    }),
    openedAt: t.field({ type: 'DateTime', description: 'When it began.', resolve: ({ row }) => row.openedAt }),
    closedPosition: t.field({
      type: 'Position',
      nullable: true,
      description: 'Where its last escalation was resolved.',
      resolve: ({ row }) => row.closedPosition,
    }),
    closedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When its last escalation was resolved.',
      resolve: ({ row }) => row.closedAt,
    }),
    durationMs: t.float({
      nullable: true,
      description: 'How long it took to resolve, in milliseconds. Null while it is open.',
      resolve: ({ row }) => row.closedAt && row.closedAt - row.openedAt,
    }),
    escalations: t.field({
      type: EscalationConnection,
      description: 'Its escalations, oldest first.',
      args: paginationArgs(t.arg, 50),
      async resolve({ view, row }, args) {
        const listing: Listing<Escalation> = {
          test: (each) => each.incident === row.id && mayReadEscalation(view.reader, each),
          facets: row.open < row.total ? facets('escalations', [SCOPES.incident(row.id)], SEVERITIES) : [],
        };
        return connection(view, await view.rows('escalations', listing, paginationOf(args)), args);
      },
    }),
    timeline: t.field({
      type: EventConnection,
      description:
        "Its story, in order: its members' and tasks' last events before it, its cause, all that followed, and the decisions.",
      args: paginationArgs(t.arg, 100),
      async resolve({ view, row }, args) {
        const { after, most } = paginationOf(args);
        return connection(view, await timelineOf(view, row, after?.position ?? 0, most), args);
      },
    }),
  }),
});

const IncidentConnection = connectionOf(IncidentRef);

builder.objectFields(SwarmRef, (t) => ({
  incident: t.field({
    type: IncidentRef,
    nullable: true,
    description: 'One incident, open or closed.',
    args: { id: t.arg.id({ required: true, description: 'Its id.' }) },
    resolve: (view, { id }) => findIncident(view, id),
  }),
  incidents: t.field({
    type: IncidentConnection,
    description: 'Incidents, open and closed, oldest first.',
    args: { newestFirst: newestFirstArg(t.arg), ...paginationArgs(t.arg, 50) },
    async resolve(view, args) {
      const test = ({ root }: Incident): boolean => {
        if (view.reader.readsAll) return true;
        const escalation = findRow(view.state, { records: view.aggregate }, 'escalations', root);
        return escalation !== undefined && mayReadEscalation(view.reader, escalation);
      };
      const listing = { test, facets: facets('incidents', [SCOPES.all]) };
      return connection(view, await view.rows('incidents', listing, paginationOf(args)), args);
    },
  }),
}));
