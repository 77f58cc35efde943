import { stripVTControlCharacters } from 'node:util';
import { moreNote } from '../paging.ts';
import { safeLine } from '../terminal.ts';
import { shortened } from '../views/styles.ts';
import { describeTree } from '../views/tree.ts';
import { leftOutNote } from './hierarchy.ts';
import { DECISION_COLUMNS, decisionRows, hierarchiesOf, offsetOf, type Replay } from './replay.ts';
import { span, utc } from './times.ts';

/** Beyond these, a diagram can no longer be read. The table has every event. */
const DIAGRAM_EVENTS = 60;
const DIAGRAM_MEMBERS = 12;

/** Members' words stay words: no markup, no HTML, no table cell of their own, and no link or mention made of them. */
const plain = (text: string): string =>
  safeLine(text)
    .replace(/[\\`*_[\]<>|~&#!$]/g, '\\$&')
    .replace(/(@|:(?=\/\/)|(?<=\bwww)\.)/gi, '$1&#8203;');

/** In a diagram, any sign that Mermaid could read as syntax is written as its own kind of entity. */
const label = (text: string): string =>
  shortened(safeLine(text), 70).replace(/[^\p{L}\p{N}\p{M} .,'()/?…-]/gu, (sign) => `#${sign.codePointAt(0)};`);

const markdownTable = (columns: string[], rows: string[][]): string =>
  [columns, columns.map(() => '---'), ...rows.map((row) => row.map(plain))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');

/** Indented, a block cannot be closed from within, as a fenced one can. */
const verbatim = (text: string): string => stripVTControlCharacters(text).replace(/^/gm, '    ');

function diagram({ timeline }: Replay): string {
  const aliases = new Map<string, string>();
  const aliasOf = (name: string | null): string => {
    if (name === null) return 'engine';
    if (!aliases.has(name) && aliases.size < DIAGRAM_MEMBERS) aliases.set(name, `m${aliases.size + 1}`);
    return aliases.get(name) ?? 'others';
  };
  const steps = timeline.slice(0, DIAGRAM_EVENTS).flatMap(({ actor, to, members, summary }) => {
    const from = aliasOf(actor);
    const targets = [...new Set(to.map(aliasOf))];
    if (targets.length > 0)
      return targets.map((target) => `${from}${actor === null ? '-->>' : '->>'}${target}: ${label(summary)}`);
    return `Note over ${aliasOf(actor ?? members[0] ?? null)}: ${label(summary)}`;
  });
  if (timeline.length > DIAGRAM_EVENTS)
    steps.push(`Note over engine: and ${timeline.length - DIAGRAM_EVENTS} more events`);
  const participants = [...aliases].map(([name, alias]) => `participant ${alias} as ${label(name)}`);
  const lines = ['participant engine as Warroom', ...participants, ...steps];
  return ['```mermaid', 'sequenceDiagram', ...lines.map((line) => `    ${line}`), '```'].join('\n');
}

/** An incident as a Markdown document, for people to add their conclusions to. */
export function postMortem(replay: Replay): string {
  const { id, title, swarm, openedAt, openedPosition, closedAt, durationMs, timeline, before, after } = replay;
  const cause = timeline.find(({ position }) => position === openedPosition);
  const facts = [
    `Swarm: ${plain(swarm)}, under version ${before.charterVersion} of its charter`,
    ...(cause ? [`Cause: ${plain(cause.summary)}`] : []),
    `Opened: ${utc(openedAt)}, at position ${openedPosition}`,
    closedAt ? `Resolved: ${utc(closedAt)}, after ${span(durationMs ?? 0)}` : 'Still open',
    `Head of the log at position ${after.position}, for \`warroom verify --head\`: \`${after.hash}\``,
  ];
  const events = timeline.map(({ position, at, type, causedBy, summary }) => [
    String(position),
    offsetOf(replay, at),
    type,
    String(causedBy ?? ''),
    summary,
  ]);
  return [
    `# Incident ${id}: ${plain(title)}`,
    facts.map((fact) => `- ${fact}`).join('\n'),
    '## Sequence',
    diagram(replay),
    '## Decisions',
    markdownTable(DECISION_COLUMNS, decisionRows(replay)),
    '## Timeline',
    markdownTable(['Position', 'Time', 'Event', 'Caused by', 'What happened'], events) +
      (replay.more ? `\n${moreNote(true)}` : ''),
    '## Hierarchy',
    ...hierarchiesOf(replay).flatMap(([name, hierarchy]) => [
      `### ${name} (position ${hierarchy.position})`,
      verbatim(describeTree(hierarchy.members) + leftOutNote(hierarchy)),
    ]),
  ].join('\n\n');
}
