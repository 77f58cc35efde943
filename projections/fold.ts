import { EVENT_TYPES, type Event } from '../src/domain/events/index.ts';
import { budgetFolds } from './budgets.ts';
import { escalationFolds } from './escalations.ts';
import { gaugeFolds } from './gauges.ts';
import { handoffFolds } from './handoffs.ts';
import { healthFolds } from './health.ts';
import { deliver, inboxFolds } from './inboxes.ts';
import { incidentFolds } from './incidents.ts';
import { leaseFolds } from './leases.ts';
import { livenessFolds, noteLife } from './liveness.ts';
import { loopFolds } from './loops.ts';
import { hierarchyFolds } from './members.ts';
import { noticeFolds } from './notices.ts';
import { pageFolds } from './pages.ts';
import { replyFolds } from './replies.ts';
import type { State } from './state.ts';
import { swarmFolds } from './swarm.ts';
import { dropIdleTalks, talkFolds } from './talks.ts';
import { noteMentions, taskFolds } from './tasks.ts';

const PROJECTIONS = [
  swarmFolds,
  hierarchyFolds,
  livenessFolds,
  healthFolds,
  budgetFolds,
  inboxFolds,
  taskFolds,
  handoffFolds,
  noticeFolds,
  incidentFolds,
  escalationFolds,
  leaseFolds,
  gaugeFolds,
  loopFolds,
  pageFolds,
  talkFolds,
  replyFolds,
];

type Fold = (state: State, event: Event) => void;
const FOLDS = new Map(EVENT_TYPES.map((type) => [type, PROJECTIONS.flatMap((folds) => (folds[type] ?? []) as Fold[])]));

/** Applies one event. No rule runs here: events carry their outcomes, so an old log folds the same under new rules. */
export function fold(state: State, event: Event): void {
  state.meta.position = event.position;
  state.meta.at = event.at;
  noteLife(state, event);
  noteMentions(state, event);
  for (const apply of FOLDS.get(event.type) ?? []) apply(state, event);
  deliver(state, event);
  dropIdleTalks(state);
  foldEnd(state, event);
}

/** Applies the mark on a command's last event. A writer only knows which that is after it has folded them all. */
export function foldEnd(state: State, { end, position, at }: Event): void {
  if (end?.key !== undefined && end.by !== undefined) state.keys.add(end.by, end.key, position, at);
}
