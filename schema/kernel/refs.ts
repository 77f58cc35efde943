import type { Escalation } from '../../projections/escalations.ts';
import type { Handoff } from '../../projections/handoffs.ts';
import type { InboxItem } from '../../projections/inbox.ts';
import type { Incident } from '../../projections/incidents.ts';
import type { Lease } from '../../projections/leases.ts';
import { type Member, memberNamed } from '../../projections/members.ts';
import type { Notice } from '../../projections/notices.ts';
import type { Task } from '../../projections/tasks.ts';
import type { LoggedEvent } from '../../src/domain/codec.ts';
import type { View } from '../../src/history/view.ts';
import { mayReadEscalation, mayReadHandoff, mayReadNotice } from '../../src/rules/kernel/access.ts';
import { everNamed } from '../../src/rules/members/names.ts';
import { andThen, builder, type InView, inView, mustExist } from './builder.ts';

/** The types that refer to each other, and the one way in which each is looked up for a reader. */

export const SwarmRef = builder.objectRef<View>('Swarm');
export const MemberRef = builder.objectRef<InView<Member>>('Member');
export const InboxItemRef = builder.objectRef<InView<InboxItem>>('InboxItem');
export const TaskRef = builder.objectRef<InView<Task>>('Task');
export const HandoffRef = builder.objectRef<InView<Handoff>>('Handoff');
export const NoticeRef = builder.objectRef<InView<Notice>>('Notice');
export const EscalationRef = builder.objectRef<InView<Escalation>>('Escalation');
export const IncidentRef = builder.objectRef<InView<Incident>>('Incident');
export const LeaseRef = builder.objectRef<InView<Lease>>('Lease');
export const EventRef = builder.objectRef<InView<LoggedEvent>>('Event');

export const findMember = (view: View, name: string | null) =>
  inView(view, (name === null ? undefined : memberNamed(view.state, name)) ?? view.find('members', name));
export const needMember = (view: View, name: string) => mustExist(findMember(view, name));
export const needMembers = (view: View, names: readonly string[]) => names.map((name) => needMember(view, name));

/** A name as the log spells it. One that no member has stays as typed, and so matches nothing. */
export const spellingOf = (view: View, name: string): string => everNamed(view.state, view.aggregate, name)?.id ?? name;

export const findTask = (view: View, id: string | null) => inView(view, view.find('tasks', id));
export const findHandoff = (view: View, id: string | null) => inView(view, view.find('handoffs', id), mayReadHandoff);
export const findNotice = (view: View, id: string | null) => inView(view, view.find('notices', id), mayReadNotice);
export const findEscalation = (view: View, id: string | null) =>
  inView(view, view.find('escalations', id), mayReadEscalation);
export const findEvent = (view: View, position: number) => inView(view, view.event(position));

/** An incident takes its title from its first escalation, so it is for those who may read that. */
export const findIncident = (view: View, id: string | null) =>
  andThen(inView(view, view.find('incidents', id)), (incident) =>
    incident ? andThen(findEscalation(view, incident.row.root), (root) => root && incident) : null,
  );
