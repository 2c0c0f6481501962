import type { Entry, Vocabulary } from '../../lexicon/types.ts';
import { fold, unaccent } from '../../text/fold.ts';
import type { Language } from '../../text/language.ts';

/** An entry that a typed word may stand for, and how likely that is beside the likeliest. */
export interface Reading {
  entry: Entry;
  weight: number;
}

const OTHER_READING = 0.5;

/**
 * What a word may be as people type it: in any letter case, inflected, or without its accents.
 * `accentsLeftOff` adds accented entries even where the bare spelling is a word too ("papa", "papá").
 */
export function readingsOf(
  word: string,
  vocabulary: Vocabulary,
  language: Language,
  accentsLeftOff = false,
): Reading[] {
  const rank = ({ term }: Entry): number => (term === word ? 0 : hasCapital(term) === language.capitalNouns ? 1 : 2);
  const spelled = vocabulary.find(word).toSorted((a, b) => rank(a) - rank(b));
  if (spelled.length === 0)
    spelled.push(...shorterSpellings(word, language).flatMap((other) => vocabulary.find(other)));
  const accented = spelled.length === 0 || accentsLeftOff ? vocabulary.findUnaccented(word) : [];
  // With all their senses, so that "cherries" gives just what "cherry" does.
  const uninflected = vocabulary
    .findUninflected(word)
    .map((base) => vocabulary.find(base.term).find(({ term }) => term === base.term) ?? base);
  // Someone who typed an accent has not left them off.
  const others = hasAccent(word, language) && uninflected.length > 0 ? uninflected : [...accented, ...uninflected];
  // A plural that one source happens to list is still the plural.
  const own =
    uninflected.length > 0
      ? spelled.filter(({ senses }) => senses.some(({ weight }) => weight > 0.8) || senses.length > 1)
      : spelled;
  const entries = new Map([...own, ...others].map((entry) => [entry.term, entry]));
  return [...entries.values()].map((entry, index) => ({ entry, weight: index === 0 ? 1 : OTHER_READING }));
}

/** The word without each of its optional vowel letters in turn. */
function shorterSpellings(word: string, { optionalLetters }: Language): string[] {
  const letters = [...word];
  return letters.flatMap((letter, at) =>
    at > 0 && at < letters.length - 1 && optionalLetters.includes(letter) ? letters.toSpliced(at, 1).join('') : [],
  );
}

export function hasAccent(word: string, { code }: Language): boolean {
  const key = fold(word, code);
  return unaccent(key, code) !== key;
}

export function hasCapital(word: string): boolean {
  return /\p{Lu}/u.test(word);
}

/** In "Python Java Perl" the capitals may mark names. In "Iron COPPER zinc" they are careless typing. */
export function mayBeName(seed: string, seeds: string[], vocabulary: Vocabulary, language: Language): boolean {
  if (!hasCapital(seed)) return false;
  if (seeds.every(hasCapital) || /\p{Ll}\p{Lu}/u.test(seed)) return true;
  const entries = vocabulary.find(seed);
  return entries.length === 0 || (!language.capitalNouns && entries.some(({ term }) => term === seed));
}
