/** Milliseconds since 1970. */
export type Clock = () => number;

/** How fast log time runs while it waits for a system clock that was set back. */
const CATCH_UP_RATE = 0.95;

/**
 * The time for one swarm's log, which never goes back. If the system clock does, log time runs on a little slowly until
 * the two meet, so that timers still fire and none fires early.
 */
export function steadyClock(
  notBefore: number,
  wall: Clock = Date.now,
  elapsed: Clock = () => performance.now(),
): Clock {
  const anchor = { at: notBefore, elapsed: elapsed() };
  return () => {
    const system = wall();
    const since = elapsed();
    const steady = Math.floor(anchor.at + (since - anchor.elapsed) * CATCH_UP_RATE);
    if (system < steady) return steady;
    anchor.at = system;
    anchor.elapsed = since;
    return system;
  };
}
