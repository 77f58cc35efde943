import { hash } from 'node:crypto';
import { type Escalation, escalationFor } from '../../../projections/escalations.ts';
import { DEATH_TRIGGERS, wasTold } from '../../../projections/incidents.ts';
import { canAct, deciders, firstHuman, type Member, moderatorOf, upFrom } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import type { EscalationHeader, Notification, Wait } from '../../domain/events/escalations.ts';
import type { DataOf, Draft } from '../../domain/events/index.ts';
import { LIMITS } from '../../domain/limits.ts';
import { distinctNames } from '../../domain/text.ts';
import { atLeast, type Json, type Route, type Severity, type Trigger } from '../../domain/vocabulary.ts';

/** Where an escalation goes, whom it calls, and which incident it belongs to. Members and the engine raise alike. */

export interface Concern {
  trigger: Trigger;
  severity: Severity;
  route: Route;
  found: string;
  why: string;
  suggested?: string | undefined;
  raisedBy?: string;
  about?: string | null;
  /** Whose managers it goes to, where that is neither its raiser nor its subject. */
  near?: string | null;
  taskIds?: string[];
  blocks?: string[];
  opens?: string[];
  action?: Json | undefined;
  dedupeKey?: string | undefined;
  episode?: string;
  waits?: Wait[];
  loop?: string;
  /** An escalation with the same cause, whose incident this joins. */
  follows?: string | null | undefined;
}

type Routable = Pick<Escalation, 'route' | 'about' | 'raisers'>;

/** Whether a member could decide it: a human, or an agent on a matter that is neither its own nor for humans. */
export const canHold = (member: Member, { route, about, raisers }: Routable): boolean =>
  canAct(member) && (member.human || (route !== 'HUMAN' && about !== member.id && !raisers.includes(member.id)));

export const holderAbove = (state: State, member: Member | undefined, escalation: Routable): Member | undefined =>
  member &&
  upFrom(state, member.retired ? member.manager : member.charteredManager, (each) => canHold(each, escalation));

function firstAssignee(state: State, concern: Concern, escalation: Routable): Member {
  if (concern.route !== 'WAR_ROOM') {
    const origin = state.members.get(concern.raisedBy ?? concern.near ?? escalation.about);
    return holderAbove(state, origin, escalation) ?? firstHuman(state);
  }
  const moderator = moderatorOf(state);
  if (canHold(moderator, escalation)) return moderator;
  return upFrom(state, moderator.id, ({ human, silent }) => human && !silent) ?? firstHuman(state);
}

/** How long an assignee has. */
export function periodFor(state: State, assignee: Member | undefined, severity: Severity): number {
  const { review, acknowledge } = state.limitsOf(assignee);
  return assignee?.human && severity !== 'BLOCKER' ? review : acknowledge;
}

type Notifiable = Pick<Escalation, 'found' | 'severity' | 'incident' | 'raisedBy' | 'grouped'>;

/** A move or a reminder repeats so much of what was found; the escalation has the rest. */
const FOUND_REPEATED = 2000;

/** Calls on members, but keeps one cause from filling an inbox or paging again and again. */
export function notificationOf(
  state: State,
  escalation: Notifiable,
  names: string[],
  wantsPage: boolean,
  now: number,
): Omit<Notification, 'dueAt'> {
  const { severity, found } = escalation;
  const incident = escalation.raisedBy === null ? state.incidents.get(escalation.incident) : undefined;
  const paged = incident?.paged;
  const justPaged =
    paged && atLeast(paged.severity, severity) && now - paged.at < state.settings.limits.acknowledge / 2;
  return {
    found: found.length > FOUND_REPEATED ? `${found.slice(0, FOUND_REPEATED)}…` : found,
    notify: [...new Set(names)].filter(
      (name) => !(incident && escalation.grouped && wasTold(incident, name, severity)),
    ),
    page: wantsPage && !justPaged,
  };
}

export function headerOf(escalation: Escalation, newcomers: readonly string[] = []): EscalationHeader {
  const { id, trigger, severity, route, about, taskIds, incident, raisers, assigned } = escalation;
  const parties = [...new Set([...raisers, ...assigned, ...newcomers])];
  return { id, trigger, severity, route, about, taskIds, incident, parties };
}

export const downEpisode = (member: string): string => `down:${member}`;

/** The open incident that a concern follows from, if any. */
function causeOf(state: State, concern: Concern, now: number): string | undefined {
  const { escalations, meta } = state;
  const causes = [escalations.get(concern.follows ?? null)?.incident];
  const window = 3 * state.limitsOf(state.members.get(concern.about ?? null)).heartbeat;
  if (DEATH_TRIGGERS.includes(concern.trigger) && meta.lastDeath && now - meta.lastDeath.at <= window) {
    causes.push(meta.lastDeath.incident);
  }
  if (concern.about) {
    causes.push(escalationFor(state, downEpisode(concern.about))?.incident);
    causes.push(escalations.first('accused', concern.about)?.incident);
  }
  // The engine's concerns about many tasks, such as overload, have no one blocker for a cause.
  if (concern.raisedBy !== undefined) {
    for (const id of concern.taskIds ?? []) causes.push(escalations.first('blocks', id)?.incident);
  }
  return causes.find((id) => id && state.incidents.get(id)) ?? undefined;
}

const opensIncident = (severity: Severity, route: Route): boolean =>
  severity === 'BLOCKER' || (route === 'WAR_ROOM' && severity !== 'INFO');

