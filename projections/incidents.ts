import type { EscalationHeader, Notification } from '../src/domain/events/escalations.ts';
import type { Event } from '../src/domain/events/index.ts';
import { preview } from '../src/domain/text.ts';
import { atLeast, type Severity, type Trigger } from '../src/domain/vocabulary.ts';
import type { EscalationState } from './escalations.ts';
import { loggerOf } from './members.ts';
import type { Folds } from './swarm.ts';
import { Table } from './table.ts';

export interface Incident {
  id: string;
  title: string;
  position: number;
  openedAt: number;
  closedPosition: number | null;
  closedAt: number | null;
  /** The escalation that opened it. Whoever may read that may read the incident. */
  root: string;
  total: number;
  open: number;
  /** Who has had an inbox item for it, and of what severity. */
  told: { member: string; severity: Severity }[];
  paged: { at: number; severity: Severity } | null;
  /** Since when there has been news for the logger's digest. */
  undigestedSince: number | null;
  digests: number;
}

export const incidentTable = () => new Table<Incident>({});

export interface IncidentState extends EscalationState {
  incidents: ReturnType<typeof incidentTable>;
}

export const DEATH_TRIGGERS: readonly Trigger[] = ['DEAD_MASTER', 'MEMBER_DOWN', 'ORPHANED'];

export const wasTold = ({ told }: Incident, member: string, severity: Severity): boolean =>
  told.some((each) => each.member === member && atLeast(each.severity, severity));

type NotifyingEvent = Event & { data: EscalationHeader & Notification };

function noteNotification(state: IncidentState, { data, at }: NotifyingEvent, news: boolean): void {
  const { incidents } = state;
  const incident = incidents.get(data.incident);
  if (!incident) return;
  const untold = data.notify.filter((member) => !wasTold(incident, member, data.severity));
  // A digest of one escalation tells nothing to a logger who has been called to it.
  const logger = loggerOf(state).id;
  const known = incident.total === 1 && (untold.includes(logger) || wasTold(incident, logger, 'INFO'));
  incidents.update(incident, {
    told: [...incident.told, ...untold.map((member) => ({ member, severity: data.severity }))],
    paged: data.page ? { at, severity: data.severity } : incident.paged,
    undigestedSince: known ? null : (incident.undigestedSince ?? (news ? at : null)),
  });
}

function joinIncident(state: IncidentState, event: NotifyingEvent): void {
  const { data, position, at } = event;
  if (data.incident === null) return;
  const incident =
    state.incidents.get(data.incident) ??
    state.incidents.add({
      id: data.incident,
      title: preview(data.found),
      position,
      openedAt: at,
      closedPosition: null,
      closedAt: null,
      root: data.id,
      total: 0,
      open: 0,
      told: [],
      paged: null,
      undigestedSince: null,
      digests: 0,
    });
  incident.total++;
  incident.open++;
  if (DEATH_TRIGGERS.includes(data.trigger)) state.meta.lastDeath = { at, incident: incident.id };
}

/** These read an escalation's row as it was before the event, so they run before its own folds. */
export const incidentFolds: Folds<IncidentState> = {
  EscalationRaised(state, event) {
    joinIncident(state, event);
    noteNotification(state, event, event.data.route === 'WAR_ROOM' || event.data.grouped);
  },
  EscalationReported(state, event) {
    if (state.escalations.need(event.data.id).incident === null) joinIncident(state, event);
    noteNotification(state, event, false);
  },
  EscalationMoved: (state, event) => noteNotification(state, event, event.data.notify.length === 0),
  EscalationReminded: (state, event) => noteNotification(state, event, false),
  EscalationResolved({ incidents }, { data, position, at }) {
    const incident = incidents.get(data.incident);
    if (!incident) return;
    if (incident.open === 1) incidents.close(incident, { open: 0, closedPosition: position, closedAt: at });
    else incidents.update(incident, { open: incident.open - 1, undigestedSince: incident.undigestedSince ?? at });
  },
  IncidentDigested({ incidents }, { data }) {
    const incident = incidents.need(data.incident);
    incidents.update(incident, { undigestedSince: null, digests: incident.digests + 1 });
  },
};
