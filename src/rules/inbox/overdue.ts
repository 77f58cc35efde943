import type { InboxItem } from '../../../projections/inbox.ts';
import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { formatDuration, listed } from '../../domain/text.ts';
import { track } from '../escalations/episodes.ts';
import type { Concern } from '../escalations/routing.ts';
import { type Drafts, defineTimer, on } from '../kernel/reactions.ts';

/** Handoffs and notices that are left unanswered. All that one member owes is one escalation. */

const TASKS_CITED = 20;
const overdueEpisode = (member: string): string => `overdue:${member}`;

function trackOverdue(state: State, member: Member | undefined, now: number): Drafts {
  if (!member) return [];
  const isLate = (item: InboxItem | undefined): boolean => (item?.dueAt ?? Number.POSITIVE_INFINITY) <= now;
  const concern = (): Concern => {
    const late = state.items.list('owed', member.id, TASKS_CITED).filter(isLate);
    const cited = listed(
      late.map(({ kind, ref, from }) => `${kind.toLowerCase()} ${ref} from ${from}`),
      5,
    );
    return {
      trigger: 'OVERDUE',
      severity: 'ATTENTION',
      route: 'CHAIN',
      about: member.id,
      found: `${member.id} has not answered ${cited} within ${formatDuration(state.limitsOf(member).acknowledge)}.`,
      why: 'Whoever sent that is waiting, and the work is not moving.',
      suggested: `Message or restart ${member.id}, or reassign the work.`,
      taskIds: [...new Set(late.flatMap(({ taskIds }) => taskIds))].slice(0, TASKS_CITED),
    };
  };
  const holds = isLate(state.items.first('owed', member.id));
  return track(
    state,
    { episode: overdueEpisode(member.id), holds, concern, over: `${member.id} owes nothing overdue.` },
    now,
  );
}

export const overdue = defineTimer<Member>({
  table: (state) => state.members,
  dueAt(state, { id }) {
    const dueAt = state.items.first('owed', id)?.dueAt ?? null;
    return dueAt === null || state.episodes.get(overdueEpisode(id)) ? null : dueAt;
  },
  fire: trackOverdue,
});

const recheckOverdue = (state: State, name: string | null, now: number): Drafts =>
  name !== null && state.episodes.count('about', name) > 0 ? trackOverdue(state, state.members.get(name), now) : [];

export const overdueReactions = [
  on(['HandoffAccepted', 'HandoffDeclined', 'HandoffCancelled'], (state, { data }, now) =>
    recheckOverdue(state, data.to, now),
  ),
  on(['HandoffInherited', 'NoticeInherited'], (state, { data }, now) => recheckOverdue(state, data.member, now)),
  on(['NoticeAcknowledged'], (state, { actor }, now) => recheckOverdue(state, actor, now)),
];