const isEmergency = (severity: Severity, route: Route): boolean => severity === 'BLOCKER' && route === 'WAR_ROOM';

function signatureOf(concern: Concern): string | null {
  const { trigger, about, route, taskIds, dedupeKey, found } = concern;
  if (concern.action !== undefined || concern.episode !== undefined || concern.loop !== undefined) return null;
  return hash('sha256', JSON.stringify([trigger, about, route, taskIds?.toSorted(), dedupeKey ?? found]), 'base64url');
}

/** The open escalation that would take this concern as one more report. */
export function duplicateOf(state: State, concern: Concern): Escalation | undefined {
  const signature = signatureOf(concern);
  return signature === null ? undefined : state.escalations.first('signature', signature);
}

export function raise(
  state: State,
  concern: Concern,
  now: number,
  position = state.nextPosition,
): Draft<'EscalationRaised' | 'EscalationReported'> {
  const duplicate = duplicateOf(state, concern);
  if (duplicate) return report(state, duplicate, concern, now, position);

  const { trigger, severity, route, found, why, raisedBy = null, about = null, taskIds = [] } = concern;
  const raisers = raisedBy === null ? [] : [raisedBy];
  const assignee = severity === 'INFO' ? undefined : firstAssignee(state, concern, { route, about, raisers });
  const cause = assignee && causeOf(state, concern, now);
  const incident = cause ?? (opensIncident(severity, route) ? `inc${position}` : null);
  const grouped = cause !== undefined && raisedBy === null;
  const everyHuman = trigger === 'RED_ALERT' || (route === 'WAR_ROOM' && assignee?.id !== state.settings.moderator);
  const called = assignee ? [assignee.id, ...(everyHuman ? deciders(state) : [])] : [];
  const wantsPage = assignee?.human === true || isEmergency(severity, route);
  const data: DataOf<'EscalationRaised'> = {
    id: `e${position}`,
    trigger,
    severity,
    route,
    about,
    taskIds,
    incident,
    parties: [...new Set([...raisers, ...called])],
    ...notificationOf(state, { found, severity, incident, raisedBy, grouped }, called, wantsPage, now),
    // In full, where a notification cuts it short.
    found,
    why,
    raisedBy,
    grouped,
    assignee: assignee?.id ?? null,
    dueAt: assignee ? now + periodFor(state, assignee, severity) : null,
    suggested: concern.suggested ?? null,
    action: concern.action ?? null,
    signature: signatureOf(concern),
    blocks: concern.blocks ?? [],
    opens: concern.opens ?? [],
    episode: concern.episode ?? null,
    waits: concern.waits ?? [],
    loop: concern.loop ?? null,
  };
  return { type: 'EscalationRaised', data };
}

/** Raises a concern about a member's conduct. Past the limit it only adds to a count, so that no member buries a human. */
export function raiseAboutConduct(state: State, concern: Concern, now: number): Draft {
  const member = concern.about ?? '';
  const isFull = state.escalations.count('conduct', member) >= LIMITS.openEscalationsPerRaiser;
  const counter = isFull && !duplicateOf(state, concern) ? state.escalations.first('conduct', member) : undefined;
  return counter ? report(state, counter, concern, now, state.nextPosition) : raise(state, concern, now);
}

/** One more report of an open escalation. Only a rise in severity calls on anyone again. */
export function report(
  state: State,
  escalation: Escalation,
  concern: Concern,
  now: number,
  position: number,
): Draft<'EscalationReported'> {
  const { id, trigger, route, about, taskIds } = escalation;
  const { found, why, raisedBy = null } = concern;
  const rises = !atLeast(escalation.severity, concern.severity);
  const severity = rises ? concern.severity : escalation.severity;
  const assignee = state.members.need(escalation.assignee ?? '');
  const data: DataOf<'EscalationReported'> = {
    id,
    trigger,
    severity,
    route,
    about,
    taskIds,
    found,
    why,
    raisedBy,
    incident: escalation.incident ?? (opensIncident(severity, route) ? `inc${position}` : null),
    // Not every raiser: a thousand reports of one fault would make a million names.
    parties: distinctNames([raisedBy, escalation.raisedBy, assignee.id]),
    notify: rises ? [assignee.id] : [],
    page: rises && (assignee.human || isEmergency(severity, route)),
    dueAt: rises ? now + periodFor(state, assignee, severity) : escalation.dueAt,
    blocks: (concern.blocks ?? []).filter((task) => state.tasks.get(task) && !escalation.blocks.includes(task)),
  };
  return { type: 'EscalationReported', data };
}

export function move(
  state: State,
  escalation: Escalation,
  to: Member,
  reason: DataOf<'EscalationMoved'>['reason'],
  now: number,
  note: string | null = null,
): Draft {
  const data: DataOf<'EscalationMoved'> = {
    ...headerOf(escalation, [to.id]),
    ...notificationOf(state, escalation, [to.id], to.human, now),
    from: escalation.assignee,
    to: to.id,
    reason,
    note,
    dueAt: now + periodFor(state, to, escalation.severity),
  };
  return { type: 'EscalationMoved', data };
}

export function resolve(
  escalation: Escalation,
  decision: string,
  approved: boolean | null,
  ends: string | null = null,
  alsoTold: readonly string[] = [],
): Draft {
  const notify = [...new Set([...escalation.raisers, ...alsoTold])];
  return { type: 'EscalationResolved', data: { ...headerOf(escalation), decision, approved, notify, ends } };
}
