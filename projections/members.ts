import type { MemberSpec } from '../src/domain/events/members.ts';
import { normalizeName } from '../src/domain/text.ts';
import type { Json, MemberStatus } from '../src/domain/vocabulary.ts';
import type { Folds, SwarmState } from './swarm.ts';
import { Table } from './table.ts';

export interface Liveness {
  phase: 'OFFLINE' | 'ALIVE' | 'IDLE';
  incarnation: number;
  /** From a heartbeat until it idles, stops or boots again. */
  watched: boolean;
  lastSeenAt: number | null;
  /** When its silence began, not counting time that the server lost. */
  quietSince: number;
  /** How long its latest heartbeat said that it would be busy. */
  busyUntil: number;
  /** Until when `busyFor` excuses it from reading a probe. A plain heartbeat does not reset this, as it runs beside the work. */
  excusedUntil: number;
  suspect: boolean;
  /** The two ways of being dead. Any call ends the first; only reading a probe or booting ends the second. */
  fellSilent: boolean;
  unresponsive: boolean;
  /** Set while a probe is unread or, for a dead manager, due. */
  probe: { since: number; sent: number } | null;
  lastState: Json;
}

const freshLiveness = (at: number): Liveness => ({
  phase: 'OFFLINE',
  incarnation: 0,
  watched: false,
  lastSeenAt: null,
  quietSince: at,
  busyUntil: 0,
  excusedUntil: 0,
  suspect: false,
  fellSilent: false,
  unresponsive: false,
  probe: null,
  lastState: null,
});

interface HealthRecord {
  /** When its latest refused calls were made. */
  refusedAt: number[];
  llmLatencyMs: number | null;
  /** Heartbeats in a row that were not over the latency limit. */
  goodBeats: number;
  loggingDelegate: string | null;
}

const freshRecord = (): HealthRecord => ({
  refusedAt: [],
  llmLatencyMs: null,
  goodBeats: 0,
  loggingDelegate: null,
});

interface Spend {
  spent: number;
  periodEndsAt: number | null;
  budgetWaived: boolean;
}

export const NO_SPEND: Spend = { spent: 0, periodEndsAt: null, budgetWaived: false };

export interface Member extends Omit<MemberSpec, 'member'>, Liveness, HealthRecord, Spend {
  /** Its name, as the charter first spelt it. */
  id: string;
  /** Its name whatever the letter case or Unicode form. */
  normalizedName: string;
  position: number;
  /** `manager` is whom it answers to now; this is whom the charter, or its spawning, put it under. */
  charteredManager: string | null;
  spawned: boolean;
  expiresAt: number | null;
  retired: boolean;
  quarantined: boolean;
  tokenHash: string | null;
}

const active = (key: (member: Member) => string | null) => (member: Member) => (member.retired ? null : key(member));

export const memberTable = () =>
  new Table({
    normalizedName: (member: Member) => member.normalizedName,
    token: (member) => member.tokenHash,
    manager: active((member) => member.manager),
    charteredManager: active((member) => member.charteredManager),
    adoptedBy: active((member) => (member.manager === member.charteredManager ? null : member.manager)),
    role: active((member) => member.role),
    cell: active((member) => member.cell),
    loggedBy: active((member) => member.loggingDelegate),
    kind: active((member) => (member.human && !member.silent ? 'decider' : 'other')),
  });

export interface MemberState extends SwarmState {
  members: ReturnType<typeof memberTable>;
}

export const memberFolds: Folds<MemberState> = {
  MemberJoined({ members }, { data: { member: id, ...spec }, position, at }) {
    members.add({
      id,
      normalizedName: normalizeName(id),
      position,
      ...spec,
      charteredManager: spec.manager,
      retired: false,
      quarantined: false,
      tokenHash: null,
      ...freshLiveness(at),
      ...freshRecord(),
      ...NO_SPEND,
      // One who returns goes on counting, so that a process from before its retirement stays fenced out.
      incarnation: members.get(id)?.incarnation ?? 0,
    });
  },
  MemberChanged({ members }, { data: { member: id, manager, ...spec }, at }) {
    const member = members.need(id);
    const reset = member.human !== spec.human && {
      ...freshLiveness(at),
      incarnation: member.incarnation,
      quarantined: false,
    };
    members.update(member, { ...spec, charteredManager: manager, ...reset });
  },
  MemberRetired({ members, meta }, { data }) {
    const member = members.need(data.member);
    const changes = { retired: true, tokenHash: null, manager: data.heir, loggingDelegate: null, probe: null };
    // The charter bounds its own members; spawned ones come and go without end.
    if (member.spawned) members.close(member, changes);
    else members.update(member, changes);
    if (meta.logger === member.id) meta.logger = null;
  },
  TokenIssued({ members }, { data }) {
    members.update(members.need(data.member), { tokenHash: data.tokenHash });
  },
  MemberReparented({ members }, { data }) {
    members.update(members.need(data.member), { manager: data.to });
  },
  MemberQuarantined({ members }, { data }) {
    members.update(members.need(data.member), { quarantined: true, probe: null });
  },
  MemberReleased({ members }, { data }) {
    members.update(members.need(data.member), { quarantined: false });
  },
};

/** The member in memory with this name, whatever its letter case or outer spaces. */
export const memberNamed = ({ members }: MemberState, name: string): Member | undefined =>
  members.get(name) ?? members.first('normalizedName', normalizeName(name));

export const isDead = (member: Member): boolean => member.fellSilent || member.unresponsive;
export const isLive = (member: Member): boolean => !isDead(member) && !member.quarantined && !member.retired;

/** Whether it can be given a duty now. */
export const canAct = (member: Member): boolean => isLive(member) && !member.silent;

export function statusOf(member: Member): MemberStatus {
  if (member.retired) return 'RETIRED';
  if (member.human) return 'ALIVE';
  if (isDead(member)) return 'DEAD';
  return member.suspect ? 'SUSPECT' : member.phase;
}

export const activeCount = ({ members }: MemberState): number =>
  members.count('kind', 'decider') + members.count('kind', 'other');

/** The humans who may decide. */
export const deciders = ({ members }: MemberState): string[] => members.list('kind', 'decider').map(({ id }) => id);

export const firstHuman = (state: MemberState): Member => state.members.need(state.settings.firstHuman);

/** The first of `name` and its chartered ancestors that passes a test. */
export function upFrom(state: MemberState, name: string | null, test: (member: Member) => boolean): Member | undefined {
  let member = state.members.get(name);
  while (member && !test(member)) member = state.members.get(member.retired ? member.manager : member.charteredManager);
  return member;
}

export const hasCharteredReports = ({ members }: MemberState, { id }: Member): boolean =>
  members.count('charteredManager', id) > 0;

export const isAbove = (state: MemberState, ancestor: Member, member: Member): boolean =>
  upFrom(state, member.charteredManager, (each) => each === ancestor) !== undefined;

/** Who takes on a duty meant for `name`: that member or its nearest ancestor that can act, at worst the first human. */
export const standIn = (state: MemberState, name: string | null): Member =>
  upFrom(state, name, canAct) ?? firstHuman(state);

export const moderatorOf = (state: MemberState): Member => state.members.need(state.settings.moderator);

export function loggerOf(state: MemberState): Member {
  const appointed = state.members.get(state.meta.logger);
  return appointed && canAct(appointed) ? appointed : standIn(state, state.settings.moderator);
}

/** Whether a member has a say over another by rank. */
export const outranks = (state: MemberState, actor: Member, member: Member): boolean =>
  actor.human || isAbove(state, actor, member);
