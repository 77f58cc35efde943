import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Member, memberNamed, upFrom } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { readCharter, type SoundReading } from '../../domain/charter/read.ts';
import type { Charter } from '../../domain/charter/settings.ts';
import type { Draft } from '../../domain/events/index.ts';
import type { MemberSpec } from '../../domain/events/members.ts';
import type { Fault } from '../../domain/refusal.ts';
import { counted, normalizeName } from '../../domain/text.ts';
import {
  type Context,
  defineAdminCommand,
  isRefused,
  next,
  type Outcome,
  type Refused,
  refuse,
} from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { everNamed, findMember } from '../members/names.ts';
import { spawnSpec } from '../members/sub-agents.ts';

/** The admin's calls: making a swarm, changing its charter, and replacing a token. */

const FAULTS_IN_MESSAGE = 20;

export const describeFault = ({ path, line, message }: Fault): string =>
  `${line === null ? '' : `line ${line}: `}${path || 'the charter'} ${message}`;

export function refuseCharter(faults: Fault[]): Refused {
  const lines = faults.slice(0, FAULTS_IN_MESSAGE).map(describeFault);
  if (faults.length > lines.length) lines.push(`The other ${faults.length - lines.length} are in \`faults\`.`);
  return refuse(
    'INVALID_CHARTER',
    [`The charter has ${counted(faults.length, 'fault')}:`, ...lines].join('\n'),
    null,
    faults,
  );
}

/** A member keeps the spelling that it joined with, since that is how the log names it. */
function respell(state: State, { settings, members }: Charter): Charter {
  const spell = <Name extends string | null>(name: Name) =>
    name === null ? name : (memberNamed(state, name)?.id ?? name);
  return {
    members: members.map((spec) => ({ ...spec, member: spell(spec.member), manager: spell(spec.manager) })),
    settings: {
      ...settings,
      swarm: state.settings.swarm || settings.swarm,
      pipeline: settings.pipeline.map(spell),
      last: spell(settings.last),
      moderator: spell(settings.moderator),
      firstHuman: spell(settings.firstHuman),
    },
  };
}

function specOf(member: Member): MemberSpec {
  const { id, role, cell, human, charteredManager, story, scope, trust, budget, silent, readsAll } = member;
  return { member: id, role, cell, human, manager: charteredManager, story, scope, trust, budget, silent, readsAll };
}

/** Everyone who will be in the swarm: the charter's members, and the sub-agents whose parents stay. */
function membersUnder(state: State, { settings, members }: Charter): Map<string, MemberSpec> {
  const staying = new Map(members.map((spec) => [spec.member, spec]));
  const roles = settings.roles.flatMap(({ name, spawns }) => [name, ...spawns]);
  const spellings = new Map(roles.map((name) => [normalizeName(name), name]));
  for (const { spawned, id, role, story, charteredManager } of state.members.values()) {
    const parent = spawned ? staying.get(charteredManager ?? '') : undefined;
    if (!parent || parent.silent) continue;
    staying.set(id, spawnSpec(settings, parent, id, spellings.get(normalizeName(role)) ?? role, story));
  }
  return staying;
}

