import type { MemberSpec } from '../src/domain/charter/settings.ts';
import { normalizeName } from '../src/domain/text.ts';
import type { MemberStatus } from '../src/domain/vocabulary.ts';
import { NO_SPEND, type Spend } from './budgets.ts';
import { freshRecord, type HealthRecord } from './health.ts';
import { freshLife, type Life } from './liveness.ts';
import type { Folds, State } from './state.ts';
import { Table } from './table.ts';

export interface Member extends Omit<MemberSpec, 'member'>, Life, HealthRecord, Spend {
  /** Its name, as the charter first spelt it. */
  id: string;
  /** Its name with case and form folded away. */
  folded: string;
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
    folded: (member: Member) => member.folded,
    token: (member) => member.tokenHash,
    manager: active((member) => member.manager),
    charteredManager: active((member) => member.charteredManager),
    fosteredBy: active((member) => (member.manager === member.charteredManager ? null : member.manager)),
    role: active((member) => member.role),
    cell: active((member) => member.cell),
    loggedBy: active((member) => member.loggingDelegate),
    kind: active((member) => (member.human && !member.silent ? 'decider' : 'other')),
  });

export const hierarchyFolds: Folds = {
  MemberJoined({ members }, { data: { member: id, ...spec }, position, at }) {
    members.add({
      id,
      folded: normalizeName(id),
      position,
      ...spec,
      charteredManager: spec.manager,
      retired: false,
      quarantined: false,
      tokenHash: null,
      ...freshLife(at),
      ...freshRecord(),
      ...NO_SPEND,
      // One who returns goes on counting, so that a process from before its retirement stays fenced out.
      incarnation: members.get(id)?.incarnation ?? 0,
    });
  },
  MemberChanged({ members }, { data: { member: id, manager, ...spec }, at }) {
    const member = members.need(id);
    const reborn = member.human !== spec.human && {
      ...freshLife(at),
      incarnation: member.incarnation,
      quarantined: false,
    };
    members.update(member, { ...spec, charteredManager: manager, ...reborn });
  },
  MemberRetired({ members, keys, meta }, { data }) {
    const member = members.need(data.member);
    const changes = { retired: true, tokenHash: null, manager: data.heir, loggingDelegate: null, probe: null };
    // The charter bounds its own members; spawned ones come and go without end.
    if (member.spawned) members.close(member, changes);
    else members.update(member, changes);
    keys.forget(member.id);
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
export const memberNamed = ({ members }: State, name: string): Member | undefined =>
  members.get(name) ?? members.first('folded', normalizeName(name));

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

export const activeCount = ({ members }: State): number =>
  members.count('kind', 'decider') + members.count('kind', 'other');

/** The humans who may decide. */
export const deciders = ({ members }: State): string[] => members.list('kind', 'decider').map(({ id }) => id);

export const firstHuman = (state: State): Member => state.members.need(state.settings.firstHuman);

/** The first of `name` and its chartered ancestors that passes a test. */
export function upFrom(state: State, name: string | null, test: (member: Member) => boolean): Member | undefined {
  let member = state.members.get(name);
  while (member && !test(member)) member = state.members.get(member.retired ? member.manager : member.charteredManager);
  return member;
}

export const hasCharteredReports = ({ members }: State, { id }: Member): boolean =>
  members.count('charteredManager', id) > 0;

export const isAbove = (state: State, ancestor: Member, member: Member): boolean =>
  upFrom(state, member.charteredManager, (each) => each === ancestor) !== undefined;

/** Who takes on a duty meant for `name`: that member or its nearest ancestor that can act, at worst the first human. */
export const standIn = (state: State, name: string | null): Member => upFrom(state, name, canAct) ?? firstHuman(state);

export const moderatorOf = (state: State): Member => state.members.need(state.settings.moderator);

export function loggerOf(state: State): Member {
  const appointed = state.members.get(state.meta.logger);
  return appointed && canAct(appointed) ? appointed : standIn(state, state.settings.moderator);
}

/** Whether a member has a say over another by rank. */
export const outranks = (state: State, actor: Member, member: Member): boolean =>
  actor.human || isAbove(state, actor, member);
