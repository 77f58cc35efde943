import { type Escalation, isOpen } from '../projections/escalations.ts';
import { LIMITS } from '../src/domain/limits.ts';
import { SEVERITIES } from '../src/domain/vocabulary.ts';
import { facets, SCOPES } from '../src/history/facets.ts';
import type { Listing } from '../src/history/lists.ts';
import type { View } from '../src/history/view.ts';
import { mayReadEscalation } from '../src/rules/kernel/access.ts';
import { allInView, builder, type MaybePromise } from './kernel/builder.ts';
import {
  among,
  connection,
  connectionOf,
  newestFirstArg,
  only,
  paginationArgs,
  paginationOf,
} from './kernel/pagination.ts';
import { EscalationRef, SwarmRef, spellingOf } from './kernel/refs.ts';
import { EscalationStatusEnum, SeverityEnum } from './kernel/scalars.ts';

export const EscalationConnection = connectionOf(EscalationRef);

const ReviewRef = builder.objectRef<{ view: View; since: number }>('Review').implement({
  description: `The agenda of a periodic review. Each list holds its first ${LIMITS.pageItems} escalations at most.`,
  fields: (t) => {
    const list = (description: string, listing: (view: View, since: number) => MaybePromise<Listing<Escalation>>) =>
      t.field({
        type: [EscalationRef],
        description,
        async resolve({ view, since }) {
          const wanted = await listing(view, since);
          const test = (row: Escalation): boolean => wanted.test(row) && mayReadEscalation(view.reader, row);
          const pagination = paginationOf({ first: LIMITS.pageItems });
          return allInView(view, (await view.rows('escalations', { ...wanted, test }, pagination)).items);
        },
      });
    return {
      since: t.expose('since', { type: 'DateTime', description: 'The start of the period.' }),
      open: list('All that still waits for a decision, however old.', () => ({ test: isOpen, facets: [] })),
      recovered: list('What the engine raised, and was over by itself in the period.', async (view, since) => ({
        test: ({ decision, raisedBy }) => raisedBy === null && decision?.by === null && decision.at >= since,
        facets: facets('escalations', [SCOPES.recovered], SEVERITIES),
        closedAfter: await view.positionAt(since - 1),
      })),
    };
  },
});

builder.objectFields(SwarmRef, (t) => ({
  escalations: t.field({
    type: EscalationConnection,
    description: 'Escalations, open and resolved, oldest first.',
    args: {
      status: t.arg({ type: [EscalationStatusEnum], description: 'Only those with one of these.' }),
      severity: t.arg({ type: [SeverityEnum], description: 'Only those with one of these.' }),
      assignee: t.arg.string({ description: 'Only those that this member has, or had last.' }),
      since: t.arg({ type: 'DateTime', description: 'Only those raised at or after this time.' }),
      newestFirst: newestFirstArg(t.arg),
      ...paginationArgs(t.arg, 50),
    },
    async resolve(view, { status, severity, assignee: name, since, ...page }) {
      const assignee = name == null ? undefined : spellingOf(view, name);
      const test = (row: Escalation): boolean =>
        among(status, row.status) &&
        among(severity, row.severity) &&
        (assignee === undefined || row.assignee === assignee) &&
        row.raisedAt >= (since ?? 0) &&
        mayReadEscalation(view.reader, row);
      const readable = view.reader.readsAll ? [SCOPES.all] : [SCOPES.warRoom, SCOPES.party(view.reader.id)];
      const classes = only(severity, SEVERITIES).filter((each) =>
        among(status, each === 'INFO' ? 'LOGGED' : 'RESOLVED'),
      );
      const listing: Listing<Escalation> = {
        test,
        facets: facets('escalations', assignee === undefined ? readable : [SCOPES.holder(assignee)], classes),
        openedAfter: since == null ? undefined : await view.positionAt(since - 1),
      };
      return connection(view, await view.rows('escalations', listing, paginationOf(page)), page);
    },
  }),
  review: t.field({
    type: ReviewRef,
    description: 'The agenda for the weekly review.',
    args: {
      since: t.arg({ type: 'DateTime', description: "By default, the charter's `review` before the latest event." }),
    },
    resolve: (view, { since }) => ({ view, since: since ?? view.state.meta.at - view.state.settings.limits.review }),
  }),
}));
