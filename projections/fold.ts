import { EVENT_TYPES, type Event } from '../src/domain/events/index.ts';
import { budgetFolds } from './budgets.ts';
import { conversationFolds, dropIdlePairs } from './conversations.ts';
import { escalationFolds } from './escalations.ts';
import { gaugeFolds } from './gauges.ts';
import { handoffFolds } from './handoffs.ts';
import { healthFolds } from './health.ts';
import { deliver, inboxFolds } from './inbox.ts';
import { incidentFolds } from './incidents.ts';
import { keyFolds, rememberKey } from './keys.ts';
import { leaseFolds } from './leases.ts';
import { livenessFolds, noteLife } from './liveness.ts';
import { loopFolds } from './loops.ts';
import { memberFolds } from './members.ts';
import { noticeFolds } from './notices.ts';
import { pageFolds } from './pages.ts';
import { replyFolds } from './replies.ts';
import type { State } from './state.ts';
import type { Folds } from './swarm.ts';
import { swarmFolds } from './swarm.ts';
import { noteMentions, taskFolds } from './tasks.ts';

/** For one event, they run in this order. */
const PROJECTIONS: Folds<State>[] = [
  swarmFolds,
  memberFolds,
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
  conversationFolds,
  replyFolds,
  keyFolds,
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
  dropIdlePairs(state);
  rememberKey(state, event);
}
