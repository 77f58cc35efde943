import { z } from 'zod';
import { hasCharteredReports, isDead, type Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import type { Draft } from '../../domain/events/index.ts';
import { backoff, LIMITS } from '../../domain/limits.ts';
import { endEpisode, track } from '../escalations/episodes.ts';
import { type Concern, downEpisode, duplicateOf, raise } from '../escalations/routing.ts';
import { defineCommand, next, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { defineTimer, on } from '../kernel/reactions.ts';

/** How a member comes to be dead, and alive again. */

const MISSED_TO_SUSPECT = 2;
const MISSED_TO_DIE = 3;

const mortal = (member: Member): boolean => !member.human && !member.retired;

const afterMissing = (state: State, member: Member, beats: number): number =>
  Math.max(member.quietSince, member.busyUntil) + beats * state.limitsOf(member).heartbeat;

function died(state: State, member: Member, cause: 'SILENCE' | 'PROBE'): Draft[] {
  const hadReports = state.members.count('manager', member.id) > 0 || hasCharteredReports(state, member);
  return [{ type: 'MemberDied', data: { member: member.id, cause, hadReports } }];
}

const suspicion = defineTimer<Member>({
  table: (state) => state.members,
  dueAt: (state, member) =>
    member.watched && mortal(member) && !member.suspect && !member.fellSilent
      ? afterMissing(state, member, MISSED_TO_SUSPECT)
      : null,
  fire: (_, member) => [{ type: 'MemberSuspected', data: { member: member.id } }],
});

const silence = defineTimer<Member>({
  table: (state) => state.members,
  dueAt(state, member) {
    if (!mortal(member) || member.fellSilent) return null;
    if (member.watched) return afterMissing(state, member, MISSED_TO_DIE);
    const { expectEvery } = state.limitsOf(member);
    return expectEvery === null ? null : member.quietSince + expectEvery;
  },
  fire: (state, member) => died(state, member, 'SILENCE'),
});

/** A live manager that leaves a probe unread dies. A dead one goes on being probed, less and less often. */
const probing = defineTimer<Member>({
  table: (state) => state.members,
  dueAt(state, member) {
    const { probe } = member;
    if (!probe || !mortal(member) || member.quarantined) return null;
    const period = state.limitsOf(member).probe;
    if (isDead(member)) return probe.since + backoff(period, probe.sent);
    // However often it says that it is busy, a manager puts a probe off by one `busyFor` at most.
    return Math.max(probe.since, Math.min(member.excusedUntil, probe.since + LIMITS.busyForMs)) + period;
  },
  fire: (state, member) =>
    isDead(member)
      ? [{ type: 'ManagerProbed', data: { member: member.id, by: null, note: null } }]
      : died(state, member, 'PROBE'),
});

export const livenessTimers = [suspicion, silence, probing];

const cryForHelp = defineCommand({
  description:
    'Tell the war room that your manager does not answer. It is probed, and you are moved up if it stays silent.',
  input: z.object({
    key: field.key,
    note: field.text.optional().describe('What you are waiting for. The war room reads this.'),
  }),
  usableBy: (_, member) => member.manager !== null,
  decide(state, { note = null }, { actor, now }) {
    const manager = state.members.get(actor.manager);
    if (!manager) return refuse('NOT_ALLOWED', 'You are at the top, and have no manager.', next('inboxRead'));
    const events: Draft[] = [{ type: 'HelpCried', data: { member: manager.id, note } }];
    if (manager.human) {
      const concern: Concern = {
        trigger: 'DECISION_REQUIRED',
        severity: 'ATTENTION',
        route: 'HUMAN',
        raisedBy: actor.id,
        dedupeKey: `cry:${actor.id}`,
        found: `${actor.id} gets no answer from ${manager.id}${note ? `: ${note}` : '.'}`,
        why: 'It cannot go on without one.',
      };
      if (!duplicateOf(state, concern)) events.push(raise(state, concern, now, state.nextPosition + 1));
    } else if (!manager.probe) events.push({ type: 'ManagerProbed', data: { member: manager.id, by: actor.id, note } });
    return { events, result: { member: manager.id } };
  },
});

export const livenessCommands = { cryForHelp };

export const orphanEpisode = (member: string): string => `orphan:${member}`;

export const livenessReactions = [
  on(['MemberBooted', 'InboxRead'], function* (state, event) {
    const member = state.members.get(event.actor);
    const answers = event.type === 'MemberBooted' || event.data.probed;
    if (member?.unresponsive && answers) yield { type: 'MemberRecovered', data: { member: member.id } };
  }),
  on(['MemberDied'], (state, { data: { member, cause, hadReports } }, now) => {
    const concern = (): Concern => ({
      route: 'WAR_ROOM',
      about: member,
      trigger: hadReports ? 'DEAD_MASTER' : 'MEMBER_DOWN',
      severity: hadReports ? 'BLOCKER' : 'ATTENTION',
      found:
        cause === 'PROBE'
          ? `${member} left a probe unread, and is taken for dead.`
          : `${member} fell silent, and is taken for dead.`,
      why: hadReports
        ? 'Its reports have lost their manager, and answer to the next one up for now.'
        : 'Its work has stopped.',
      suggested: `Restart ${member}.`,
    });
    return track(state, { episode: downEpisode(member), holds: true, concern, over: '' }, now);
  }),
  on(['MemberRecovered'], (state, { data }) =>
    endEpisode(state, downEpisode(data.member), `${data.member} recovered.`),
  ),
  on(['MemberStopped', 'MemberBooted', 'MemberBriefed'], (state, event, now) => {
    const member = state.members.get(event.actor);
    if (!member || member.human) return [];
    const concern = (): Concern => ({
      trigger: 'ORPHANED',
      severity: 'BLOCKER',
      route: 'WAR_ROOM',
      about: member.id,
      found: `${member.id} stopped, because its orchestrator's process is gone.`,
      why: 'Nothing will start it again by itself.',
      suggested: 'Restart the orchestrator. The last state is on the member.',
    });
    const holds = event.type === 'MemberStopped' && event.data.parentLost;
    return track(state, { episode: orphanEpisode(member.id), holds, concern, over: `${member.id} booted again.` }, now);
  }),
];
