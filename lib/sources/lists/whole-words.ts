import { withoutClitics } from '../../text/inflect-back.ts';
import type { Form, FormReader } from './forms.ts';
import { isContent } from './term-finder.ts';

// An item as it stands in a list may be less than its word, or more.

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
function complete(chunks: Form[][], whole: Form, shared: 'start' | 'end', reader: FormReader): void {
  const { text } = whole;
  const place = (words: Form[]): number => (shared === 'end' ? words.length - 1 : 0);
  const parts = chunks.map((words) => words[place(words)]!.text);
  const joined = (part: string, cut: number): string => {
    if (shared === 'end') return (text[cut - 1] === '-' ? part : part.slice(0, -1)) + text.slice(cut);
    return text.slice(0, cut) + (text[cut - 1] === '-' || /^-\p{Ll}/u.test(part) ? part.slice(1) : part);
  };
  const isWord = (word: string): number => Number(reader.read(word).term !== null);
  // With no hyphen to show the seam, it is where the words that it would make, and the halves, are known.
  const meritOf = (cut: number): number => {
    const made = parts.reduce((sum, part) => sum + isWord(joined(part, cut)), 0);
    return 3 * made + 2 * isWord(text.slice(0, cut)) + reader.read(text.slice(cut)).familiar;
  };
  const cut = text.includes('-')
    ? (shared === 'end' ? text.lastIndexOf('-') : text.indexOf('-')) + 1
    : seamsOf(whole, reader).sort((a, b) => meritOf(b) - meritOf(a))[0];
  if (!cut || cut === text.length) return;
  for (const [at, words] of chunks.entries()) words[place(words)] = reader.read(joined(parts[at]!, cut));
}

/** Where a known word ends a compound. Undoing an inflection is slow, so that is tried last. */
function seamsOf({ text, term }: Form, { vocabulary, read }: FormReader): number[] {
  const plain = term ?? text;
  const cuts = Array.from({ length: Math.min(plain.length, text.length) - SHORTEST_PART + 1 }, (_, cut) => cut).slice(
    SHORTEST_PART,
  );
  const exact = cuts.filter((cut) => vocabulary.find(plain.slice(cut)).length > 0);
  return term || exact.length > 0 ? exact : cuts.filter((cut) => read(text.slice(cut)).noun);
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
