import type { Entry } from '../../lexicon/types.ts';
import { classAt, hasCapital, isCapitalised, WORD } from '../../text/characters.ts';
import { WELL_KNOWN } from '../../text/lemmas.ts';
import type { Forms } from './forms.ts';

// Letter case is ignored, except where it tells two words apart: "WHO" and "who", "Turkey" and "turkey".

const INNER_CAPITAL = /^\p{Lu}\P{L}*$|.\p{Lu}/u;
const PHRASE = /[ \-‐‑_]/;
const SMALL_LETTER = /\p{Ll}/u;

/** Nearly every row of letters this short is both an acronym and a word, whether or not the lexicon has them. */
const SHORT = 3;
/** Few acronyms are this long and also spell an ordinary word. */
const LONG = 5;
/** Ten times in a million words, on the Zipf scale. */
const COMMON = 4;
/** Enough of the text on each side of a word to see whether its neighbour is in capitals. */
const SURROUNDINGS = 4;

/** Whether a word's capitals say nothing about it: it opens a sentence or an item, or its neighbour is in capitals too. */
export function explainsCapitals(text: string, start: number, end: number): boolean {
  if (end - start > 1 && isCapitalised(text[start + 1]!)) {
    const [before, after] = [text.slice(Math.max(0, start - SURROUNDINGS), start), text.slice(end, end + SURROUNDINGS)];
    if (/\p{Lu}{2},?\s$/u.test(before) || /^,?\s\p{Lu}{2}/u.test(after)) return true;
    // A heading of one word.
    return !/[^\r\n\v]$/.test(before) && !/^[^\r\n\v]/.test(after);
  }
  let before = start - 1;
  while (text.charCodeAt(before) === 32) before--;
  return text[before] !== ',' && !(classAt(text, before) & WORD);
}

/** Whether `text`, which is a form of `term` but for its case, is the same word. */
export function caseFits(term: string, text: string, explained: boolean, forms: Forms): boolean {
  if (PHRASE.test(term) || text.includes(' ')) {
    // "The white house" is a house. A list may give any phrase its first capital.
    return !INNER_CAPITAL.test(term) || hasCapital(text) || !text.split(PHRASE).every(forms.isOrdinary);
  }
  if (INNER_CAPITAL.test(term)) {
    // "CPUs" are CPUs, but "HTTPS" is not HTTP.
    if (text.startsWith(term)) return !hasCapital(text.slice(term.length));
    return term.length > SHORT && forms.keyOf(text) === forms.keyOf(term) && !forms.isOrdinary(text);
  }
  if (!hasCapital(text)) {
    if (!hasCapital(term)) return true;
    // The lexicon lacks many small words. A common one, as "wegen", is not "Weg" with its capital left off.
    const isCommon = forms.keyOf(text) !== forms.keyOf(term) && (forms.vocabulary.frequency(text) ?? 0) >= COMMON;
    return !isCommon && !forms.isOrdinary(text);
  }
  if (explained || !forms.isSpeltSo(term)) return true;
  const isRival = (entry: Entry): boolean => entry.term === text && entry.term !== term;
  const rival = forms.entriesOf(text).find(isRival);
  if (INNER_CAPITAL.test(text)) return text.length > SHORT && !rival;
  return hasCapital(term) || !rival || forms.familiarity(rival) < WELL_KNOWN;
}

/** A list that was typed with capitals throughout, as "Apple, Pear" or "APPLE, PEAR", gets its usual spelling back. */
export function inUsualCase(terms: string[], forms: Forms): string[] {
  const lowered = terms.map((term) => term.toLocaleLowerCase(forms.language.code));
  const isPlain = (term: string, at: number): boolean => !forms.isSpeltSo(term) && forms.isSpeltSo(lowered[at]!, true);
  const isShouted = (term: string, at: number): boolean => !SMALL_LETTER.test(term) && isPlain(term, at);
  if (terms.some((term) => /^\p{Ll}/u.test(term))) return terms;
  if (terms.every((term) => !SMALL_LETTER.test(term))) {
    return terms.some((term, at) => term.length >= LONG && isShouted(term, at)) ? lowered : terms;
  }
  if (forms.language.capitalNouns || terms.filter(isPlain).length <= terms.length / 2) return terms;
  return terms.map((term, at) => (/\p{L}\p{Lu}|^\p{Lu}$/u.test(term) ? term : lowered[at]!));
}
