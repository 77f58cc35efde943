import type { Reading } from '../projections/gauges.ts';
import { type Health, type HealthFactor, memberHealth, swarmHealth } from '../projections/health.ts';
import { HEALTH_GAUGE } from '../src/domain/charter/settings.ts';
import { builder } from './kernel/builder.ts';
import { MemberRef, SwarmRef } from './kernel/refs.ts';

const HealthFactorRef = builder.objectRef<HealthFactor>('HealthFactor').implement({
  description: 'One reason for a score below 100.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'liveness, overdue, blocked, refusals, loops, latency or budget.' }),
    penalty: t.exposeInt('penalty', { description: 'The points that it costs.' }),
    detail: t.exposeString('detail', { description: 'What is wrong, for a person.' }),
  }),
});

const HealthRef = builder.objectRef<Health>('Health').implement({
  description: 'A score and its reasons.',
  fields: (t) => ({
    score: t.exposeInt('score', { description: '100 less the penalties, and at least 0.' }),
    factors: t.expose('factors', { type: [HealthFactorRef], description: 'The penalties.' }),
  }),
});

const GaugeRef = builder.objectRef<Omit<Reading, 'id'>>('Gauge').implement({
  description: 'The latest value of a measurement.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'The gauge, in lower case.' }),
    subject: t.exposeString('subject', {
      nullable: true,
      description: 'What was measured, where the gauge covers several things.',
    }),
    value: t.exposeFloat('value', { description: 'The value.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When it was reported.' }),
  }),
});

builder.objectField(MemberRef, 'health', (t) =>
  t.field({
    type: HealthRef,
    description: 'How well it is doing.',
    resolve: ({ view, row }) => memberHealth(view.state, row),
  }),
);

builder.objectFields(SwarmRef, (t) => ({
  health: t.field({
    type: HealthRef,
    description: 'Each penalty is its mean over the agents, rounded up.',
    resolve: ({ state }) => swarmHealth(state),
  }),
  gauges: t.field({
    type: [GaugeRef],
    description: 'All that members have reported, and then the built-in `health`.',
    resolve: ({ state }) => [
      ...state.gauges.values(),
      { name: HEALTH_GAUGE, subject: null, value: swarmHealth(state).score, at: state.meta.at },
    ],
  }),
}));
