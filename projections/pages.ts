import type { Event } from '../src/domain/events/index.ts';
import { keyOf } from '../src/domain/text.ts';
import { atLeast } from '../src/domain/vocabulary.ts';
import type { Folds, SwarmState } from './swarm.ts';
import { Table } from './table.ts';

export type PagingType = 'EscalationRaised' | 'EscalationReported' | 'EscalationMoved' | 'EscalationReminded';

/** A page that has not been delivered yet. An open escalation owes each target one at most: its latest. */
export interface OwedPage {
  id: string;
  escalation: string;
  target: string;
  /** The event that asked for it. */
  position: number;
  at: number;
  eventType: PagingType;
}

export const pageTable = () =>
  new Table({ target: (page: OwedPage) => page.target, escalation: (page) => page.escalation });

interface PageState extends SwarmState {
  pages: ReturnType<typeof pageTable>;
}

function owe({ pages, settings }: PageState, { type, data, position, at }: Event<PagingType>): void {
  if (!data.page) return;
  for (const { urlFrom: target, minSeverity } of settings.pages) {
    if (!atLeast(data.severity, minSeverity)) continue;
    pages.add({ id: keyOf(data.id, target), escalation: data.id, target, position, at, eventType: type });
  }
}

export const pageFolds: Folds<PageState> = {
  EscalationRaised: owe,
  EscalationReported: owe,
  EscalationMoved: owe,
  EscalationReminded: owe,
  EscalationResolved({ pages }, { data }) {
    for (const page of pages.list('escalation', data.id)) pages.remove(page);
  },
  PageSent({ pages }, { data }) {
    const page = pages.get(keyOf(data.escalation, data.target));
    if (page?.position === data.owedFrom) pages.remove(page);
  },
  CharterApplied({ pages }, { data }) {
    for (const page of pages.values()) {
      if (!data.settings.pages.some(({ urlFrom }) => urlFrom === page.target)) pages.remove(page);
    }
  },
};
