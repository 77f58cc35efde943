import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { listed } from '../../domain/text.ts';
import { VERBS, type Verb } from '../../domain/vocabulary.ts';
import { holderAbove } from '../escalations/routing.ts';
import { InMemorySwarm } from '../in-memory-swarm.ts';
import { describeReach, nextInPipeline, permission } from './reach.ts';

/** What a charter means, worked out by the rules that will enforce it. */
export interface Outline {
  swarm: string;
  /** Each member is followed by those below it. */
  members: { name: string; role: string; manager: string | null; depth: number; may: Power[] }[];
  notes: string[];
}

interface Power {
  verb: string;
  whom: string;
}

const NAMES_SHOWN = 12;

function powersOf(state: State, member: Member): Power[] {
  if (member.silent) return [{ verb: 'only read', whom: member.readsAll ? 'everything' : 'what every member may' }];
  if (member.human) return [{ verb: 'do anything (human)', whom: 'anyone' }];
  const verbsByReach = new Map<string, Verb[]>();
  for (const verb of VERBS) {
    const reach = describeReach(state, verb, member, NAMES_SHOWN);
    if (reach !== '') verbsByReach.set(reach, [...(verbsByReach.get(reach) ?? []), verb]);
  }
  const powers = [...verbsByReach].map(([whom, verbs]) => ({ verb: verbs.join(', '), whom }));
  const spawns = state.role(member.role)?.spawns ?? [];
  if (spawns.length > 0) powers.push({ verb: 'spawn', whom: listed(spawns) });
  const route = state.settings.escalate === 'chain' ? 'CHAIN' : 'HUMAN';
  const decider = holderAbove(state, member, { route, about: null, raisers: [member.id] });
  return [...powers, { verb: 'escalate', whom: decider?.id ?? state.settings.firstHuman }];
}

function notesOn(state: State): string[] {
  const { moderator, pipeline, last, tasks, complete, pages } = state.settings;
  const notes = [`The moderator is ${moderator}.`];
  if (pipeline.length > 0) notes.push(`The pipeline runs ${listed(pipeline, NAMES_SHOWN)}.`);
  for (const name of pipeline) {
    const following = state.members.get(nextInPipeline(state, name));
    if (following && permission(state, 'handoff', state.members.need(name), following) === 'no') {
      notes.push(`The pipeline is broken: no rule lets ${name} hand work to ${following.id}.`);
    }
  }
  if (last !== null) notes.push(`${last} runs last.`);
  if (tasks === 'delegated') notes.push('Tasks are made by delegation, and a message between agents must name one.');
  if (complete !== 'any') notes.push(`Only humans and these roles complete tasks: ${listed(complete)}.`);
  if (pages.length === 0) notes.push('Nobody is paged: blockers show in inboxes and in the console alone.');
  for (const { urlFrom, minSeverity } of pages) notes.push(`Pages from ${minSeverity} up go to the URL in ${urlFrom}.`);
  return notes;
}

export function outlineOf(charter: string): Outline {
  const swarm = new InMemorySwarm(0);
  const { refusal } = swarm.call(null, 'swarmCreate', { charter });
  if (refusal) throw new Error(refusal.message);
  const { state } = swarm;
  const members: Outline['members'] = [];
  const waiting = [...state.members.values()]
    .filter(({ manager }) => manager === null)
    .map((top) => ({ member: top, depth: 0 }));
  for (let entry = waiting.pop(); entry; entry = waiting.pop()) {
    const { member, depth } = entry;
    members.push({ name: member.id, role: member.role, manager: member.manager, depth, may: powersOf(state, member) });
    for (const report of state.members.list('manager', member.id).reverse())
      waiting.push({ member: report, depth: depth + 1 });
  }
  return { swarm: state.settings.swarm, members, notes: notesOn(state) };
}
