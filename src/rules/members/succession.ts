import { canAct, isDead, type Member, standIn } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import type { Draft } from '../../domain/events/index.ts';
import { reassignEscalations } from '../escalations/deadlines.ts';
import { endEpisode } from '../escalations/episodes.ts';
import { downEpisode } from '../escalations/routing.ts';
import { contentOf } from '../inbox/texts.ts';
import type { Records } from '../kernel/command.ts';
import { type Drafts, on } from '../kernel/reactions.ts';
import { cancelHandoff, partiesOf } from '../work/handoffs.ts';
import { reassign } from '../work/tasks.ts';
import { redelegateLogging } from './logging.ts';

/** Who takes over when a member dies, is quarantined or retires, and what goes back when it returns. */

/** Puts a member under the nearest of its chartered ancestors that can act. */
function* reparent(state: State, member: Member): Drafts {
  const to = member.charteredManager === null ? null : standIn(state, member.charteredManager).id;
  if (!member.retired && to !== member.manager)
    yield { type: 'MemberReparented', data: { member: member.id, from: member.manager, to } };
}

const adopted = (state: State, adopter: string, from: string): Draft => ({
  type: 'ReportsAdopted',
  data: { member: adopter, from, total: state.members.count('adoptedBy', adopter) },
});

function* handOverDuties(state: State, name: string, now: number, heir?: string): Drafts {
  const reports = state.members.list('manager', name);
  for (const report of reports) yield* reparent(state, report);
  const adopter = reports[0]?.manager;
  if (adopter && adopter !== name && heir === undefined) yield adopted(state, adopter, name);
  yield* reassignEscalations(state, state.escalations.list('assignee', name), now, heir);
  yield* redelegateLogging(state, name);
}

/** Its own reports return, and so do theirs where they are down. */
function* takeBack(state: State, name: string): Drafts {
  const returning = state.members.list('charteredManager', name);
  let standsInFor: string | null = null;
  for (const report of returning) {
    const before = report.manager;
    yield* reparent(state, report);
    if (before !== name && report.manager === name && report.charteredManager !== name)
      standsInFor ??= report.charteredManager;
    if (canAct(report)) continue;
    for (const below of state.members.where('charteredManager', report.id)) returning.push(below);
  }
  if (standsInFor !== null) yield adopted(state, name, standsInFor);
}

/** All that a member owns or owes passes to its heir. */
function* passToHeir(state: State, records: Records, name: string, heir: Member, now: number): Drafts {
  const dueAt = now + state.limitsOf(heir).acknowledge;
  const tasks = state.tasks.list('owner', name);
  for (const task of tasks) yield reassign(state, task, heir.id, [heir.id]);
  for (const { ref } of state.items.list('handoffs', name)) {
    const handoff = state.handoffs.need(ref as string);
    const { summary, actionNeeded } = contentOf(records, handoff);
    if (handoff.from === heir.id) yield cancelHandoff(handoff, `${name} can no longer take it.`, [heir.id]);
    else
      yield {
        type: 'HandoffInherited',
        data: { ...partiesOf(handoff), member: name, to: heir.id, summary, actionNeeded, dueAt },
      };
  }
  for (const { id, from, to, text, taskIds } of state.notices.list('awaiting', name)) {
    const knows = from === heir.id || to.includes(heir.id);
    yield {
      type: 'NoticeInherited',
      data: { id, from, member: name, to: knows ? null : heir.id, text, taskIds, dueAt },
    };
  }
}

export const successionReactions = [
  on(['MemberDied', 'MemberQuarantined'], (state, { data }, now) => handOverDuties(state, data.member, now)),
  on(['MemberRecovered', 'MemberReleased'], (state, { data }) => takeBack(state, data.member)),
  on(['MemberJoined', 'MemberChanged'], (state, { data }) => reparent(state, state.members.need(data.member))),
  on(['MemberRetired'], function* (state, { data: { member, heir } }, now, records) {
    for (const { id } of state.episodes.list('about', member)) yield* endEpisode(state, id, `${member} retired.`);
    yield* handOverDuties(state, member, now, heir);
    yield* passToHeir(state, records, member, standIn(state, heir), now);
  }),
  // A new charter can make a member silent, human or an agent, and move a dead manager with all below it.
  on(['MemberChanged'], function* (state, { data }, now, records) {
    const member = state.members.need(data.member);
    yield* takeBack(state, member.id);
    if (!isDead(member)) yield* endEpisode(state, downEpisode(member.id), `${member.id} is no longer taken for dead.`);
    yield* reassignEscalations(state, state.escalations.list('assignee', member.id), now);
    if (!member.silent) return;
    yield* redelegateLogging(state, member.id);
    yield* passToHeir(state, records, member.id, standIn(state, member.charteredManager), now);
  }),
];
