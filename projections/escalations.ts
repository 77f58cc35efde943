import type { Wait } from '../src/domain/events/escalations.ts';
import { distinctNames } from '../src/domain/text.ts';
import type { EscalationStatus, Json, Route, Severity, Trigger } from '../src/domain/vocabulary.ts';
import type { LeaseState } from './leases.ts';
import type { MemberState } from './members.ts';
import type { Folds } from './swarm.ts';
import { Table } from './table.ts';
import type { TaskState } from './tasks.ts';
import { changeTasks } from './tasks.ts';

export interface Escalation {
  id: string;
  position: number;
  /** Its latest event that all its parties at the time may read. */
  changedPosition: number;
  trigger: Trigger;
  severity: Severity;
  route: Route;
  status: EscalationStatus;
  raisedBy: string | null;
  raisedAt: number;
  /** Every member who reported it, and where each first did. */
  raisers: string[];
  raiserPositions: number[];
  about: string | null;
  assignee: string | null;
  /** All who have been assigned it or called to it. */
  assigned: string[];
  dueAt: number | null;
  reminders: number;
  found: string;
  why: string;
  suggested: string | null;
  taskIds: string[];
  blocks: string[];
  action: Json;
  signature: string | null;
  incident: string | null;
  grouped: boolean;
  waits: Wait[];
  /** Set when the engine raised it for a loop. */
  loop: { id: string; members: string[]; messages: number[]; shutUntil: number | null } | null;
  reportCount: number;
  comments: Comment[];
  decision: Decision | null;
}

export interface Comment {
  by: string;
  text: string;
  at: number;
}

export interface Decision {
  by: string | null;
  text: string;
  approved: boolean | null;
  redeemed: boolean;
  at: number;
}

/** A condition that has been escalated, and still holds. It outlives its escalation, so that it is raised only once. */
export interface Episode {
  id: string;
  escalation: string;
  about: string | null;
  waits: Wait[];
}

export const isOpen = ({ status }: Escalation): boolean => status === 'OPEN' || status === 'ACKNOWLEDGED';

const whileOpen = (key: (escalation: Escalation) => string | readonly string[] | null) => (escalation: Escalation) =>
  isOpen(escalation) ? key(escalation) : null;

/** What the engine raises about a member as often as that member gives it cause. */
const CONDUCT_TRIGGERS: readonly Trigger[] = ['SCOPE_EXCEEDED', 'TRUST_BOUNDARY'];

/** Holds open escalations, and approvals that have not been redeemed. */
export const escalationTable = () =>
  new Table({
    signature: whileOpen((escalation) => escalation.signature),
    assignee: whileOpen((escalation) => escalation.assignee),
    raiser: whileOpen((escalation) => (escalation.trigger === 'RED_ALERT' ? null : escalation.raisedBy)),
    alerter: whileOpen((escalation) => (escalation.trigger === 'RED_ALERT' ? escalation.raisedBy : null)),
    accused: whileOpen((escalation) => (escalation.trigger === 'RED_ALERT' ? escalation.about : null)),
    conduct: whileOpen((escalation) => (CONDUCT_TRIGGERS.includes(escalation.trigger) ? escalation.about : null)),
    task: whileOpen((escalation) => escalation.taskIds),
    blocks: whileOpen((escalation) => escalation.blocks),
    incident: whileOpen((escalation) => escalation.incident),
    redeemer: (escalation) => (isOpen(escalation) ? null : escalation.raisedBy),
  });

export const episodeTable = () =>
  new Table({
    about: (episode: Episode) => episode.about,
    resource: (episode) => episode.waits.map(({ resource }) => resource),
  });

export interface EscalationState extends MemberState, TaskState, LeaseState {
  escalations: ReturnType<typeof escalationTable>;
  episodes: ReturnType<typeof episodeTable>;
}

/** The escalation that an episode was raised as, while both are in memory. */
export const escalationFor = ({ episodes, escalations }: EscalationState, episode: string): Escalation | undefined =>
  escalations.get(episodes.get(episode)?.escalation ?? null);

const union = (names: string[], more: readonly (string | null)[]): string[] => distinctNames([...names, ...more]);

function block(state: EscalationState, taskIds: string[], change: 1 | -1): void {
  changeTasks(state, taskIds, ({ blockers }) => ({ blockers: Math.max(0, blockers + change) }));
}

function endEpisode({ episodes, members, leases }: EscalationState, id: string | null): void {
  const episode = episodes.get(id);
  if (!episode) return;
  episodes.remove(episode);
  members.touch(members.get(episode.about));
  for (const { resource } of episode.waits) leases.touch(leases.get(resource));
}

