import type { Event } from '../src/domain/events/index.ts';
import { SECOND_MS } from '../src/domain/limits.ts';
import { keyOf } from '../src/domain/text.ts';
import { hashOf } from './hash.ts';
import type { Folds, State } from './state.ts';
import { Table } from './table.ts';
import type { Said } from './threads.ts';

/** One sender's latest messages, oldest first, as three numbers each: a print, a time and a position. */
type Trail = number[];
const STRIDE = 3;

/** What the loop rules remember of one pair of agents. */
export interface Talk {
  id: string;
  /** Its first message. */
  position: number;
  /** The two names, as they sort. */
  first: string;
  second: string;
  /** When none of it matters any more. */
  until: number;
  /** When to look at `until` again. Idle pairs are found by this, without a scan. */
  slot: string;
  /** The latest from the first, and from the second. */
  forth: Trail;
  back: Trail;
}

const EVER = Number.NEGATIVE_INFINITY;
const SLOT_MS = 2 * SECOND_MS;
const NOTHING: readonly Said[] = [];

export const pairOf = (from: string, to: string): string => (from < to ? keyOf(from, to) : keyOf(to, from));

/** Every message looks its pair up, which is far quicker by the two names than by a key made of them. */
export class TalkTable extends Table<Talk, 'slot'> {
  private readonly byNames = new Map<string, Map<string, Talk>>();

  constructor() {
    super({ slot: (talk) => talk.slot });
  }

  between(from: string, to: string): Talk | undefined {
    return from < to ? this.byNames.get(from)?.get(to) : this.byNames.get(to)?.get(from);
  }

  override add(talk: Talk): Talk {
    super.add(talk);
    this.byNames.set(talk.first, (this.byNames.get(talk.first) ?? new Map()).set(talk.second, talk));
    return talk;
  }

  override remove(talk: Talk | undefined): void {
    if (!talk) return;
    super.remove(talk);
    const others = this.byNames.get(talk.first);
    if (others?.delete(talk.second) && others.size === 0) this.byNames.delete(talk.first);
  }
}

function newTalk(from: string, to: string, position: number, until: number): Talk {
  const [first, second] = from < to ? [from, to] : [to, from];
  return { id: pairOf(from, to), position, first, second, until, slot: slotOf(until), forth: [], back: [] };
}

const sideOf = (talk: Talk, from: string, to: string): Trail => (from < to ? talk.forth : talk.back);
const slotOf = (until: number): string => String(Math.ceil(until / SLOT_MS));

/** No task has an empty id, so that stands for talk on no task. */
const NO_TASK = [''];
const threadsIn = (taskIds: readonly string[]): readonly string[] => (taskIds.length > 0 ? taskIds : NO_TASK);
/** A talk that is forgotten takes its threads with it, since the pair's next has another position. */
const markOf = (talk: Talk, taskId: string): number => hashOf(taskId, talk.position);

/** A pair's messages after a time, on whichever of these tasks has the most. */
export function busiestThread(
  { threads }: State,
  talk: Talk | undefined,
  taskIds: readonly string[],
  since = EVER,
): readonly Said[] {
  let busiest = NOTHING;
  if (!talk) return busiest;
  for (const id of threadsIn(taskIds)) {
    const found = threads.after(markOf(talk, id), since);
    if (found.length > busiest.length) busiest = found;
  }
  return busiest;
}

/** A sender's latest messages that have this print, unless it has paused since a time. */
export function repeatsOf(
  talk: Talk | undefined,
  from: string,
  to: string,
  print: string,
  pausedSince: number,
): readonly Said[] {
  const side = talk && sideOf(talk, from, to);
  if (!side || (side.at(-2) ?? EVER) <= pausedSince) return NOTHING;
  const wanted = Number.parseInt(print, 16);
  const found: Said[] = [];
  for (let index = 0; index < side.length; index += STRIDE) {
    if (side[index] === wanted) found.push({ at: side[index + 1] as number, position: side[index + 2] as number });
  }
  return found;
}

function keepLast(trail: Trail, count: number): void {
  if (trail.length > count * STRIDE) trail.splice(0, trail.length - count * STRIDE);
}

/** When an alert ends is read from its pair's talk, and comes sooner if any of that is forgotten. */
function touchLoops({ loops }: State, pair: string): void {
  if (loops.size > 0) for (const loop of loops.where('pair', pair)) loops.touch(loop);
}

function countTalk(state: State, { data, at, position }: Event<'MessageSent' | 'HandoffSent'>): void {
  const { repeat, burst } = state.limitsOf(state.members.get(data.from));
  if (data.print === null || !(repeat || burst)) return;
  const until = at + Math.max(repeat ? repeat.quiet : 0, burst ? burst.within : 0);
  const talk = state.talks.between(data.from, data.to) ?? state.talks.add(newTalk(data.from, data.to, position, until));
  talk.until = Math.max(talk.until, until);
  if (repeat) {
    const side = sideOf(talk, data.from, data.to);
    if ((side.at(-2) ?? at) <= at - repeat.quiet) side.length = 0;
    side.push(Number.parseInt(data.print, 16), at, position);
    keepLast(side, repeat.among - 1);
  }
  if (burst) for (const id of threadsIn(data.taskIds)) state.threads.add(markOf(talk, id), at, position);
}

function longestWindow({ settings }: State): number {
  const windows = [settings, ...settings.roles].map(({ limits }) => (limits?.burst ? limits.burst.within : 0));
  return windows.reduce((longest, within) => Math.max(longest, within));
}

export function dropIdleTalks(state: State): void {
  const { meta, talks } = state;
  const slot = Math.floor(meta.at / SLOT_MS);
  if (slot === meta.sweptSlot) return;
  meta.sweptSlot = slot;
  if (state.threads.forgetThrough(meta.at - longestWindow(state)))
    for (const loop of state.loops.values()) state.loops.touch(loop);
  for (const due of [...talks.keys('slot')].filter((key) => Number(key) <= slot)) {
    for (const talk of talks.list('slot', due)) {
      touchLoops(state, talk.id);
      if (talk.until <= meta.at) talks.remove(talk);
      else talks.update(talk, { slot: slotOf(talk.until) });
    }
  }
}

export const talkFolds: Folds = {
  MessageSent: countTalk,
  HandoffSent: countTalk,
  // A sender whose repeat is refused has not paused, so its history stays.
  LoopDetected(state, { data, at }) {
    const talk = state.talks.between(data.from, data.to);
    const { repeat } = state.limitsOf(state.members.get(data.from));
    if (!talk || !repeat || data.rule !== 'REPEAT') return;
    sideOf(talk, data.from, data.to).splice(-2, 1, at);
    talk.until = Math.max(talk.until, at + repeat.quiet);
  },
  LoopEnded(state, { data }) {
    if (!data.reopened) return;
    const pair = pairOf(data.from, data.to);
    state.talks.remove(state.talks.get(pair));
    touchLoops(state, pair);
  },
};
