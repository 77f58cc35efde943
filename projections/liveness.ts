import type { Event } from '../src/domain/events/index.ts';
import type { Json } from '../src/domain/vocabulary.ts';
import type { Folds, State } from './state.ts';

export interface Life {
  phase: 'OFFLINE' | 'ALIVE' | 'IDLE';
  incarnation: number;
  /** From a heartbeat until it idles, stops or boots again. */
  watched: boolean;
  lastSeenAt: number | null;
  /** When its silence began, not counting time that the server lost. */
  quietSince: number;
  /** How long its latest heartbeat said that it would be busy. */
  busyUntil: number;
  /** The same for probes. Plain heartbeats leave it standing, because they run beside the work. */
  excusedUntil: number;
  suspect: boolean;
  /** The two ways of being dead. Any call ends the first; only reading a probe or booting ends the second. */
  fellSilent: boolean;
  unresponsive: boolean;
  /** Set while a probe is unread or, for a dead manager, due. */
  probe: { since: number; sent: number } | null;
  lastState: Json;
}

export const freshLife = (at: number): Life => ({
  phase: 'OFFLINE',
  incarnation: 0,
  watched: false,
  lastSeenAt: null,
  quietSince: at,
  busyUntil: 0,
  excusedUntil: 0,
  suspect: false,
  fellSilent: false,
  unresponsive: false,
  probe: null,
  lastState: null,
});

function seen(state: State, name: string | null, at: number, changes?: Partial<Life>): void {
  const member = state.members.get(name);
  if (!member) return;
  // Nearly every event comes through here. Its deadline only moves later, which timers need not be told.
  member.lastSeenAt = member.quietSince = at;
  if (!changes && !member.suspect) return;
  // No grouping of members reads their life.
  member.suspect = false;
  state.members.touch(Object.assign(member, changes));
}

/** Every event that has an actor is a sign of that member's life. */
export function noteLife(state: State, event: Event): void {
  if (event.actor === null) return;
  const wakes = event.call !== undefined && state.members.get(event.actor)?.phase === 'IDLE';
  seen(state, event.actor, event.at, wakes ? { phase: 'ALIVE' } : undefined);
}

/** Gives every member back the time for which the server could not hear it. */
function excuse(state: State, pausedMs: number, at: number, restarted: boolean): void {
  for (const member of state.members.values()) {
    member.quietSince = restarted && member.watched ? at : Math.min(at, member.quietSince + pausedMs);
    if (member.busyUntil > 0) member.busyUntil += pausedMs;
    if (member.excusedUntil > 0) member.excusedUntil += pausedMs;
    if (member.expiresAt !== null) member.expiresAt += pausedMs;
    if (member.probe) member.probe = { ...member.probe, since: Math.min(at, member.probe.since + pausedMs) };
  }
}

const UNWATCHED = { watched: false, busyUntil: 0, excusedUntil: 0 };

export const livenessFolds: Folds = {
  WriterStarted: (state, { data, at }) => excuse(state, data.pausedMs, at, true),
  ServerStalled: (state, { data, at }) => excuse(state, data.pausedMs, at, false),
  MemberBooted(state, { actor, at, data }) {
    seen(state, actor, at, { ...UNWATCHED, phase: 'ALIVE', incarnation: data.incarnation, probe: null });
  },
  MemberBriefed: (state, { actor, at }) => seen(state, actor, at, { phase: 'ALIVE' }),
  HeartbeatReceived(state, { actor, at, data }) {
    const changes: Partial<Life> = { watched: true, busyUntil: data.busyFor ? at + data.busyFor : 0 };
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
