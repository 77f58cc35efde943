import type { ExportChunk } from '../src/audit/export.ts';
import { exportChunk } from '../src/audit/export.ts';
import { builder } from './kernel/builder.ts';
import { SwarmRef } from './kernel/refs.ts';

const ExportPageRef = builder.objectRef<ExportChunk>('ExportPage').implement({
  description: "A piece of a swarm's export. The pieces, joined in order, are a file that `warroom verify` checks.",
  fields: (t) => ({
    text: t.exposeString('text', { description: 'Whole lines of JSON, one for each event.' }),
    position: t.expose('position', { type: 'Position', description: 'Its last event. Pass this as the next `after`.' }),
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether more follow.' }),
  }),
});

builder.objectField(SwarmRef, 'export', (t) =>
  t.field({
    type: ExportPageRef,
    description: 'The log exactly as it was hashed, about a megabyte at a time. For those who may read everything.',
    args: {
      after: t.arg({ type: 'Position', required: true, defaultValue: 0, description: 'Start after this position.' }),
      through: t.arg({ type: 'Position', description: 'End at this position. By default, the latest.' }),
    },
    resolve: (view, { after, through }) => exportChunk(view, after, through),
  }),
);
