import type { Limits } from '../src/domain/charter/settings.ts';
import type { Event } from '../src/domain/events/index.ts';
import { SECOND_MS } from '../src/domain/limits.ts';
import { keyOf } from '../src/domain/text.ts';
import type { MemberState } from './members.ts';
import type { Folds } from './swarm.ts';
import type { Row } from './table.ts';
import { Table } from './table.ts';

/** What the loop rules remember of the messages and handoffs between agents. */

/** The recent messages between two agents, in either direction, on one task or on none. */
export interface Conversation {
  id: string;
  pair: string;
  /** Oldest first. */
  messages: { at: number; position: number }[];
  lastAt: number;
}

/** The latest texts that one agent sent another, since it last paused. */
export interface RecentTexts {
  id: string;
  /** Oldest first. */
  texts: { fingerprint: string; position: number }[];
  /** When the sender last tried, even if it was refused. */
  lastAt: number;
}

// A row is added again whenever it changes, so both tables are in the order of `lastAt`.
export const conversationTable = () => new Table({ pair: (conversation: Conversation) => conversation.pair });
export const recentTextsTable = () => new Table<RecentTexts>({});

interface ConversationState extends MemberState {
  conversations: ReturnType<typeof conversationTable>;
  recentTexts: ReturnType<typeof recentTextsTable>;
}

const SWEEP_EVERY_MS = 2 * SECOND_MS;
/** Past this many, the least recent are forgotten, however long the charter's windows. */
const MOST_ROWS = 1_000_000;

export const pairOf = (from: string, to: string): string => (from < to ? keyOf(from, to) : keyOf(to, from));

export function conversationIds(from: string, to: string, taskIds: readonly string[]): string[] {
  const pair = pairOf(from, to);
  return taskIds.length === 0 ? [pair] : taskIds.map((id) => keyOf(pair, id));
}

/** The messages after a time, in whichever of these conversations has the most. */
export function busiestOf(
  { conversations }: ConversationState,
  ids: string[],
  since: number,
): Conversation['messages'] {
  return ids
    .map((id) => conversations.get(id)?.messages.filter(({ at }) => at > since) ?? [])
    .reduce((busiest, messages) => (messages.length > busiest.length ? messages : busiest));
}

/** A sender's latest texts to a recipient; none if it has not tried since a time. */
export function textsSince(state: ConversationState, from: string, to: string, since: number): RecentTexts['texts'] {
  const recent = state.recentTexts.get(keyOf(from, to));
  return recent && recent.lastAt > since ? recent.texts : [];
}

/** The longest that any role's rules look back. */
function longest({ settings }: ConversationState, window: (limits: Limits) => number): number {
  return settings.roles.reduce((most, { limits }) => Math.max(most, window(limits)), window(settings.limits));
}

const burstWindow = ({ burst }: Limits): number => (burst ? burst.within : 0);
const repeatWindow = ({ repeat }: Limits): number => (repeat ? repeat.quiet : 0);

function remember(state: ConversationState, { data, at, position }: Event<'MessageSent' | 'HandoffSent'>): void {
  const { from, to, taskIds, print: fingerprint } = data;
  const { repeat, burst } = state.limitsOf(state.members.get(from));
  if (fingerprint === null) return;
  if (repeat) {
    const texts = textsSince(state, from, to, at - repeat.quiet).concat({ fingerprint, position });
    state.recentTexts.add({ id: keyOf(from, to), texts: texts.slice(1 - repeat.among), lastAt: at });
  }
  if (!burst) return;
  const since = at - longest(state, burstWindow);
  for (const id of conversationIds(from, to, taskIds)) {
    const messages = busiestOf(state, [id], since).concat({ at, position });
    state.conversations.add({ id, pair: pairOf(from, to), messages, lastAt: at });
  }
}

function dropThrough<R extends Row & { lastAt: number }>(table: Table<R>, time: number): void {
  for (const row of table.values()) {
    if (row.lastAt > time && table.size <= MOST_ROWS) return;
    table.remove(row);
  }
}

export function dropIdleConversations(state: ConversationState): void {
  const { meta } = state;
  if (meta.at - meta.conversationsSweptAt < SWEEP_EVERY_MS) return;
  meta.conversationsSweptAt = meta.at;
  dropThrough(state.conversations, meta.at - longest(state, burstWindow));
  dropThrough(state.recentTexts, meta.at - longest(state, repeatWindow));
}

export const conversationFolds: Folds<ConversationState> = {
  MessageSent: remember,
  HandoffSent: remember,
  // A sender whose repeat is refused has not paused, so its texts stay.
  LoopDetected({ recentTexts }, { data, at }) {
    const recent = recentTexts.get(keyOf(data.from, data.to));
    if (recent && data.rule === 'REPEAT') recentTexts.add({ ...recent, lastAt: at });
  },
  LoopEnded({ conversations, recentTexts }, { data: { from, to, reopened } }) {
    if (!reopened) return;
    for (const conversation of conversations.list('pair', pairOf(from, to))) conversations.remove(conversation);
    for (const id of [keyOf(from, to), keyOf(to, from)]) recentTexts.remove(recentTexts.get(id));
  },
};
