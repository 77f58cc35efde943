import { type Member, memberNamed, standIn } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { firstOf } from '../../../projections/table.ts';
import type { NextCall } from '../../domain/refusal.ts';
import { listed, nearest } from '../../domain/text.ts';
import { reachable } from '../charter/reach.ts';
import {
  again,
  type Context,
  escalateInstead,
  findRow,
  isRefused,
  type Records,
  type Refused,
  refuse,
} from '../kernel/command.ts';

/** How calls name members. */

/** The member that has this name, or had it until it retired. */
export const everNamed = (state: State, records: Records, name: string): Member | undefined =>
  memberNamed(state, name) ?? records.closed('members', name);

/** The member itself or, if it has retired, whoever took over its affairs. */
export function selfOrHeir(state: State, name: string, context: Context<Member | null>): string {
  let member = findRow(state, context, 'members', name);
  if (member && !member.retired) return member.id;
  // An heir may have retired in its turn and, if it was a sub-agent, left memory.
  while (member?.retired && member.manager !== null) member = findRow(state, context, 'members', member.manager);
  return standIn(state, member?.id ?? null).id;
}

/** A misspelt name is compared with so many at most, so that the refusal costs the same in any swarm. */
const NAMES_COMPARED = 300;

/** The same call with another name in one field. Where there is none to offer, an agent may ask who is meant. */
function renamed(context: Context<Member | null>, field: string, name: string, instead?: string): NextCall | null {
  const { actor, call } = context;
  const given = call.input[field];
  if (instead !== undefined && instead !== actor?.id) {
    const swap = (each: unknown) => (String(each).trim() === name ? instead : String(each));
    return again(context, { [field]: Array.isArray(given) ? given.map(swap) : instead });
  }
  if (!actor || actor.human) return null;
  return escalateInstead(
    `I need ${name} for ${call.mutation}, and there is no such member.`,
    'I do not know whom to turn to.',
  );
}

export function findMember(
  state: State,
  context: Context<Member | null>,
  field: string,
  name: string,
): Member | Refused {
  const member = everNamed(state, context.records, name);
  if (member && !member.retired) return member;
  if (member) {
    const heir = selfOrHeir(state, member.id, context);
    // An heir takes over work. It must not be restarted or quarantined in another's place.
    const instead = renamed(context, field, name, field === 'to' ? heir : undefined);
    return refuse('UNKNOWN_MEMBER', `${member.id} has retired. What it owned passed to ${heir}.`, instead);
  }
  const neighbours = context.actor ? firstOf(reachable(state, 'message', context.actor), NAMES_COMPARED) : [];
  const known = [...neighbours, ...firstOf(state.members.values(), NAMES_COMPARED)].filter(({ retired }) => !retired);
  const names = [...new Set(known.map(({ id }) => id))];
  const close = nearest(name, names);
  const hint =
    close.length > 0 ? `Did you mean ${close.join(' or ')}?` : `Members include ${listed(names.slice(0, 10))}.`;
  return refuse('UNKNOWN_MEMBER', `No member is named ${name}. ${hint}`, renamed(context, field, name, close[0]));
}

/** Each member once, however often a list names it. */
export function findMembers(state: State, context: Context, field: string, names: string[]): Member[] | Refused {
  const members = new Set<Member>();
  for (const name of names) {
    const member = findMember(state, context, field, name);
    if (isRefused(member)) return member;
    members.add(member);
  }
  return [...members];
}
