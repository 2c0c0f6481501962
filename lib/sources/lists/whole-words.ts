import { isCapitalised } from '../../text/characters.ts';
import { withoutClitics } from '../../text/inflect-back.ts';
import type { Form, FormReader } from './forms.ts';
import { isContent } from './term-finder.ts';

// An item as it stands in a list may be less than its word, or more.

type Side = 'start' | 'end';

const SHORTEST_PART = 3;
const LONGEST_NOUN = 6;

/** Completes "Apfel-, Birnen- und Traubensaft" and "Gartenmöbel, -geräte und -zäune". `chunks` are changed in place. */
export function completeSuspended(chunks: Form[][], reader: FormReader): void {
  for (let from = 0, to = 0; from < chunks.length; from = ++to) {
    while (to < chunks.length && isSuspended(chunks[to]!.at(-1), -1)) to++;
    const whole = to > from && chunks[to]?.find(isContent);
    if (whole) complete(chunks.slice(from, to), whole, 'end', reader);
  }
  for (let from = 1, to = 1; from < chunks.length; from = ++to) {
    while (to < chunks.length && isSuspended(chunks[to]![0], 0)) to++;
    const whole = to > from && chunks[from - 1]!.at(-1);
    if (whole) complete(chunks.slice(from, to), whole, 'start', reader);
  }
}

function isSuspended(word: Form | undefined, side: 0 | -1): boolean {
  return word?.text.at(side) === '-' && word.text.length > 2 && !word.grammar;
}

/** `shared` is the part of `whole` that the others leave out. */
function complete(chunks: Form[][], whole: Form, shared: Side, reader: FormReader): void {
  const { text } = whole;
  const place = (words: Form[]): number => (shared === 'end' ? words.length - 1 : 0);
  const parts = chunks.map((words) => words[place(words)]!.text);
  const hyphen = shared === 'end' ? text.lastIndexOf('-') : text.indexOf('-');
  const seam = hyphen >= 0 ? hyphen + 1 : seamOf(whole, parts, shared, reader);
  if (seam === 0 || seam === text.length) return;
  for (const [at, words] of chunks.entries()) words[place(words)] = reader.read(joined(parts[at]!, text, seam, shared));
}

function joined(part: string, whole: string, seam: number, shared: Side): string {
  const hyphenated = whole[seam - 1] === '-';
  if (shared === 'end') return (hyphenated ? part : part.slice(0, -1)) + whole.slice(seam);
  return whole.slice(0, seam) + (hyphenated || !isCapitalised(part.slice(1)) ? part.slice(1) : part);
}

/** Where a known word ends the compound: the longest, unless another makes more known words. Zero if none does. */
function seamOf({ text, term }: Form, parts: string[], shared: Side, { vocabulary, read }: FormReader): number {
  const plain = term ?? text;
  const isWord = (word: string): number => Math.min(1, vocabulary.find(word).length);
  let [best, most] = [0, -1];
  for (let seam = SHORTEST_PART; seam <= Math.min(plain.length, text.length) - SHORTEST_PART; seam++) {
    if (!isWord(plain.slice(seam))) continue;
    // The first half may end in a joining letter, as "Tomaten" does.
    let merit = isWord(plain.slice(0, seam)) || isWord(plain.slice(0, seam - 1));
    for (const part of parts) merit += 3 * isWord(joined(part, plain, seam, shared));
    if (merit > most) [best, most] = [seam, merit];
  }
  // Undoing an inflection is slow, so it is tried last.
  for (let seam = SHORTEST_PART; !term && best === 0 && seam <= text.length - SHORTEST_PART; seam++) {
    if (read(text.slice(seam)).noun) best = seam;
  }
  return best;
}

/** An item as its sentence has it, which may be in another case, or only its part before or after a hyphen. */
export function asWritten(item: string, sentence: string): string | undefined {
  if (sentence.includes(item)) return item;
  const [wanted, text] = [item, sentence].map((each) => each.replace(/[İIı]/g, 'i').toLowerCase()) as [string, string];
  for (let length = wanted.length; length > 1; length--) {
    const parts = length === wanted.length ? [wanted] : [`${wanted.slice(0, length)}-`, `-${wanted.slice(-length)}`];
    const part = parts.find((each) => text.includes(each));
    if (part) return sentence.slice(text.indexOf(part), text.indexOf(part) + part.length);
  }
  return undefined;
}

/** Korean particles that follow only a consonant, and only a vowel. */
const AFTER_CONSONANT = /^(?:[을은과이]|으)/;
const AFTER_VOWEL = /^[를는와가나랑]/;

/**
 * A list's last item carries the particle of the whole list. The lexicon takes that off the words that it knows.
 * From others it can be taken where it is sure to be there: in Korean, and after an apostrophe.
 */
export function withoutParticle(form: Form, following: Form | undefined, { read, language }: FormReader): Form {
  const { text, term } = form;
  if (term) return form;
  if (language.code === 'tr') return /^..+['’]\p{Ll}+$/u.test(text) ? read(text.replace(/['’]\p{Ll}+$/u, '')) : form;
  if (language.code !== 'ko' || following?.grammar === 'closer') return form;
  const bare = withoutClitics(text, 'ko').findLast((stem) => stem.length > 1 && fits(stem, text.slice(stem.length)));
  return bare ? read(bare) : form;
}

/** How many characters of Japanese make a noun before its particle: kanji and katakana before any, hiragana before を. */
export function beforeParticle(words: Form[]): number {
  const isKana = ({ text }: Form): boolean => /^\p{sc=Hiragana}/u.test(text);
  const kana = words[0] !== undefined && isKana(words[0]) && !words[0].grammar;
  const end = words.findIndex((word) => (kana ? word.text === 'を' || !isKana(word) : isKana(word) || !!word.grammar));
  return end <= LONGEST_NOUN && (kana ? /^を$/ : /^(?:[をがはにでもへ]|など)$/).test(words[end]?.text ?? '') ? end : 0;
}

function fits(stem: string, particle: string): boolean {
  const syllable = stem.charCodeAt(stem.length - 1) - 0xac00;
  // How a word in another script ends is not to be seen.
  if (syllable < 0 || syllable >= 11_172) return true;
  return !(syllable % 28 === 0 ? AFTER_CONSONANT : AFTER_VOWEL).test(particle);
}
