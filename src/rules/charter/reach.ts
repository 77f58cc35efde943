import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { firstOf } from '../../../projections/table.ts';
import { hasRole, type Rule, type Selector } from '../../domain/charter/settings.ts';
import type { Verb } from '../../domain/vocabulary.ts';

/** Who may do what to whom: agents are denied whatever no rule of the charter allows. */

export function nextInPipeline({ settings: { pipeline, last } }: State, name: string): string | null {
  const place = pipeline.indexOf(name);
  return place < 0 ? null : (pipeline[place + 1] ?? (last === name ? null : last));
}

function selects(state: State, selector: Selector, from: Member, to: Member): boolean {
  if (selector === 'any') return true;
  if (selector === 'manager') return from.manager === to.id;
  if (selector === 'reports') return to.manager === from.id;
  if (selector === 'cell') return from.cell !== null && from.cell === to.cell;
  if (selector === 'next') return nextInPipeline(state, from.id) === to.id;
  return selector === `role:${to.role}`;
}

/** Those whom `selects` could pass, found without walking the swarm. */
function candidates(state: State, selector: Selector, from: Member): Iterable<Member | undefined> {
  const { members } = state;
  if (selector === 'any') return members.values();
  if (selector === 'manager') return [members.get(from.manager)];
  if (selector === 'reports') return members.where('manager', from.id);
  if (selector === 'cell') return from.cell === null ? [] : members.where('cell', from.cell);
  if (selector === 'next') return [members.get(nextInPipeline(state, from.id))];
  return members.where('role', selector.slice('role:'.length));
}

const grants = (rule: Rule, verb: Verb, from: Member): boolean =>
  rule.allow.includes(verb) && hasRole(rule.from, from.role);

export function permission(state: State, verb: Verb, from: Member, to: Member): 'yes' | 'no' | 'replyOnly' {
  if (from.human) return 'yes';
  let allowed = false;
  for (const rule of state.settings.rules) {
    if (allowed && !rule.replyOnly) continue;
    if (!grants(rule, verb, from) || !rule.to.some((selector) => selects(state, selector, from, to))) continue;
    if (rule.replyOnly) return 'replyOnly';
    allowed = true;
  }
  return allowed ? 'yes' : 'no';
}

/** Nothing is handed on by the member who runs last, nor between members of the pipeline out of its order. */
export function isInSequence(state: State, from: Member, to: Member): boolean {
  const { pipeline, last } = state.settings;
  if (from.id === last) return false;
  return !pipeline.includes(from.id) || !pipeline.includes(to.id) || nextInPipeline(state, from.id) === to.id;
}

export const mayEver = (state: State, verb: Verb, member: Member): boolean =>
  member.human || state.settings.rules.some((rule) => grants(rule, verb, member));

/** What keeps two members apart, whatever the rules allow. */
const isBarred = (state: State, verb: Verb, from: Member, to: Member): boolean =>
  to === from ||
  to.retired ||
  (to.silent && verb !== 'message') ||
  (verb === 'handoff' && !isInSequence(state, from, to));

/** Whether `reachable` gives this member. */
export const reaches = (state: State, verb: Verb, from: Member, to: Member): boolean =>
  !from.silent && !from.retired && !isBarred(state, verb, from, to) && permission(state, verb, from, to) !== 'no';

/** Everyone whom the charter lets a member reach with a verb, if only to reply. */
export function* reachable(state: State, verb: Verb, from: Member): Generator<Member> {
  if (from.silent || from.retired || (verb === 'handoff' && from.id === state.settings.last)) return;
  const selectors: Selector[] = from.human
    ? ['any']
    : state.settings.rules.flatMap((rule) => (grants(rule, verb, from) ? rule.to : []));
  const seen = new Set<Member>();
  for (const selector of selectors) {
    for (const to of candidates(state, selector, from)) {
      if (!to || seen.has(to) || isBarred(state, verb, from, to)) continue;
      seen.add(to);
      yield to;
    }
  }
}

/** Some of those whom a member may reach, for a sentence. */
export function describeReach(state: State, verb: Verb, from: Member, most: number): string {
  const found = firstOf(reachable(state, verb, from), most + 1);
  const names = found
    .slice(0, most)
    .map((to) => (permission(state, verb, from, to) === 'replyOnly' ? `${to.id} (replies only)` : to.id));
  return names.join(', ') + (found.length > most ? ' and others' : '');
}
