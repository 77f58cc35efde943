import type { Aggregate } from './aggregate.ts';

/** Where the command that holds an event begins and ends. All of a command's events happen at once. */

export function commandStart(aggregate: Aggregate, position: number): number {
  let start = position;
  for (;;) {
    const cause = aggregate.event(start)?.causedBy;
    const previous = cause === undefined ? aggregate.event(start - 1) : undefined;
    if (cause === undefined && (!previous || previous.end)) return start;
    start = cause ?? start - 1;
  }
}

/** A command that was voided never happened, so for a position in one, this is the end of the command before. */
export function commandEnd(aggregate: Aggregate, position: number): number {
  const voided = aggregate.state.meta.voided.find(({ from, through }) => from <= position && position <= through);
  if (voided) return commandEnd(aggregate, voided.from - 1);
  let end = position;
  for (let event = aggregate.event(end); event && !event.end; event = aggregate.event(end)) end++;
  return end;
}
