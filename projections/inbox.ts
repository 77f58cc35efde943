import type { Delivery } from '../src/domain/events/define.ts';
import { charactersOfHandoff } from '../src/domain/events/handoffs.ts';
import { deliveryOf, type Event, type EventType, taskIdsOf } from '../src/domain/events/index.ts';
import { probeRef, restartRef } from '../src/domain/events/members.ts';
import { keyOf } from '../src/domain/text.ts';
import type { InboxKind } from '../src/domain/vocabulary.ts';
import type { IncidentState } from './incidents.ts';
import { sortedBy, totalBy } from './indexes.ts';
import type { Folds } from './swarm.ts';
import { Table } from './table.ts';

export interface InboxItem {
  /** Names the event and the recipient's place in it, so that an item that has left memory is found in the log. */
  id: string;
  member: string;
  position: number;
  at: number;
  kind: InboxKind;
  eventType: EventType;
  from: string | null;
  /** Null if it is left in the log. */
  text: string | null;
  taskIds: readonly string[];
  ref: string | null;
  /** It stays until it is answered. Any other item leaves when it is read. */
  owed: boolean;
  dueAt: number | null;
  read: boolean;
  /** The characters of its text, with those of its handoff. */
  characters: number;
}

/** News of a handoff, such as its decline, is of the same kind and is not owed. */
const isPendingHandoff = ({ kind, owed }: InboxItem): boolean => owed && kind === 'HANDOFF';

/** Every member's open items. All but the last two indexes are by member, and those that list are oldest first. */
export const inboxTable = () =>
  new Table<InboxItem, 'total' | 'all' | 'unread' | 'owed' | 'handoffs' | 'ref' | 'sender'>({
    total: totalBy(
      (item) => item.member,
      (item) => item.characters,
    ),
    all: sortedBy((item) => item.member),
    unread: (item) => (item.read ? null : item.member),
    /** What must be answered by a deadline: handoffs and notices. */
    owed: (item) => (item.dueAt === null ? null : item.member),
    handoffs: sortedBy((item) => (isPendingHandoff(item) ? item.member : null)),
    /** A pending handoff has its own item's id. */
    ref: (item) => (isPendingHandoff(item) ? null : item.ref),
    sender: totalBy(
      ({ member, from }) => from && keyOf(member, from),
      (item) => item.characters,
    ),
  });

export interface InboxState extends IncidentState {
  items: ReturnType<typeof inboxTable>;
}

/** What one sender has open in one inbox. */
export function shareOf({ items }: InboxState, member: string, sender: string): { items: number; characters: number } {
  const key = keyOf(member, sender);
  return { items: items.count('sender', key), characters: items.sum('sender', key) };
}

/** Most texts are this short, and yet make up little of the total. */
const LONGEST_KEPT = 1000;
/** Two reads of an inbox, at the default size. */
const ITEMS_WITH_TEXTS = 100;

/**
 * Whether a text for a member stays in memory: a short one does, unless it joins a backlog. Any other is read from the
 * log when it is asked for, so what is unanswered takes little memory whatever it says.
 */
export const keepsText = ({ hasLog, items }: InboxState, member: string, characters: number): boolean =>
  !hasLog || (characters <= LONGEST_KEPT && items.count('total', member) < ITEMS_WITH_TEXTS);

export const itemId = (position: number, index = 0): string => (index === 0 ? `i${position}` : `i${position}.${index}`);

export const positionOfItem = (id: string): number => Number(/^i(\d{1,15})(?:\.\d+)?$/.exec(id)?.[1] ?? 0);

function itemOf(state: InboxState, event: Event, delivery: Delivery, member: string, index: number): InboxItem {
  return {
    id: itemId(event.position, index),
    member,
    position: event.position,
    at: event.at,
    kind: delivery.kind,
    eventType: event.type,
    from: delivery.from === undefined ? event.actor : delivery.from,
    text: keepsText(state, member, delivery.text.length) ? delivery.text : null,
    taskIds: taskIdsOf(event),
    ref: delivery.ref ?? null,
    owed: delivery.owed ?? false,
    dueAt: delivery.dueAt?.[index] ?? null,
    read: false,
    characters: event.type === 'HandoffSent' ? charactersOfHandoff(event.data) : delivery.text.length,
  };
}

/** The item that an event delivered to a member, as it stands now. One that has left the inbox counts as read. */
export function deliveredItem(state: InboxState, event: Event, member: string): InboxItem | undefined {
  const delivery = deliveryOf(event);
  const index = delivery?.to.indexOf(member) ?? -1;
  if (!delivery || index < 0) return undefined;
  const item = itemOf(state, event, delivery, member, index);
  return { ...(state.items.get(item.id) ?? { ...item, read: true }), text: delivery.text };
}

export function deliver(state: InboxState, event: Event): void {
  const delivery = deliveryOf(event);
  if (!delivery) return;
  const { to, ref, kind } = delivery;
  if (delivery.replaces && ref) withdraw(state, ref, (item) => item.kind === kind && to.includes(item.member));
  to.forEach((name, index) => {
    const member = state.members.get(name);
    if (!member || member.retired) return;
    state.items.add(itemOf(state, event, delivery, name, index));
    if (delivery.dueAt !== undefined) state.members.touch(member);
  });
}

function withdraw(state: InboxState, ref: string, test: (item: InboxItem) => boolean): void {
  for (const item of state.items.list('ref', ref)) if (test(item)) discardItem(state, item);
}

export function discardItem({ items, members }: InboxState, item: InboxItem | undefined): void {
  items.remove(item);
  if (item?.dueAt != null) members.touch(members.get(item.member));
}

function dropProbe(state: InboxState, member: string | null): void {
  if (member !== null) withdraw(state, probeRef(member), () => true);
}

/** A shorter `acknowledge` holds for what is already owed too, so a member's oldest owed item is always the first due. */
function shortenDeadlines(state: InboxState, member: string, at: number): void {
  const dueAt = at + state.limitsOf(state.members.get(member)).acknowledge;
  for (const item of state.items.list('owed', member))
    if ((item.dueAt ?? 0) > dueAt) state.items.update(item, { dueAt });
}

export const inboxFolds: Folds<InboxState> = {
  InboxRead({ items }, { data }) {
    for (const id of data.read) {
      const item = items.get(id);
      if (item?.owed) items.update(item, { read: true });
      else items.remove(item);
    }
  },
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
    shortenDeadlines(state, data.member, at);
    if (!data.silent) return;
    // What else it owed is inherited, but it may have been called to escalations that are with others.
    for (const item of items.list('all', data.member)) if (item.kind === 'ESCALATION') items.remove(item);
  },
  CharterApplied(state, { at }) {
    for (const member of [...state.items.keys('owed')]) shortenDeadlines(state, member, at);
  },
  MemberRetired({ items }, { data }) {
    // Each handoff leaves when it has been passed on, which this command goes on to do.
    for (const item of items.list('all', data.member)) if (!isPendingHandoff(item)) items.remove(item);
  },
};
