import { deliveryOf, type Event, type EventType, taskIdsOf } from '../src/domain/events/index.ts';
import type { Delivery } from '../src/domain/events/kind.ts';
import { probeRef, restartRef } from '../src/domain/events/members.ts';
import type { InboxKind } from '../src/domain/vocabulary.ts';
import { weightOfBrief } from './handoffs.ts';
import { isPendingHandoff } from './inbox.ts';
import { itemId } from './inbox-table.ts';
import type { Folds, State } from './state.ts';

export interface InboxItem {
  /** Names the event and the recipient's place in it, so that an item that has left memory is found in the log. */
  readonly id: string;
  readonly member: string;
  readonly position: number;
  readonly at: number;
  readonly kind: InboxKind;
  readonly eventType: EventType;
  readonly from: string | null;
  /** Null if it is left in the log. */
  readonly text: string | null;
  readonly taskIds: readonly string[];
  readonly ref: string | null;
  /** It stays until it is answered. Any other item leaves when it is read. */
  readonly owed: boolean;
  readonly dueAt: number | null;
  readonly read: boolean;
  /** The characters of its text, with those of its handoff. */
  readonly weight: number;
}

/** A pending handoff has been weighed already, which means serialising its data. */
const weightOf = ({ handoffs }: State, event: Event, { text }: Delivery): number =>
  event.type === 'HandoffSent' ? (handoffs.get(event.data.id)?.weight ?? weightOfBrief(event.data)) : text.length;

export const positionOfItem = (id: string): number => Number(/^i(\d{1,15})(?:\.\d+)?$/.exec(id)?.[1] ?? 0);

function itemOf(state: State, event: Event, delivery: Delivery, member: string, index: number): InboxItem {
  return {
    id: itemId(event.position, index),
    member,
    position: event.position,
    at: event.at,
    kind: delivery.kind,
    eventType: event.type,
    from: delivery.from === undefined ? event.actor : delivery.from,
    text: state.keepsText(member, delivery.text.length) ? delivery.text : null,
    taskIds: taskIdsOf(event),
    ref: delivery.ref ?? null,
    owed: delivery.owed ?? false,
    dueAt: delivery.dueAt?.[index] ?? null,
    read: false,
    weight: weightOf(state, event, delivery),
  };
}

/** The item that an event delivered to a member, as it stands now. One that has left the inbox counts as read. */
export function deliveredItem(state: State, event: Event, member: string): InboxItem | undefined {
  const delivery = deliveryOf(event);
  const index = delivery?.to.indexOf(member) ?? -1;
  if (!delivery || index < 0) return undefined;
  const item = itemOf(state, event, delivery, member, index);
  return { ...(state.items.get(item.id) ?? { ...item, read: true }), text: delivery.text };
}

export function deliver(state: State, event: Event): void {
  const delivery = deliveryOf(event);
  if (!delivery) return;
  const { to, ref, kind } = delivery;
  if (delivery.replaces && ref) withdraw(state, ref, (item) => item.kind === kind && to.includes(item.member));
  to.forEach((name, index) => {
    const member = state.members.get(name);
    if (!member || member.retired) return;
    state.items.add(itemOf(state, event, delivery, name, index));
    if (delivery.dueAt !== undefined && state.items.of(name).count('owed') === 1) state.members.touch(member);
  });
}

function withdraw(state: State, ref: string, test: (item: InboxItem) => boolean): void {
  for (const item of state.items.list('ref', ref)) if (test(item)) discard(state, item);
}

function discard({ items, members }: State, item: InboxItem | undefined): void {
  items.remove(item);
  if (item?.dueAt != null) members.touch(members.get(item.member));
}

/** This runs before the handoff's own fold, which closes it. */
const answered = (state: State, { data }: { data: { id: string } }): void =>
  discard(state, state.items.get(itemId(state.handoffs.need(data.id).deliveredPosition)));

function dropProbe(state: State, member: string | null): void {
  if (member !== null) withdraw(state, probeRef(member), () => true);
}

/** A shorter `acknowledge` holds for what is already owed too, so a member's oldest debt is always the first due. */
function hastenDebts(state: State, member: string, at: number): void {
  const dueAt = at + state.limitsOf(state.members.get(member)).acknowledge;
  for (const item of state.items.of(member).where('owed')) {
    if (item.dueAt === null || item.dueAt <= dueAt) continue;
    state.items.update(item, { dueAt });
    const handoff = state.handoffs.get(item.ref);
    if (handoff) state.handoffs.update(handoff, { dueAt });
  }
}

export const inboxFolds: Folds = {
  InboxRead({ items }, { data }) {
    for (const id of data.read) {
      const item = items.get(id);
      if (item?.owed) items.markRead(item);
      else items.remove(item);
    }
  },
  HandoffAccepted: answered,
  HandoffDeclined: answered,
  HandoffCancelled: answered,
  HandoffInherited: answered,
  NoticeAcknowledged: (state, { data, actor }) => withdraw(state, data.id, (item) => item.member === actor),
  NoticeInherited: (state, { data }) => withdraw(state, data.id, (item) => item.member === data.member),
  EscalationMoved: (state, { data }) => withdraw(state, data.id, (item) => item.owed && item.member === data.from),
  EscalationResolved(state, event) {
    withdraw(state, event.data.id, (item) => item.owed);
    // This runs before the incident's own fold. The digest of one that closes would only mislead.
    const incident = state.incidents.get(event.data.incident);
    if (incident?.open === 1) withdraw(state, incident.id, () => true);
  },
  MemberBooted(state, { actor }) {
    dropProbe(state, actor);
    // The new process must not take the request for its own, and restart again.
    if (actor !== null) withdraw(state, restartRef(actor), () => true);
  },
  MemberRecovered: (state, { data }) => dropProbe(state, data.member),
  MemberQuarantined: (state, { data }) => dropProbe(state, data.member),
  MemberChanged(state, { data, at }) {
    const { items } = state;
    hastenDebts(state, data.member, at);
    if (!data.silent) return;
    // What else it owed is inherited, but it may have been called to escalations that are with others.
    for (const item of items.of(data.member).list('all')) if (item.kind === 'ESCALATION') items.remove(item);
  },
  CharterApplied(state, { at }) {
    for (const member of state.items.holders()) hastenDebts(state, member, at);
  },
  MemberRetired({ items }, { data }) {
    // Each handoff leaves when it has been passed on, which this command goes on to do.
    for (const item of items.of(data.member).list('all')) if (!isPendingHandoff(item)) items.remove(item);
  },
};
