import type { Event } from '../src/domain/events/index.ts';
import type { Liveness, MemberState } from './members.ts';
import type { Folds } from './swarm.ts';

function seen({ members }: MemberState, name: string | null, at: number, changes?: Partial<Liveness>): void {
  const member = members.get(name);
  if (member) members.update(member, { lastSeenAt: at, quietSince: at, suspect: false, ...changes });
}

/** Every event that has an actor is a sign of that member's life. */
export function noteLife(state: MemberState, event: Event): void {
  if (event.actor === null) return;
  const wakes = event.call !== undefined && state.members.get(event.actor)?.phase === 'IDLE';
  seen(state, event.actor, event.at, wakes ? { phase: 'ALIVE' } : undefined);
}

/** Gives every member back the time for which the server could not hear it. */
function extendDeadlines(state: MemberState, pausedMs: number, at: number, restarted: boolean): void {
  for (const member of state.members.values()) {
    member.quietSince = restarted && member.watched ? at : Math.min(at, member.quietSince + pausedMs);
    if (member.busyUntil > 0) member.busyUntil += pausedMs;
    if (member.excusedUntil > 0) member.excusedUntil += pausedMs;
    if (member.expiresAt !== null) member.expiresAt += pausedMs;
    if (member.probe) member.probe = { ...member.probe, since: Math.min(at, member.probe.since + pausedMs) };
  }
}

const UNWATCHED = { watched: false, busyUntil: 0, excusedUntil: 0 };

export const livenessFolds: Folds<MemberState> = {
  WriterStarted: (state, { data, at }) => extendDeadlines(state, data.pausedMs, at, true),
  ServerStalled: (state, { data, at }) => extendDeadlines(state, data.pausedMs, at, false),
  MemberBooted(state, { actor, at, data }) {
    seen(state, actor, at, { ...UNWATCHED, phase: 'ALIVE', incarnation: data.incarnation, probe: null });
  },
  MemberBriefed: (state, { actor, at }) => seen(state, actor, at, { phase: 'ALIVE' }),
  HeartbeatReceived(state, { actor, at, data }) {
    const changes: Partial<Liveness> = { watched: true, busyUntil: data.busyFor ? at + data.busyFor : 0 };
    if (data.busyFor !== undefined) changes.excusedUntil = changes.busyUntil;
    if (data.state !== undefined) changes.lastState = data.state;
    seen(state, actor, at, changes);
  },
  MemberIdled: (state, { actor, at }) => seen(state, actor, at, { ...UNWATCHED, phase: 'IDLE' }),
  LastStateSaved: (state, { actor, at, data }) => seen(state, actor, at, { lastState: data.state }),
  MemberStopped: (state, { actor, at }) => seen(state, actor, at, { ...UNWATCHED, phase: 'OFFLINE' }),
  MemberSeen: (state, { data, at }) => seen(state, data.member, at, { fellSilent: false }),
  MemberRecovered(state, { data, at }) {
    seen(state, data.member, at, { fellSilent: false, unresponsive: false, probe: null });
  },
  MemberSuspected({ members }, { data }) {
    members.update(members.need(data.member), { suspect: true });
  },
  MemberDied({ members }, { data, at }) {
    const member = members.need(data.member);
    const cause = data.cause === 'PROBE' ? { unresponsive: true } : { fellSilent: true, suspect: false };
    const probed = data.hadReports || member.probe !== null;
    members.update(member, { ...cause, probe: probed ? { since: at, sent: 0 } : null });
  },
  // Quarantine took its probe away, and reading one is its way back.
  MemberReleased({ members }, { data, at }) {
    const member = members.need(data.member);
    if (member.unresponsive) members.update(member, { probe: { since: at, sent: 0 } });
  },
  ManagerProbed({ members }, { data, at }) {
    const member = members.need(data.member);
    members.update(member, { probe: { since: at, sent: (member.probe?.sent ?? 0) + 1 } });
  },
  InboxRead({ members }, { actor, data }) {
    const member = members.get(actor);
    if (member && data.probed) members.update(member, { probe: null });
  },
};
