import type { MemberSpec } from '../events/members.ts';
import { LIMITS } from '../limits.ts';
import { listed, misspeltFor, normalizeName, suggest } from '../text.ts';
import type { TypedCharter, TypedLimits } from './schema.ts';
import {
  type Charter,
  DEFAULT_BURST,
  DEFAULT_LIMITS,
  DEFAULT_REPEAT,
  type Limits,
  type Role,
  type Roles,
  type Rule,
  SELECTORS,
  type Selector,
  type Threshold,
} from './settings.ts';
import type { Path, Report } from './shape.ts';
import { Spellings } from './spellings.ts';
import { arrange, reportCircles } from './tree.ts';

/** Fills in a well-formed charter's defaults, and checks that its parts agree with each other. */
export function resolveCharter(typed: TypedCharter, report: Report): Charter | undefined {
  const roleNames = new Spellings('role', report);
  const memberNames = new Spellings('member', report);
  const limits = mergeLimits(DEFAULT_LIMITS, typed.limits, ['limits'], report);
  const roles = [...typed.roles].map(
    ([name, role]): Role => ({
      ...role,
      name: roleNames.declare(name, ['roles', name]),
      spawns: role.spawns.map((spawned) => roleNames.declare(spawned, ['roles', name, 'spawns'])),
      limits: mergeLimits(limits, role.limits, ['roles', name, 'limits'], report),
    }),
  );
  const members = resolveMembers(typed, roles, roleNames, memberNames, report);
  const held = new Set([...[...members.values()].map(({ role }) => role), ...roles.flatMap(({ spawns }) => spawns)]);
  const silentRoles = new Set(roles.filter(({ silent }) => silent).map(({ name }) => name));
  for (const { name } of roles) {
    // A misspelt role would silently lose its restrictions.
    const meant = held.has(name) ? undefined : misspeltFor(name, held);
    if (meant) report(['roles', name], `is a role that no member has. Did you mean ${meant}?`);
  }

  // A list may name a role that nobody has yet, unless it looks like a slip or leaves the list with nobody.
  const roleList = (names: string[], path: Path): Roles => {
    if (names.some((name) => normalizeName(name) === 'any')) return 'any';
    const useful = names.some((name) => roleNames.has(name));
    return names.flatMap((name, index) =>
      useful && !roleNames.has(name) && !misspeltFor(name, held) ? [] : (roleNames.find(name, [...path, index]) ?? []),
    );
  };
  const dutyRoles = (names: string[], path: Path): Roles => {
    const found = roleList(names, path);
    if (found !== 'any' && found.length > 0 && found.every((name) => silentRoles.has(name))) {
      report(path, `names only ${listed(found)}, which is silent and so could never do it. Choose another role.`);
    }
    return found;
  };
  const dutyHolder = (name: string | undefined, path: Path): string | undefined => {
    const found = name === undefined ? undefined : memberNames.find(name, path);
    if (found !== undefined && members.get(found)?.silent) {
      report(path, `names ${found}, who is silent and so could never answer. Choose another member.`);
    }
    return found;
  };

  for (const [name, { manager }] of typed.members) {
    const spec = members.get(name.trim());
    if (spec) spec.manager = dutyHolder(manager, ['members', name, 'manager']) ?? null;
  }
  const pipeline = typed.pipeline.flatMap((name, index) => dutyHolder(name, ['pipeline', index]) ?? []);
  if (new Set(pipeline).size < pipeline.length) report(['pipeline'], 'names a member twice. Give each one place.');
  const last = dutyHolder(typed.last, ['last']) ?? null;
  if (last !== null && pipeline.slice(0, -1).includes(last)) {
    report(['last'], `names ${last}, who has an earlier place in the pipeline. Move it to the end.`);
  }
  const rules = typed.rules.map((rule, index): Rule => {
    const path = ['rules', index];
    const to = rule.to.flatMap((each, at) => selector(each, [...path, 'to', at], roleNames, report) ?? []);
    const silent = to.find((each) => each.startsWith('role:') && silentRoles.has(each.slice('role:'.length)));
    if (silent && rule.allow.some((verb) => verb !== 'message')) {
      report([...path, 'to'], `sends work to ${silent}, which is silent and could never answer. Allow only message.`);
    }
    if (to.includes('next') && pipeline.length === 0) report([...path, 'to'], 'uses next. Add a pipeline.');
    return { ...rule, from: roleList(rule.from, [...path, 'from']), to };
  });
  const thresholds = typed.thresholds.map(({ gauge, below, above, from, ...rest }, index): Threshold => {
    const path = ['thresholds', index];
    if (below === undefined && above === undefined) report(path, 'has no bound. Add below or above.');
    if (below !== undefined && above !== undefined && below > above) {
      report([...path, 'below'], `is higher than above, so that every value would cross. Swap the two.`);
    }
    const reporters = dutyRoles(from, [...path, 'from']);
    return { gauge: normalizeName(gauge), below: below ?? null, above: above ?? null, from: reporters, ...rest };
  });
  const variables = new Set<string>();
  for (const [index, { urlFrom }] of typed.pages.entries()) {
    if (variables.has(urlFrom)) report(['pages', index, 'urlFrom'], 'is listed twice. Keep one entry for each URL.');
    variables.add(urlFrom);
  }
  const complete = dutyRoles(typed.complete, ['complete']);
  const moderator = dutyHolder(typed.moderator, ['moderator']);

  const firstHuman = [...members.values()].find(({ human, silent }) => human && !silent);
  reportCircles(members, report);
  if (!firstHuman) {
    report(['members'], 'needs a human who can decide. Give one member `human: true`.');
    return undefined;
  }
  const ordered = arrange(members, firstHuman, report);
  const topAgents = ordered.filter((each) => !each.human && !each.silent && members.get(each.manager ?? '')?.human);
  const { swarm, constitution, tasks, escalate, pages } = typed;
  return {
    members: ordered,
    settings: {
      swarm,
      constitution,
      roles,
      rules,
      tasks,
      complete,
      escalate,
      pipeline,
      last,
      thresholds,
      pages,
      limits,
      moderator: moderator ?? (topAgents.length === 1 ? topAgents[0]?.member : undefined) ?? firstHuman.member,
      firstHuman: firstHuman.member,
    },
  };
}

