import { distance } from 'fastest-levenshtein';
import ms, { type StringValue } from 'ms';

/** What two spellings of one name have in common: letter case, outer spaces and Unicode form do not count. */
export const normalizeName = (name: string): string => name.trim().normalize('NFC').toLowerCase();

/** Control characters, line separators, direction overrides and halves of characters: none may be in a name or an id. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const BREAKS = new RegExp(`(?:\\s|${UNPRINTABLE.source})+`, 'gu');

/** The start of a text, as one printable line. */
export function preview(text: string, length = 120): string {
  const head = text.slice(0, length * 4);
  const line = head.replace(BREAKS, ' ').trim();
  if (line.length <= length && head.length === text.length) return line;
  return `${line.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** A bounded list for a sentence, which says how many it left out. */
export function listed(items: readonly string[], most = 10, total = items.length): string {
  const shown = items.slice(0, most);
  return shown.join(', ') + (total > shown.length ? ` and ${total - shown.length} more` : '');
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Up to three candidates that look like a misspelling, the closest first. */
export function nearest(
  word: string,
  candidates: Iterable<string>,
  tolerance = Math.max(2, word.length / 2),
): string[] {
  const wanted = normalizeName(word);
  return [...new Set(candidates)]
    .filter((candidate) => Math.abs(candidate.length - wanted.length) <= tolerance)
    .map((candidate) => ({ candidate, edits: distance(wanted, normalizeName(candidate)) }))
    .filter(({ edits }) => edits <= tolerance)
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ candidate }) => candidate);
}

/** The known word that this is so close to that it can hardly be meant for anything else. */
export const misspeltFor = (typed: string, known: Iterable<string>): string | undefined =>
  nearest(typed, known, Math.floor(typed.length / 3))[0];

export function suggest(word: string, known: Iterable<string>, otherwise: string): string {
  const [closest] = nearest(word, known);
  return closest === undefined ? otherwise : `Did you mean ${closest}?`;
}

/** Milliseconds, or undefined for what is no duration. A bare number is ambiguous, so a unit is required. */
export function parseDuration(text: string): number | undefined {
  const trimmed = text.trim();
  const value = /[a-z]$/i.test(trimmed) ? ms(trimmed as StringValue) : undefined;
  return value === undefined ? undefined : Math.round(value);
}

/** A duration in the largest unit that states it exactly. */
export function formatDuration(durationMs: number): string {
  const rounded = ms(durationMs);
  if (parseDuration(rounded) === durationMs) return rounded;
  return durationMs % 60_000 === 0 ? `${durationMs / 60_000}m` : `${Number((durationMs / 1000).toFixed(1))}s`;
}

export const formatTime = (at: number): string => new Date(at).toISOString();

/** Joins names and ids into one key. None of them can hold a line break. */
export const keyOf = (first: string, second: string): string => `${first}\n${second}`;

/** Each name once, in order, without the places that hold none. */
export const distinctNames = (names: Iterable<string | null | undefined>): string[] =>
  [...new Set(names)].filter((name) => typeof name === 'string');
