import type { Event } from '../src/domain/events/index.ts';
import { SECOND_MS } from '../src/domain/limits.ts';
import { keyOf } from '../src/domain/text.ts';
import { hashOf } from './hash.ts';
import type { Folds, State } from './state.ts';
import { Table } from './table.ts';
import type { Said } from './threads.ts';

type Spoken = Event<'MessageSent' | 'HandoffSent'>;

/**
 * All that a message needs of its direction of a talk, in one array of numbers, since each further object would be one
 * more miss of the processor's caches. After the three places below come a print and a position for each of the latest,
 * oldest first.
 */
type Trail = number[];
/** The position of the pair's first message. */
const BEGAN = 0;
/** When none of it matters any more. */
const UNTIL = 1;
/** When the sender last tried. */
const LAST_AT = 2;
const LATEST = 3;

/** What the loop rules remember of one pair of agents. */
export interface Talk {
  id: string;
  /** The one that spoke first, and the other. */
  first: string;
  second: string;
  /** When to look again at whether it matters. Idle talks are found by this, without a scan. */
  slot: string;
  /** From the first, and from the second. */
  forth: Trail;
  back: Trail;
}

const EVER = Number.NEGATIVE_INFINITY;
const SLOT_MS = 2 * SECOND_MS;
const NOTHING: readonly Said[] = [];

export const pairOf = (from: string, to: string): string => (from < to ? keyOf(from, to) : keyOf(to, from));

/** Every message looks its trail up, which is far quicker by the two names than by a key made of them. */
export class TalkTable extends Table<Talk, 'slot'> {
  private readonly trails = new Map<string, Map<string, Trail>>();

  constructor() {
    super({ slot: (talk) => talk.slot });
  }

  trailOf(from: string, to: string): Trail | undefined {
    return this.trails.get(from)?.get(to);
  }

  protected override entered(talk: Talk): void {
    this.link(talk.first, talk.second, talk.forth);
    this.link(talk.second, talk.first, talk.back);
  }

  protected override left(talk: Talk): void {
    this.unlink(talk.first, talk.second);
    this.unlink(talk.second, talk.first);
  }

  private link(from: string, to: string, trail: Trail): void {
    this.trails.set(from, (this.trails.get(from) ?? new Map()).set(to, trail));
  }

  private unlink(from: string, to: string): void {
    const others = this.trails.get(from);
    if (others?.delete(to) && others.size === 0) this.trails.delete(from);
  }
}

const slotOf = (until: number): string => String(Math.ceil(until / SLOT_MS));

/** Gives the sender's trail. */
function beginTalk(talks: TalkTable, { data: { from, to }, at, position }: Spoken, until: number): Trail {
  const trail = (): Trail => [position, until, at];
  return talks.add({
    id: pairOf(from, to),
    first: from,
    second: to,
    slot: slotOf(until),
    forth: trail(),
    back: trail(),
  }).forth;
}

function keepUntil(trail: Trail, until: number): void {
  trail[UNTIL] = Math.max(trail[UNTIL] as number, until);
}

/** No task has an empty id, so that stands for talk on no task. */
const NO_TASK = [''];
const threadsIn = (taskIds: readonly string[]): readonly string[] => (taskIds.length > 0 ? taskIds : NO_TASK);
/** A talk that is forgotten takes its threads with it, since the pair's next begins at another position. */
const markOf = (trail: Trail, taskId: string): number => hashOf(taskId, trail[BEGAN]);

/** A pair's messages after a time, on whichever of these tasks has the most. */
export function busiestThread(
  { talks, threads }: State,
  from: string,
  to: string,
  taskIds: readonly string[],
  since = EVER,
): readonly Said[] {
  let busiest = NOTHING;
  const trail = talks.trailOf(from, to);
  if (!trail) return busiest;
  for (const id of threadsIn(taskIds)) {
    const found = threads.after(markOf(trail, id), since);
    if (found.length > busiest.length) busiest = found;
  }
  return busiest;
}

/** The positions of a sender's latest messages that have this print, unless it has paused since a time. */
export function repeatsOf({ talks }: State, from: string, to: string, print: string, pausedSince: number): number[] {
  const trail = talks.trailOf(from, to);
  const found: number[] = [];
  if (!trail || (trail[LAST_AT] as number) <= pausedSince) return found;
  const wanted = Number.parseInt(print, 16);
  for (let index = LATEST; index < trail.length; index += 2)
    if (trail[index] === wanted) found.push(trail[index + 1] as number);
  return found;
}

function remember(trail: Trail, print: number, position: number, most: number): void {
  const dropped = trail.length + 2 - (LATEST + 2 * most);
  if (dropped > 0) {
    for (let index = LATEST + dropped; index < trail.length; index++) trail[index - dropped] = trail[index] as number;
    for (let count = 0; count < dropped; count++) trail.pop();
  }
  trail.push(print, position);
}

/** When an alert ends is read from its pair's talk, and comes sooner if any of that is forgotten. */
function touchLoops({ loops }: State, pair: string): void {
  if (loops.size > 0) for (const loop of loops.where('pair', pair)) loops.touch(loop);
}

function countTalk(state: State, event: Spoken): void {
  const { data, at, position } = event;
  const { repeat, burst } = state.limitsOf(state.members.get(data.from));
  if (data.print === null || !(repeat || burst)) return;
  const until = at + Math.max(repeat ? repeat.quiet : 0, burst ? burst.within : 0);
  const trail = state.talks.trailOf(data.from, data.to) ?? beginTalk(state.talks, event, until);
  keepUntil(trail, until);
  if (repeat) {
    if ((trail[LAST_AT] as number) <= at - repeat.quiet) trail.length = LATEST;
    trail[LAST_AT] = at;
    remember(trail, Number.parseInt(data.print, 16), position, repeat.among - 1);
  }
  if (burst) for (const id of threadsIn(data.taskIds)) state.threads.add(markOf(trail, id), at, position);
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
      const until = Math.max(talk.forth[UNTIL] as number, talk.back[UNTIL] as number);
      touchLoops(state, talk.id);
      if (until <= meta.at) talks.remove(talk);
      else talks.update(talk, { slot: slotOf(until) });
    }
  }
}

export const talkFolds: Folds = {
  MessageSent: countTalk,
  HandoffSent: countTalk,
  // A sender whose repeat is refused has not paused, so its history stays.
  LoopDetected(state, { data, at }) {
    const trail = state.talks.trailOf(data.from, data.to);
    const { repeat } = state.limitsOf(state.members.get(data.from));
    if (!trail || !repeat || data.rule !== 'REPEAT') return;
    trail[LAST_AT] = at;
    keepUntil(trail, at + repeat.quiet);
  },
  LoopEnded(state, { data }) {
    if (!data.reopened) return;
    const pair = pairOf(data.from, data.to);
    state.talks.remove(state.talks.get(pair));
    touchLoops(state, pair);
  },
};
