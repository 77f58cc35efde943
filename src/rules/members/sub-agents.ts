import { z } from 'zod';
import { activeCount, hasCharteredReports, type Member, outranks, upFrom } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import type { Settings } from '../../domain/charter/settings.ts';
import type { DataOf, Draft } from '../../domain/events/index.ts';
import type { MemberSpec } from '../../domain/events/members.ts';
import { DAY_MS, LIMITS } from '../../domain/limits.ts';
import { listed, normalizeName } from '../../domain/text.ts';
import { checkBudget } from '../budgets/budgets.ts';
import { again, defineCommand, escalateInstead, invalid, isRefused, next, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { defineTimer } from '../kernel/reactions.ts';
import { everNamed, findMember } from './names.ts';

/** Short-lived sub-agents. */

type Parent = Pick<MemberSpec, 'member' | 'cell' | 'scope' | 'trust'>;

/** A spawned member has its parent's cell, scope and trust, and no budget of its own. */
export function spawnSpec(
  settings: Settings,
  parent: Parent,
  member: string,
  role: string,
  story: string | null,
): MemberSpec {
  const { silent = false, readsAll = false } = settings.roles.find(({ name }) => name === role) ?? {};
  const { cell, scope, trust } = parent;
  return {
    member,
    role,
    cell,
    human: false,
    manager: parent.member,
    story,
    scope,
    trust,
    budget: null,
    silent,
    readsAll,
  };
}

const spawnable = (state: State, member: Member): string[] =>
  member.human
    ? [
        ...new Set([
          ...state.settings.roles.flatMap(({ name, spawns }) => [name, ...spawns]),
          ...state.members.keys('role'),
        ]),
      ]
    : (state.role(member.role)?.spawns ?? []);

function depthOf(state: State, member: Member): number {
  let depth = 0;
  upFrom(state, member.id, ({ spawned }) => !spawned || ++depth >= LIMITS.depth);
  return depth;
}

const memberSpawn = defineCommand({
  description:
    'Make a short-lived sub-agent that reports to you, with your cell, scope, trust and budget. Its token is shown once.',
  input: z.object({
    key: field.key,
    role: field.label.describe('One of the roles that yours may spawn.'),
    name: field.label.optional().describe('A name that no member has ever had. By default, one is made.'),
    story: field.text.optional().describe('Who it is. Every member may read this.'),
    ttl: field.span(10).optional().describe('When it retires by itself, such as "2h". By default, after a day.'),
  }),
  usableBy: (state, member) => spawnable(state, member).length > 0,
  decide(state, { role: wanted, name: chosen, story = null, ttl = DAY_MS }, context) {
    const { actor, now, records, mint } = context;
    // A name is never reused: its new holder could read all that was sent to the old one.
    const taken = (name: string): boolean => everNamed(state, records, name) !== undefined;
    if (chosen !== undefined && taken(chosen))
      return invalid('name', 'is, or was, the name of another member', again(context, { name: undefined }));
    const roles = spawnable(state, actor);
    const role = roles.find((each) => normalizeName(each) === normalizeName(wanted));
    if (role === undefined) {
      const why = `Your role (${actor.role}) may spawn ${listed(roles) || 'nothing'}.`;
      return refuse('NOT_ALLOWED', why, escalateInstead(`I need a sub-agent with the role ${wanted}.`, why));
    }
    const refused = checkBudget(state, actor);
    if (refused) return refused;
    if (activeCount(state) >= LIMITS.liveMembers || depthOf(state, actor) >= LIMITS.depth) {
      const why = `The limit is ${LIMITS.liveMembers} members a swarm, and ${LIMITS.depth} generations of sub-agents.`;
      return refuse('TOO_MANY_OPEN', `${why} Retire some first.`, escalateInstead(`I cannot spawn a ${role}.`, why));
    }

    const stem = `${role.slice(0, LIMITS.labelLength / 2)}-${state.nextPosition}`;
    let member = chosen ?? stem;
    for (let suffix = 2; taken(member); suffix++) member = `${stem}-${suffix}`;
    const spec = spawnSpec(state.settings, { ...actor, member: actor.id }, member, role, story);
    const events: Draft[] = [
      { type: 'MemberJoined', data: { ...spec, spawned: true, expiresAt: now + ttl } },
      { type: 'TokenIssued', data: { member, tokenHash: mint(member) } },
    ];
    return { events, result: { member } };
  },
});

/** Retires a spawned member after all that it spawned in turn. */
function retirement(state: State, member: Member, reason: DataOf<'MemberRetired'>['reason']): Draft[] {
  const family = [member];
  for (const parent of family)
    for (const child of state.members.where('charteredManager', parent.id)) family.push(child);
  const heir = member.charteredManager ?? state.settings.firstHuman;
  return family.reverse().map(({ id }) => ({ type: 'MemberRetired', data: { member: id, heir, reason } }));
}

const memberRetire = defineCommand({
  description: 'Retire a sub-agent below you, with any of its own. What it owned or owed passes to its manager.',
  input: z.object({ key: field.key, member: field.label.describe("The sub-agent's name.") }),
  usableBy: (state, member) => spawnable(state, member).length > 0 || hasCharteredReports(state, member),
  decide(state, { member: name }, context) {
    const known = everNamed(state, context.records, name);
    if (known?.retired) return refuse('ALREADY_DONE', `${known.id} has already retired.`, next('inboxRead'));
    const member = findMember(state, context, 'member', name);
    if (isRefused(member)) return member;
    if (!member.spawned || !outranks(state, context.actor, member)) {
      const why = member.spawned
        ? `Only a manager of ${member.id} or a human may retire it.`
        : `${member.id} is in the charter, so only a new charter retires it.`;
      return refuse('NOT_ALLOWED', why, escalateInstead(`${member.id} should be retired.`, why));
    }
    return { events: retirement(state, member, 'CALLED'), result: { member: member.id } };
  },
});

export const subAgentCommands = { memberSpawn, memberRetire };

export const spawnExpiry = defineTimer<Member>({
  table: (state) => state.members,
  dueAt: (_, member) => member.expiresAt,
  fire: (state, member) => retirement(state, member, 'EXPIRED'),
});