function resolveMembers(
  typed: TypedCharter,
  roles: Role[],
  roleNames: Spellings,
  memberNames: Spellings,
  report: Report,
): Map<string, MemberSpec> {
  if (typed.members.size > LIMITS.liveMembers) {
    report(['members'], `has ${typed.members.size} members; the limit is ${LIMITS.liveMembers}. Split the swarm.`);
  }
  const cells = new Spellings('cell', report);
  const rolesByName = new Map(roles.map((role) => [role.name, role]));
  const members = new Map<string, MemberSpec>();
  for (const [name, { human, ...member }] of typed.members) {
    const path = ['members', name];
    const role = roleNames.declare(member.role ?? (human ? 'human' : 'agent'), path);
    const spec: MemberSpec = {
      member: memberNames.declare(name, path),
      role,
      cell: member.cell === undefined ? null : cells.declare(member.cell, path),
      human,
      manager: null,
      story: member.story ?? null,
      scope: member.scope ?? null,
      trust: member.trust,
      budget: member.budget ?? null,
      silent: rolesByName.get(role)?.silent ?? false,
      readsAll: human || (rolesByName.get(role)?.readsAll ?? false),
    };
    members.set(spec.member, spec);
  }
  return members;
}

function selector(typed: string, path: Path, roleNames: Spellings, report: Report): Selector | undefined {
  const [, role] = /^role\s*:(.*)$/i.exec(typed) ?? [];
  if (role !== undefined) {
    const name = roleNames.find(role, path);
    return name === undefined ? undefined : `role:${name}`;
  }
  const known = SELECTORS.find((each) => each === normalizeName(typed));
  if (!known) {
    const asRole = `For a role, write "role:${typed}".`;
    const hint = roleNames.has(typed) ? asRole : suggest(typed, SELECTORS, 'A rule names roles, never members.');
    report(path, `must be one of ${SELECTORS.join(', ')} or role:NAME. ${hint}`);
  }
  return known;
}

function mergeLimits(base: Limits, typed: TypedLimits | undefined, path: Path, report: Report): Limits {
  if (!typed) return base;
  const { burst, repeat, ...rest } = typed;
  const limits: Limits = { ...base, ...rest };
  if (burst !== undefined) limits.burst = burst !== null && { ...(base.burst || DEFAULT_BURST), ...burst };
  if (repeat !== undefined) limits.repeat = repeat !== null && { ...(base.repeat || DEFAULT_REPEAT), ...repeat };
  if (burst && limits.burst && limits.burst.refuseAbove < limits.burst.messages) {
    report([...path, 'burst'], `would refuse before it alerts. Set refuseAbove to ${limits.burst.messages} or more.`);
  }
  if (repeat && limits.repeat && limits.repeat.among < limits.repeat.times) {
    report([...path, 'repeat'], `could never fire. Set among to ${limits.repeat.times} or more.`);
  }
  return limits;
}
