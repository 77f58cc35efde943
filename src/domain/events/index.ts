import type { z } from 'zod';
import { distinctNames, preview } from '../text.ts';
import type { Json } from '../vocabulary.ts';
import { budgetEvents } from './budgets.ts';
import type { Delivery, EventDefinition } from './define.ts';
import { type EscalationHeader, escalationEvents } from './escalations.ts';
import { gaugeEvents } from './gauges.ts';
import { handoffEvents } from './handoffs.ts';
import { inboxEvents } from './inbox.ts';
import { incidentEvents } from './incidents.ts';
import { leaseEvents } from './leases.ts';
import { loopEvents } from './loops.ts';
import { memberEvents } from './members.ts';
import { messageEvents } from './messages.ts';
import { noticeEvents } from './notices.ts';
import { pageEvents } from './pages.ts';
import { runEvents } from './runs.ts';
import { swarmEvents } from './swarm.ts';
import { taskEvents } from './tasks.ts';

const EVENTS = {
  ...swarmEvents,
  ...memberEvents,
  ...handoffEvents,
  ...messageEvents,
  ...noticeEvents,
  ...inboxEvents,
  ...runEvents,
  ...budgetEvents,
  ...gaugeEvents,
  ...taskEvents,
  ...escalationEvents,
  ...incidentEvents,
  ...loopEvents,
  ...leaseEvents,
  ...pageEvents,
};

export type EventType = keyof typeof EVENTS;
export const EVENT_TYPES = Object.keys(EVENTS) as EventType[];
export type DataOf<Type extends EventType> = z.output<(typeof EVENTS)[Type]['schema']>;

/** An event as a rule states it, before it has a place in the log. */
export type Draft<Type extends EventType = EventType> = { [T in Type]: { type: T; data: DataOf<T> } }[Type];

export interface Envelope {
  v: number;
  position: number;
  /** Milliseconds since 1970. It never decreases along a log. */
  at: number;
  /** Null for the engine and the admin. */
  actor: string | null;
  causedBy?: number;
  /** On the first event of an accepted call. `input` holds only what differs from the same field of `data`. */
  call?: { name: string; input?: Record<string, Json> };
  /** On the last event of a command. With a key, `first` is the position of the event that has `call`. */
  end?: { key?: string; by?: string; first?: number; result?: Json };
}

export type Event<Type extends EventType = EventType> = Envelope & Draft<Type>;

const definitionOf = (event: Event) => EVENTS[event.type] as EventDefinition<unknown>;

export const isEventType = (type: string): type is EventType => Object.hasOwn(EVENTS, type);

export const schemaOf = (type: EventType): z.ZodObject => EVENTS[type].schema;

export const summaryOf = (event: Event): string =>
  preview(definitionOf(event).summary(event.data, event.actor ?? 'The engine'), 240);

export const taskIdsOf = ({ data }: Event): readonly string[] => ('taskIds' in data ? data.taskIds : []);

/** What the event puts in inboxes. One's own acts never land in one's own. */
export function deliveryOf(event: Event): Delivery | undefined {
  const { actor } = event;
  const delivery = definitionOf(event).delivery?.(event.data, actor ?? 'The engine');
  if (actor === null || !delivery?.to.includes(actor)) return delivery;
  // No delivery with deadlines goes to its own actor, so those keep their places.
  return { ...delivery, to: delivery.to.filter((name) => name !== actor) };
}

export function membersOf(event: Event): string[] {
  const { actor, data } = event;
  const subject = 'member' in data ? data.member : null;
  return distinctNames([
    actor,
    subject,
    ...(definitionOf(event).involves?.(data) ?? []),
    ...(deliveryOf(event)?.to ?? []),
  ]);
}

const audienceOf = (event: Event) => {
  const { audience } = definitionOf(event);
  return typeof audience === 'function' ? audience(event.data) : audience;
};

export const isWarRoomEvent = (event: Event): boolean => audienceOf(event) === 'warRoom';

/** Who may read the event, besides those who read everything. */
export function readersOf(event: Event): 'everyone' | string[] {
  const audience = audienceOf(event);
  return typeof audience === 'string'
    ? 'everyone'
    : distinctNames([event.actor, ...audience, ...(deliveryOf(event)?.to ?? [])]);
}

export const escalationOf = (event: Event): EscalationHeader | undefined =>
  Object.hasOwn(escalationEvents, event.type) ? (event.data as EscalationHeader) : undefined;
