/** An amount of log. */
export interface LogSize {
  events: number;
  characters: number;
}

/** How far the index may fall behind before writers are slowed. A start after a crash has to fold this much. */
export const ALLOWED: LogSize = { events: 200_000, characters: 400_000_000 };
/** About how long the index takes over that much. */
const CATCH_UP_MS = 10_000;
/** Writers are slowed past this many times what is allowed. A half more, and they are no faster than the index. */
const SLOWED_PAST = 1.25;
/** Well short of what counts as a stall. */
const LONGEST_PAUSE_MS = 200;

const shareOf = ({ events, characters }: LogSize): number =>
  Math.max(events / ALLOWED.events, characters / ALLOWED.characters);

/** What one swarm's index has yet to take. Closed rows stay in memory until then, so this must not grow without end. */
export class Lag implements LogSize {
  events = 0;
  characters = 0;

  /** How many times what is allowed. */
  get share(): number {
    return shareOf(this);
  }

  add({ events, characters }: LogSize): void {
    this.events += events;
    this.characters += characters;
  }

  /** The events that are left are taken to be of the same mean size as those that went. */
  setEvents(events: number): void {
    if (events < this.events) this.characters *= events / this.events;
    this.events = events;
  }

  /** How long an append waits, in proportion to its size, so that a lone call hardly waits at all. */
  pauseMs(append: LogSize): number {
    const excess = Math.max(0, this.share - SLOWED_PAST);
    return Math.floor(Math.min(LONGEST_PAUSE_MS, 2 * excess * shareOf(append) * CATCH_UP_MS));
  }
}
