import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { isOpen } from '../../projections/escalations.ts';
import { swarmHealth } from '../../projections/health.ts';
import { statusOf } from '../../projections/members.ts';
import { CallError } from '../domain/errors.ts';
import { SECOND_MS } from '../domain/limits.ts';
import { hashToken } from '../domain/token.ts';
import type { Swarm } from '../engine/swarm.ts';
import type { Backend } from './backend.ts';
import { authenticate, bearerToken } from './sign-in/authenticate.ts';

/** Values by the one label that a metric has besides `swarm`. */
type Tally = Map<string, number>;

interface SwarmMetric {
  help: string;
  label?: string;
  read(swarm: Swarm): number | Tally;
}

const add = (tally: Tally, key: string, amount = 1) => tally.set(key, (tally.get(key) ?? 0) + amount);

/** Lists each key even at zero, so that an alert can tell "none" from "not scraped". */
function tallyOf<Row>(keys: string[], rows: Iterable<Row>, keyOf: (row: Row) => string | false): Tally {
  const tally = new Map(keys.map((key) => [key, 0]));
  for (const row of rows) {
    const key = keyOf(row);
    if (key) add(tally, key);
  }
  return tally;
}

const SWARM_METRICS: Record<string, SwarmMetric> = {
  warroom_log_position: { help: 'Events in the log.', read: ({ state }) => state.meta.position },
  warroom_index_lag: {
    help: 'Events that the index has yet to take.',
    read: ({ name, aggregate }) => aggregate.history.behind(name),
  },
  warroom_health: { help: "The swarm's health, from 0 to 100.", read: ({ state }) => swarmHealth(state).score },
  warroom_agents: {
    help: 'Agents that have not retired.',
    label: 'status',
    read: ({ state }) =>
      tallyOf(
        ['OFFLINE', 'ALIVE', 'IDLE', 'SUSPECT', 'DEAD'],
        state.members.values(),
        (member) => !member.human && !member.retired && statusOf(member),
      ),
  },
  warroom_escalations_open: {
    help: 'Escalations that wait for a decision.',
    label: 'severity',
    read: ({ state }) =>
      tallyOf(['ATTENTION', 'BLOCKER'], state.escalations.values(), (row) => isOpen(row) && row.severity),
  },
  warroom_handoffs_pending: { help: 'Handoffs that wait for an answer.', read: ({ state }) => state.handoffs.size },
  warroom_inbox_items: { help: 'Inbox items that are unread or owed.', read: ({ state }) => state.items.size },
  warroom_lease_waiters: { help: 'Places in the queues for leases.', read: ({ state }) => state.waits.size },
  warroom_pages_owed: { help: 'Pages that have not been delivered yet.', read: ({ state }) => state.pages.size },
  warroom_subscriptions: { help: 'Subscriptions and waiting calls.', read: ({ feeds }) => feeds.size },
};

/** A scrape must be answered most of all while the store hangs. It then goes without what is not on disk. */
const SAVE_WAIT_MS = SECOND_MS;

async function isSavedSoon(swarm: Swarm): Promise<boolean> {
  const saved = Promise.resolve(swarm.saved()).then(() => true);
  return Promise.race([saved, sleep(SAVE_WAIT_MS, false, { ref: false })]).catch(() => false);
}

/** Serves /metrics, to the admin and to whoever has the token that is for metrics alone. */
export function metricsRoute(backend: Backend, metricsToken: string | undefined) {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const definition = (name: string, help: string, label?: string) => ({
    name,
    help,
    labelNames: label ? ['swarm', label] : ['swarm'],
    registers: [registry],
  });
  const ready = new Gauge({ name: 'warroom_ready', help: '1 if /healthz answers 200.', registers: [registry] });
  const writable = new Gauge(definition('warroom_log_writable', '0 if a write has been waiting for a second.'));
  const commits = new Counter(definition('warroom_commits_total', 'Appends to the log.'));
  const refusals = new Counter(definition('warroom_refusals_total', 'Refused calls.', 'code'));
  const events = new Counter(definition('warroom_events_total', 'Events written.', 'type'));
  const readings = Object.entries(SWARM_METRICS).map(([name, reading]) => ({
    ...reading,
    gauge: new Gauge(definition(name, reading.help, reading.label)),
  }));

  // This runs on every commit, so a counter is touched once for each type in a batch, not for each event.
  backend.host.onSaved(({ name: swarm }, saved) => {
    const types: Tally = new Map();
    for (const event of saved) {
      add(types, event.type);
      if (event.type === 'CommandRefused') refusals.inc({ swarm, code: event.data.code }, event.data.count);
    }
    commits.inc({ swarm });
    for (const [type, count] of types) events.inc({ swarm, type }, count);
  });

  async function readSwarms(): Promise<void> {
    const all = await Promise.all(
      backend.host.swarms().map(async (swarm) => ({
        swarm: swarm.name,
        values: readings.map((reading) => ({ ...reading, value: reading.read(swarm) })),
        saved: await isSavedSoon(swarm),
      })),
    );
    for (const gauge of [writable, ...readings.map((reading) => reading.gauge)]) gauge.reset();
    for (const { swarm, values, saved } of all) {
      writable.set({ swarm }, Number(saved));
      for (const { gauge, value } of saved ? values : []) {
        if (typeof value === 'number') gauge.set({ swarm }, value);
        else for (const [key, count] of value) gauge.labels(swarm, key).set(count);
      }
    }
  }

  const metricsHash = metricsToken?.trim() ? hashToken(metricsToken.trim()) : undefined;
  function authorize(authorization: string | undefined): void {
    const token = bearerToken(authorization);
    if (token !== undefined && hashToken(token) === metricsHash) return;
    if (authenticate(backend, authorization, null) !== 'admin')
      throw new CallError('FORBIDDEN', 'Metrics need WARROOM_METRICS_TOKEN, or the admin token.');
  }

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    authorize(request.headers.authorization);
    await readSwarms();
    ready.set(Number(backend.ready()));
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType, 'cache-control': 'no-store' }).end(text);
  };
}
