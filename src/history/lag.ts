/** An amount of log. */
export interface LogSize {
  events: number;
  characters: number;
}

/** How far the index may fall behind before writers are slowed. A start after a crash has to fold this much. */
export const ALLOWED: LogSize = { events: 200_000, characters: 400_000_000 };
/** About how long the index needs to take in `ALLOWED`. */
const CATCH_UP_MS = 10_000;
/** Writers are slowed once the lag is this many times `ALLOWED`. At 1.75 times, they are held to the index's own rate. */
const SLOWED_PAST = 1.25;
/** Well below the pause that the engine logs as a stall. */
const LONGEST_PAUSE_MS = 200;

const shareOf = ({ events, characters }: LogSize): number =>
  Math.max(events / ALLOWED.events, characters / ALLOWED.characters);

/** What one swarm's index has yet to take. Closed rows stay in memory until then, so this must not grow without end. */
export class Lag implements LogSize {
  events = 0;
  characters = 0;

  /** The lag, as a multiple of `ALLOWED`. */
  get share(): number {
    return shareOf(this);
  }

  add({ events, characters }: LogSize): void {
    this.events += events;
    this.characters += characters;
  }

  /** Sets the lag from a count of events, and estimates their characters from the mean so far. */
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
