import type { Event } from '../domain/events/index.ts';
import { SEARCHED_FIELDS } from '../domain/events/schemas.ts';

/** What counts as a word. The index and the check of an event that it lacks both go by this, so they cannot disagree. */

/** DEL is among these, because it marks the index's tags, which no text may pass for. */
const BEYOND_ASCII = /[\x7f-\uffff]+/g;
const ACCENTS = /[\u0300-\u036f]|\p{Variation_Selector}/gu;
const SEPARATORS = /[^\p{L}\p{N}\p{M}]+/gu;
/** Scripts that put no spaces between words or, as Korean, none before a word's particles. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;

/** Each character and each pair of neighbours, so that a word is found wherever in the run it stands. */
function charactersAndPairs(run: string): string {
  let terms = ' ';
  let previous = '';
  for (const character of run) {
    terms += previous ? `${character} ${previous}${character} ` : `${character} `;
    previous = character;
  }
  return terms;
}

const normalizeRun = (run: string): string =>
  run
    .replace(SEPARATORS, ' ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replaceAll('ς', 'σ')
    .normalize('NFC')
    .replace(UNSPACED, charactersAndPairs);

/** Leaves only ASCII's own case and punctuation to deal with, which SQLite's quickest tokenizer does. */
export const normalizeText = (text: string): string => text.replace(BEYOND_ASCII, normalizeRun);

/** The distinct words of a text, without case or accents. */
export const wordsOf = (text: string): Set<string> =>
  new Set(
    normalizeText(text)
      .toLowerCase()
      .match(/[a-z0-9\x80-\uffff]+/g),
  );

function textIn(value: unknown): string {
  if (value == null) return '';
  if (typeof value !== 'object') return `${value}\n`;
  const parts = Array.isArray(value) ? value : Object.entries(value).flat();
  return parts.map(textIn).join('');
}

/** What people and agents wrote in an event. */
export const textOf = ({ type, data }: Event): string =>
  textIn(SEARCHED_FIELDS[type].map((field) => data[field as keyof typeof data]));
