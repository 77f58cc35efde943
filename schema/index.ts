import './charter.ts';
import './escalations.ts';
import './events.ts';
import './export.ts';
import './handoffs.ts';
import './health.ts';
import './inbox.ts';
import './incidents.ts';
import './leases.ts';
import './escalation-lists.ts';
import './members.ts';
import './notices.ts';
import './subscriptions.ts';
import './swarm.ts';
import './tasks.ts';
import './what-if.ts';
import { builder } from './kernel/builder.ts';
import { meter } from './kernel/cost.ts';

// Unsorted, because the order of refusal codes and severities has meaning.
export const schema = meter(builder.toSchema({ sortSchema: false }));
