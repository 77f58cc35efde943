import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import type { Draft } from '../../domain/events/index.ts';

/** Any call from a member that was taken for dead brings it back, before the call is judged. */
export function revival(member: Member): Draft[] {
  if (!member.fellSilent) return [];
  return [{ type: member.unresponsive ? 'MemberSeen' : 'MemberRecovered', data: { member: member.id } }];
}

/** A call that leaves no event, such as a retry, still counts as life. That is logged only when it could matter. */
export function signOfLife(state: State, member: Member, now: number): Draft[] {
  const { heartbeat, expectEvery } = state.limitsOf(member);
  const period = member.watched ? heartbeat : expectEvery;
  return period !== null && now - member.quietSince >= period / 2
    ? [{ type: 'MemberSeen', data: { member: member.id } }]
    : [];
}
