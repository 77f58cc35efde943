import { z } from 'zod';
import { readingId } from '../../../projections/gauges.ts';
import { memberHealth, swarmHealth } from '../../../projections/health.ts';
import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { HEALTH_GAUGE, hasRole, type Threshold } from '../../domain/charter/settings.ts';
import { LIMITS } from '../../domain/limits.ts';
import { listed, normalizeName } from '../../domain/text.ts';
import { defineCommand, escalateInstead, invalid, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import type { Sweep } from '../kernel/reactions.ts';
import { type Drafts, on } from '../kernel/reactions.ts';
import { endEpisode, track } from './episodes.ts';
import type { Concern } from './routing.ts';

const thresholdsOn = (state: State, gauge: string): Threshold[] =>
  state.settings.thresholds.filter((each) => each.gauge === gauge);
const mayReport = (member: Member, { from }: Threshold): boolean => member.human || hasRole(from, member.role);

const gaugeReport = defineCommand({
  description: 'Report a measurement. The engine escalates when one crosses a threshold in the charter.',
  input: z.object({
    key: field.key,
    gauge: field.label.describe("The gauge's name."),
    subject: field.label.optional().describe('What was measured, where the gauge covers several things.'),
    value: z.number().optional().describe("The value. Leave it out to clear the subject's reading."),
  }),
  usableBy: (state, member) =>
    state.settings.thresholds.some((each) => each.gauge !== HEALTH_GAUGE && mayReport(member, each)),
  decide(state, { gauge: name, subject = null, value = null }, { actor }) {
    const gauge = normalizeName(name);
    if (gauge === HEALTH_GAUGE)
      return invalid('gauge', 'names the gauge that the engine reads by itself; choose another name');
    const found = `I measured ${gauge}${subject ? ` of ${subject}` : ''} at ${value}.`;
    const thresholds = thresholdsOn(state, gauge);
    if (thresholds.length > 0 && !thresholds.some((each) => mayReport(actor, each))) {
      const why = `Only these roles report ${gauge}: ${listed(thresholds.flatMap(({ from }) => from))}.`;
      return refuse('NOT_ALLOWED', why, escalateInstead(found, why));
    }
    const adds = value !== null && !state.gauges.get(readingId(gauge, subject));
    // Gauges that the charter watches are bounded by the charter, so that stray ones cannot crowd them out.
    const swarmIsFull = thresholds.length === 0 && state.gauges.size >= LIMITS.gaugeReadings;
    if (adds && (swarmIsFull || state.gauges.count('name', gauge) >= LIMITS.subjectsPerGauge)) {
      const why = `The limit is ${LIMITS.subjectsPerGauge} subjects a gauge, and ${LIMITS.gaugeReadings} readings a swarm.`;
      return refuse(
        'TOO_MANY_OPEN',
        `${why} Clear some, by reporting them without a value.`,
        escalateInstead(found, why),
      );
    }
    return {
      events: [{ type: 'GaugeReported', data: { gauge, subject, value } }],
      result: { position: state.nextPosition },
    };
  },
});

export const gaugeCommands = { gaugeReport };

/** Health is the swarm's score or, for a threshold on several subjects, each agent's. */
function readingsFor(state: State, { gauge, subjects }: Threshold): { subject: string | null; value: number }[] {
  if (gauge !== HEALTH_GAUGE) return state.gauges.list('name', gauge);
  if (subjects === 1) return [{ subject: null, value: swarmHealth(state).score }];
  const agents = [...state.members.values()].filter(({ human, retired }) => !human && !retired);
  return agents.map((member) => ({ subject: member.id, value: memberHealth(state, member).score }));
}

const EPISODE_PREFIX = 'threshold:';
const episodeOf = ({ gauge, below, above, subjects, severity }: Threshold): string =>
  EPISODE_PREFIX + [gauge, below, above, subjects, severity].join(':');

function* trackThresholds(state: State, thresholds: Threshold[], reporter: string | null, now: number): Drafts {
  for (const threshold of thresholds) {
    const { gauge, below, above, subjects, severity } = threshold;
    const crossed = readingsFor(state, threshold).filter(
      ({ value }) => (below !== null && value < below) || (above !== null && value > above),
    );
    const bound = [below !== null && `below ${below}`, above !== null && `above ${above}`].filter(Boolean).join(' or ');
    const concern = (): Concern => ({
      trigger: 'THRESHOLD_BREACHED',
      route: 'HUMAN',
      severity,
      near: reporter,
      found: `${gauge} is ${bound}: ${listed(crossed.map(({ subject, value }) => (subject ? `${subject} at ${value}` : String(value))))}.`,
      why: `The charter asks for a human when ${gauge} is ${bound}${subjects > 1 ? ` for ${subjects} subjects at once` : ''}.`,
    });
    yield* track(
      state,
      { episode: episodeOf(threshold), holds: crossed.length >= subjects, concern, over: `${gauge} recovered.` },
      now,
    );
  }
}

export const healthSweep: Sweep = {
  applies: (state) => thresholdsOn(state, HEALTH_GAUGE).length > 0,
  run: (state, now) => trackThresholds(state, thresholdsOn(state, HEALTH_GAUGE), null, now),
};

export const gaugeReactions = [
  on(['GaugeReported'], (state, { data, actor }, now) =>
    trackThresholds(state, thresholdsOn(state, data.gauge), actor, now),
  ),
  on(['CharterApplied'], function* (state, _, now) {
    const chartered = new Set(state.settings.thresholds.map(episodeOf));
    for (const { id } of [...state.episodes.values()]) {
      if (id.startsWith(EPISODE_PREFIX) && !chartered.has(id))
        yield* endEpisode(state, id, 'The charter dropped this threshold.');
    }
    yield* trackThresholds(state, state.settings.thresholds, null, now);
  }),
];