function apply(
  state: State,
  text: string,
  { charter: typed, memberLines }: SoundReading,
  { mint, records }: Context<null>,
): Outcome<null> {
  // A new holder of a sub-agent's name could read all that was sent to the old one.
  const clashes = typed.members.filter(({ member }) => everNamed(state, records, member)?.spawned);
  if (clashes.length > 0) {
    const message = 'is, or was, the name of a sub-agent. Choose another.';
    return refuseCharter(
      clashes.map(({ member }) => ({ path: `members.${member}`, line: memberLines.get(member) ?? null, message })),
    );
  }
  const charter = respell(state, typed);
  const { settings } = charter;
  const events: Draft[] = [
    { type: 'CharterApplied', data: { version: state.meta.charterVersion + 1, charter: text, settings } },
  ];
  const staying = membersUnder(state, charter);
  const newConstitution = settings.constitution !== state.settings.constitution;
  const told = { constitution: [] as string[], story: [] as string[], 'constitution and story': [] as string[] };
  for (const spec of staying.values()) {
    const member = state.members.get(spec.member);
    if (!member || member.retired) {
      events.push({ type: 'MemberJoined', data: { ...spec, spawned: false, expiresAt: null } });
      events.push({ type: 'TokenIssued', data: { member: spec.member, tokenHash: mint(spec.member) } });
      continue;
    }
    if (!isDeepStrictEqual(specOf(member), spec)) events.push({ type: 'MemberChanged', data: spec });
    const newStory = member.story !== spec.story;
    if (newStory) told[newConstitution ? 'constitution and story' : 'story'].push(member.id);
    else if (newConstitution) told.constitution.push(member.id);
  }
  for (const member of state.members.values()) {
    if (member.retired || staying.has(member.id)) continue;
    const heir =
      upFrom(state, member.charteredManager, ({ id }) => staying.get(id)?.silent === false)?.id ?? settings.firstHuman;
    events.push({ type: 'MemberRetired', data: { member: member.id, heir, reason: 'CHARTER' } });
  }
  for (const [changed, to] of Object.entries(told))
    if (to.length > 0) events.push({ type: 'CharterAnnounced', data: { to, changed } });
  return { events, result: null };
}

const charterText = z.string().describe('The charter, as YAML or JSON text.');

const swarmCreate = defineAdminCommand({
  description: "Make a swarm from a charter. Each member's token is shown once; after a lost reply, rotate them.",
  input: z.object({ charter: charterText }),
  decide(state, { charter: text }, context) {
    const reading = readCharter(text);
    if (reading.faults) return refuseCharter(reading.faults);
    if (state.meta.charterVersion === 0) return apply(state, text, reading, context);
    const message = `There already is a swarm named ${state.settings.swarm}. To change it, apply the charter.`;
    return refuse('ALREADY_DONE', message, next('charterApply', { charter: text }));
  },
});

const charterApply = defineAdminCommand({
  description:
    "Change the charter of the running swarm that it names. New members' tokens are shown once; removed members retire.",
  input: z.object({
    charter: charterText,
    expectedVersion: field.count
      .optional()
      .describe('Refuse unless this is the current version, so that no edit is lost.'),
  }),
  decide(state, { charter: text, expectedVersion }, context) {
    const reading = readCharter(text);
    if (reading.faults) return refuseCharter(reading.faults);
    const version = state.meta.charterVersion;
    if (version === 0)
      return refuse(
        'NOT_FOUND',
        `There is no swarm named ${reading.charter.settings.swarm}.`,
        next('swarmCreate', { charter: text }),
      );
    if (expectedVersion !== undefined && expectedVersion !== version) {
      return refuse(
        'ALREADY_DONE',
        `The charter is at version ${version}, not ${expectedVersion}. Read it again, and redo your edit on that.`,
      );
    }
    return text === state.meta.charter ? { events: [], result: null } : apply(state, text, reading, context);
  },
});

const tokenRotate = defineAdminCommand({
  description: "Replace a member's token. The old one stops working at once, and its subscriptions end.",
  input: z.object({
    swarm: field.label.describe("The swarm's name."),
    member: field.label.describe("The member's name."),
  }),
  decide(state, { swarm, member: name }, context) {
    if (state.meta.charterVersion === 0) return refuse('NOT_FOUND', `There is no swarm named ${swarm}.`);
    const member = findMember(state, context, 'member', name);
    if (isRefused(member)) return member;
    return {
      events: [{ type: 'TokenIssued', data: { member: member.id, tokenHash: context.mint(member.id) } }],
      result: null,
    };
  },
});

export const charterCommands = { swarmCreate, charterApply, tokenRotate };
