import { obtain } from '../common/obtain.ts';
import { classAt, isLowSurrogate, MARK, UNSPACED_SCRIPT, WORD_CHARACTER } from './characters.ts';
import { fold } from './fold.ts';
import type { Language } from './language.ts';

// An index lowers ASCII letters, splits at other ASCII and keeps all else. So only the rest is folded here, a short
// stretch at a time, which is several times faster than folding whole documents.
// Indexes store the result, on disk and in OpenSearch, so it must not change.

/** The characters of a word in `searchText`'s output, once that is in lower case. */
export const KEY_CHARACTERS = String.raw`a-z0-9\u0080-\uffff`;
const KEY = new RegExp(`[${KEY_CHARACTERS}]+`, 'g');

const NOT_WORD = new RegExp(`[^${WORD_CHARACTER}]+`, 'gu');
const UNSPACED_LETTER = new RegExp(`[${UNSPACED_SCRIPT}]\\p{M}*`, 'gu');

const MOST_REMEMBERED = 100_000;

const TO_FOLD = /[\u0080-\uffff]/g;
/** The Turkish I is not the capital of i. */
const TURKISH_TO_FOLD = /[\u0080-\uffffI]/g;

/** Stretches that have been folded. Single characters are found faster by their code. */
const memories = new Map<Language, { stretches: Map<string, string>; characters: string[] }>();

/**
 * The text as an index reads it: its `search` words, folded. In a script without spaces each character is a word, so
 * that a term is found wherever a segmenter would cut. `onStretch` is told where each rewritten stretch ends, in the
 * input and in the output.
 */
export function searchText(text: string, language: Language, onStretch?: (from: number, to: number) => void): string {
  const { stretches, characters } = obtain(memories, language, () => ({
    stretches: new Map(),
    characters: new Array(0x10000),
  }));
  const next = language.code === 'tr' ? TURKISH_TO_FOLD : TO_FOLD;
  let output = '';
  let done = 0;
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) < 0x80) {
      next.lastIndex = at;
      if (!next.test(text)) break;
      at = next.lastIndex - 1;
    }
    const start = at > done && classAt(text, at) & MARK ? at - 1 : at;
    while (at + 1 < text.length && continues(text, at + 1, language)) at++;
    if (start > done) output += text.slice(done, start);
    if (at > start) output += foldStretch(text.slice(start, at + 1), language, stretches);
    else output += characters[text.charCodeAt(at)] ??= foldStretch(text[at]!, language, stretches);
    done = at + 1;
    onStretch?.(done, output.length);
  }
  return output + text.slice(done);
}

/** The words that an index holds for a term. */
export function searchKeys(term: string, language: Language): string[] {
  return searchText(term, language).toLowerCase().match(KEY) ?? [];
}

function continues(text: string, at: number, { unspaced }: Language): boolean {
  return unspaced ? (classAt(text, at) & MARK) !== 0 || isLowSurrogate(text, at) : text.charCodeAt(at) >= 0x80;
}

function foldStretch(text: string, language: Language, memory: Map<string, string>): string {
  const known = memory.get(text);
  if (known !== undefined) return known;
  // The digits keep `fold` from trimming a space at either edge.
  const words = fold(`0${text}0`, language.code).slice(1, -1).replace(NOT_WORD, ' ');
  const folded = language.unspaced ? words.replace(UNSPACED_LETTER, ' $& ') : words;
  if (memory.size > MOST_REMEMBERED) memory.clear();
  // V8 keeps a longer substring as a view, which would hold its whole text in memory.
  if (text.length < 13) memory.set(text, folded);
  return folded;
}
