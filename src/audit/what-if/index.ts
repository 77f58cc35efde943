import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { readCharter } from '../../domain/charter/read.ts';
import { CallError } from '../../domain/errors.ts';
import type { Event } from '../../domain/events/index.ts';
import { LIMITS, MINUTE_MS } from '../../domain/limits.ts';
import { preview } from '../../domain/text.ts';
import type { Severity, Trigger } from '../../domain/vocabulary.ts';
import type { Aggregate } from '../../history/aggregate.ts';
import { commandEnd } from '../../history/command-bounds.ts';
import { refuseCharter } from '../../rules/charter/charter.ts';
import { type ChangedCall, type Changes, WhatIfRun } from './run.ts';
import { inRealTerms, realPosition } from './trial.ts';

export interface ChangedEscalation {
  position: number;
  at: number;
  trigger: Trigger;
  severity: Severity;
  about: string | null;
  assignee: string | null;
  found: string;
}

export interface WhatIfReport {
  after: number;
  through: number;
  position: number;
  judged: number;
  unjudged: number;
  moot: number;
  refused: Changes<ChangedCall>;
  allowed: Changes<ChangedCall>;
  raised: Changes<ChangedEscalation>;
  spared: Changes<ChangedEscalation>;
}

export interface WhatIfQuestion {
  charter: string;
  after: number;
  through: number;
  waitMs: number;
}

/** Runs that have yet to finish. Each works only while someone waits for it, and for one caller at a time. */
const unfinished = new LRUCache<string, Promise<WhatIfRun>>({ max: 8, ttl: MINUTE_MS, ttlAutopurge: true });

/** What a draft charter would have changed in a stretch of the log, as far as can be worked out within the wait. */
export async function whatIf(
  live: Aggregate,
  { charter, after, through, waitMs }: WhatIfQuestion,
): Promise<WhatIfReport> {
  const { faults } = readCharter(charter);
  if (faults) throw new CallError('BAD_USER_INPUT', refuseCharter(faults).refusal.message);
  const deadline = performance.now() + waitMs;
  const [start, end] = [commandEnd(live, after), commandEnd(live, through)];
  const key = hash('sha256', JSON.stringify([live.name, live.event(end)?.hash, start, charter]));
  const started = unfinished.get(key) ?? WhatIfRun.start(live, charter, start, end);
  const working = started.then((run) => run.work(deadline).then(() => run));
  unfinished.set(key, working, { ttl: waitMs + MINUTE_MS });
  try {
    const run = await working;
    if (run.position >= run.through) unfinished.delete(key);
    return reportOf(run);
  } catch (error) {
    unfinished.delete(key);
    throw error;
  }
}

function reportOf(run: WhatIfRun): WhatIfReport {
  const { after, through, position, judged, unjudged, moot, refused, allowed, counterparts } = run;
  const changes = (events: Event<'EscalationRaised'>[]): Changes<ChangedEscalation> => ({
    total: events.length,
    items: events.slice(0, LIMITS.pageItems).map(({ position, at, data }) => {
      const { trigger, severity, about, assignee } = data;
      const found = preview(data.raisedBy === null ? inRealTerms(data.found) : data.found, 500);
      return { position: realPosition(position), at, trigger, severity, about, assignee, found };
    }),
  });
  const [raised, spared] = [changes(counterparts.only('trial')), changes(counterparts.only('real'))];
  return { after, through, position, judged, unjudged, moot, raised, spared, ...structuredClone({ refused, allowed }) };
}