function amend(
  { escalations }: EscalationState,
  id: string,
  position: number,
  changes: (row: Escalation) => Partial<Escalation>,
) {
  const escalation = escalations.need(id);
  escalations.update(escalation, { changedPosition: position, ...changes(escalation) });
}

function unblockClosedTask({ escalations }: EscalationState, { data }: { data: { id: string } }): void {
  for (const escalation of escalations.list('blocks', data.id)) {
    escalations.update(escalation, { blocks: escalation.blocks.filter((id) => id !== data.id) });
  }
}

export const escalationFolds: Folds<EscalationState> = {
  EscalationRaised(state, { data, position, at }) {
    const { id, raisedBy, about, waits } = data;
    const escalation = state.escalations.add({
      id,
      position,
      changedPosition: position,
      trigger: data.trigger,
      severity: data.severity,
      route: data.route,
      status: 'OPEN',
      raisedBy,
      raisedAt: at,
      raisers: raisedBy === null ? [] : [raisedBy],
      raiserPositions: raisedBy === null ? [] : [position],
      about,
      assignee: data.assignee,
      assigned: union(data.notify, [data.assignee]),
      dueAt: data.dueAt,
      reminders: 0,
      found: data.found,
      why: data.why,
      suggested: data.suggested,
      taskIds: data.taskIds,
      blocks: data.blocks,
      action: data.action,
      signature: data.signature,
      incident: data.incident,
      grouped: data.grouped,
      waits,
      loop: null,
      reportCount: 1,
      comments: [],
      decision: null,
    });
    block(state, data.blocks, 1);
    if (data.episode !== null) state.episodes.add({ id: data.episode, escalation: id, about, waits });
    if (data.severity === 'INFO') state.escalations.close(escalation, { status: 'LOGGED' });
  },
  EscalationReported(state, { data, position }) {
    const escalation = state.escalations.need(data.id);
    if (data.raisedBy !== null && !escalation.raisers.includes(data.raisedBy)) {
      escalation.raisers.push(data.raisedBy);
      escalation.raiserPositions.push(position);
    }
    state.escalations.update(escalation, {
      status: data.severity === escalation.severity ? escalation.status : 'OPEN',
      severity: data.severity,
      incident: data.incident,
      dueAt: data.dueAt,
      blocks: union(escalation.blocks, data.blocks),
      reportCount: escalation.reportCount + 1,
    });
    block(state, data.blocks, 1);
  },
  EscalationAcknowledged(state, { data, position }) {
    amend(state, data.id, position, () => ({ status: 'ACKNOWLEDGED', dueAt: data.dueAt }));
  },
  EscalationMoved(state, { data, position, actor, at }) {
    amend(state, data.id, position, ({ assigned, comments }) => ({
      status: 'OPEN',
      assignee: data.to,
      assigned: union(assigned, [data.to, ...data.notify]),
      dueAt: data.dueAt,
      reminders: 0,
      comments: actor !== null && data.note ? [...comments, { by: actor, text: data.note, at }] : comments,
    }));
  },
  EscalationReminded(state, { data, position }) {
    amend(state, data.id, position, ({ reminders }) => ({ dueAt: data.dueAt, reminders: reminders + 1 }));
  },
  EscalationDeadlineDropped: (state, { data, position }) => amend(state, data.id, position, () => ({ dueAt: null })),
  EscalationCommented(state, { data, position, actor, at }) {
    amend(state, data.id, position, ({ comments }) => ({
      comments: [...comments, { by: actor ?? '', text: data.text, at }],
    }));
  },
  EscalationResolved(state, { data, position, actor, at }) {
    const escalation = state.escalations.need(data.id);
    const raiser = state.members.get(escalation.raisedBy);
    const redeemable = data.approved === true && escalation.action !== null && raiser?.retired === false;
    block(state, escalation.blocks, -1);
    endEpisode(state, data.ends);
    const changes: Partial<Escalation> = {
      status: 'RESOLVED',
      changedPosition: position,
      dueAt: null,
      decision: { by: actor, text: data.decision, approved: data.approved, redeemed: false, at },
    };
    if (redeemable) state.escalations.update(escalation, changes);
    else state.escalations.close(escalation, changes);
  },
  ApprovalRedeemed({ escalations }, { data, position }) {
    const escalation = escalations.need(data.id);
    const decision = escalation.decision && { ...escalation.decision, redeemed: true };
    escalations.close(escalation, { decision, changedPosition: position });
  },
  EpisodeEnded: (state, { data }) => endEpisode(state, data.episode),
  TaskCompleted: unblockClosedTask,
  TaskCancelled: unblockClosedTask,
  MemberRetired({ escalations }, { data }) {
    for (const approval of escalations.list('redeemer', data.member)) escalations.close(approval, {});
  },
};
