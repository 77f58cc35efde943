import type { Limits } from '../src/domain/charter/settings.ts';
import type { Event } from '../src/domain/events/index.ts';
import { MINUTE_MS } from '../src/domain/limits.ts';
import { keyOf } from '../src/domain/text.ts';
import type { MemberState } from './members.ts';
import type { Folds } from './swarm.ts';
import { Table } from './table.ts';

/** What the loop rules remember of the messages and handoffs between agents. */

/** The recent messages between two agents, in either direction, on one task or on none. Oldest first. */
export type Conversation = { at: number; position: number }[];

/** The latest texts that one agent sent another since it last paused, oldest first. */
interface SentTexts {
  fingerprints: number[];
  positions: number[];
  /** When the sender last tried, even if it was refused. */
  lastAt: number;
}

export interface Pair {
  id: string;
  lastAt: number;
  /** By task. */
  conversations: Map<string, Conversation>;
  /** By the one whose name sorts first, and by the other. */
  forth: SentTexts;
  back: SentTexts;
}

export const pairTable = () => new Table<Pair>({});

interface PairState extends MemberState {
  pairs: ReturnType<typeof pairTable>;
}

const SWEEP_EVERY_MS = MINUTE_MS;
/** Past this many, the older half is forgotten, however long the charter's window. */
const MOST_CONVERSATIONS = 2_000_000;

export const pairOf = (from: string, to: string): string => (from < to ? keyOf(from, to) : keyOf(to, from));

/** No task has an empty id, so that stands for a conversation on no task. */
export const conversationKeys = (taskIds: readonly string[]): readonly string[] =>
  taskIds.length > 0 ? taskIds : [''];

const messagesAfter = (pair: Pair | undefined, key: string, since: number): Conversation =>
  pair?.conversations.get(key)?.filter(({ at }) => at > since) ?? [];

/** A pair's messages after a time, on whichever of these tasks has the most. */
export function busiestConversation(
  { pairs }: PairState,
  from: string,
  to: string,
  taskIds: readonly string[],
  since: number,
): Conversation {
  const pair = pairs.get(pairOf(from, to));
  return conversationKeys(taskIds)
    .map((key) => messagesAfter(pair, key, since))
    .reduce((busiest, messages) => (messages.length > busiest.length ? messages : busiest));
}

const sentBy = (pair: Pair, from: string, to: string): SentTexts => (from < to ? pair.forth : pair.back);

const noTexts = (): SentTexts => ({ fingerprints: [], positions: [], lastAt: 0 });

/** The positions of a sender's latest texts that have a fingerprint; none if it has not tried since a time. */
export function repeatsOf(
  { pairs }: PairState,
  from: string,
  to: string,
  fingerprint: string,
  since: number,
): number[] {
  const pair = pairs.get(pairOf(from, to));
  const { fingerprints, positions, lastAt } = pair ? sentBy(pair, from, to) : noTexts();
  const wanted = Number.parseInt(fingerprint, 16);
  return lastAt > since && fingerprints.includes(wanted)
    ? positions.filter((_, index) => fingerprints[index] === wanted)
    : [];
}

/** The longest that any role's rules look back. */
function longest({ settings }: PairState, window: (limits: Limits) => number): number {
  return settings.roles.reduce((most, { limits }) => Math.max(most, window(limits)), window(settings.limits));
}

const burstWindow = ({ burst }: Limits): number => (burst ? burst.within : 0);
const repeatWindow = ({ repeat }: Limits): number => (repeat ? repeat.quiet : 0);

function remember(state: PairState, { data, at, position }: Event<'MessageSent' | 'HandoffSent'>): void {
  const { from, to, taskIds, print: fingerprint } = data;
  const { repeat, burst } = state.limitsOf(state.members.get(from));
  if (fingerprint === null || !(repeat || burst)) return;
  const id = pairOf(from, to);
  const pair =
    state.pairs.get(id) ??
    state.pairs.add({ id, lastAt: at, conversations: new Map(), forth: noTexts(), back: noTexts() });
  pair.lastAt = at;
  if (repeat) {
    const sent = sentBy(pair, from, to);
    const kept = sent.lastAt > at - repeat.quiet ? repeat.among - 1 : 1;
    sent.fingerprints.push(Number.parseInt(fingerprint, 16));
    sent.positions.push(position);
    for (const list of [sent.fingerprints, sent.positions]) while (list.length > kept) list.shift();
    sent.lastAt = at;
  }
  if (!burst) return;
  const since = at - longest(state, burstWindow);
  for (const key of conversationKeys(taskIds)) {
    pair.conversations.set(key, messagesAfter(pair, key, since).concat({ at, position }));
  }
}

const lastAtOf = (messages: Conversation): number => messages.at(-1)?.at ?? 0;

/** The time up to which conversations must go, for the swarm to keep within its limit. */
function overflowThrough({ pairs }: PairState): number {
  const all = [...pairs.values()].map(({ conversations }) => conversations);
  if (all.reduce((sum, { size }) => sum + size, 0) <= MOST_CONVERSATIONS) return 0;
  const times = all.flatMap((conversations) => [...conversations.values()].map(lastAtOf)).sort((a, b) => a - b);
  return times[times.length >>> 1] ?? 0;
}

export function dropIdlePairs(state: PairState): void {
  const { meta, pairs } = state;
  if (meta.at - meta.pairsSweptAt < SWEEP_EVERY_MS) return;
  meta.pairsSweptAt = meta.at;
  const [burst, repeat] = [longest(state, burstWindow), longest(state, repeatWindow)];
  const through = Math.max(meta.at - burst, overflowThrough(state));
  for (const pair of pairs.values()) {
    if (pair.lastAt <= meta.at - Math.max(burst, repeat)) pairs.remove(pair);
    for (const [key, messages] of pair.conversations) if (lastAtOf(messages) <= through) pair.conversations.delete(key);
  }
}

export const conversationFolds: Folds<PairState> = {
  MessageSent: remember,
  HandoffSent: remember,
  // A sender whose repeat is refused has not paused, so its texts stay.
  LoopDetected({ pairs }, { data, at }) {
    const pair = pairs.get(pairOf(data.from, data.to));
    if (pair && data.rule === 'REPEAT') pair.lastAt = sentBy(pair, data.from, data.to).lastAt = at;
  },
  LoopEnded({ pairs }, { data }) {
    if (data.reopened) pairs.remove(pairs.get(pairOf(data.from, data.to)));
  },
};
