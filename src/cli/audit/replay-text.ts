import { moreNote } from '../paging.ts';
import { type Cell, paint, safeLine, table } from '../terminal.ts';
import { heading, shortened } from '../views/styles.ts';
import { describeTree } from '../views/tree.ts';
import { leftOutNote } from './hierarchy.ts';
import { DECISION_COLUMNS, decisionRows, hierarchiesOf, offsetOf, type Replay } from './replay.ts';
import { span, utc } from './times.ts';

/** An incident for a terminal. */
export function describeReplay(replay: Replay): string {
  const { id, title, openedAt, openedPosition, durationMs, before } = replay;
  const end = durationMs === null ? 'is still open' : `was resolved after ${span(durationMs)}`;
  const shown = new Set<number | null>(replay.timeline.map(({ position }) => position));
  const events = replay.timeline.map(({ position, at, type, causedBy, summary }): Cell[] => [
    { text: String(position), style: 'dim' },
    { text: offsetOf(replay, at), style: 'dim' },
    position === openedPosition
      ? { text: `▶ ${type}`, style: 'red' }
      : { text: `${shown.has(causedBy) ? '  └' : ' '} ${type}`, style: position < openedPosition ? 'dim' : 'cyan' },
    summary,
  ]);
  const decisions = decisionRows(replay).map((row) => row.map((cell) => shortened(cell, 200)));
  const section = (name: string, body: string): string => `${paint('bold', name)}\n${body}`;
  return [
    section(
      `Incident ${id}: ${safeLine(title)}`,
      `It opened at ${utc(openedAt)}, under version ${before.charterVersion} of the charter, and ${end}.`,
    ),
    section('Timeline (▶ is the cause; └ followed from an event above)', table(events) + moreNote(replay.more)),
    section('Decisions', table([heading(...DECISION_COLUMNS.map((name) => name.toUpperCase())), ...decisions])),
    ...hierarchiesOf(replay).map(([name, hierarchy]) =>
      section(`${name} (position ${hierarchy.position})`, describeTree(hierarchy.members) + leftOutNote(hierarchy)),
    ),
  ].join('\n\n');
}
