import type { Entry, Vocabulary } from '../../lexicon/types.ts';
import { hasCapital } from '../../text/characters.ts';
import { fold, unaccent } from '../../text/fold.ts';
import type { Language } from '../../text/language.ts';
import { respacings, respellings, unmarked } from '../../text/spellings.ts';

/** An entry that a typed word may stand for, and how likely that is beside the likeliest. */
export interface Reading {
  entry: Entry;
  weight: number;
}

const OTHER_READING = 0.5;

/** What keyboards give for an apostrophe, and `fold` does not know as one. */
const APOSTROPHES = /[`´′ʹʻ]/g;

/**
 * What a word may be as people type it: in any letter case, inflected, in another spelling, or without its accents.
 * After an article or an infinitive marker ("der Hund", "to fish") it keeps only the senses of a noun or a verb.
 * `accentsLeftOff` adds accented entries even where the bare spelling is a word too ("papa", "papá").
 */
export function readingsOf(
  word: string,
  vocabulary: Vocabulary,
  language: Language,
  accentsLeftOff = false,
): Reading[] {
  const typed = word.replace(APOSTROPHES, "'");
  const lookUp = (text: string): Entry[] => entriesOf(text, vocabulary, language, accentsLeftOff);
  const whole = vocabulary.find(typed);
  const exact = whole.filter(({ term }) => term === typed);
  // "El Salvador" is no kind of saviour.
  const isName = !language.capitalNouns && whole.some(({ term }) => hasCapital(term) && hasCapital(typed));
  const bare = (isName ? [] : unmarked(typed, language)).flatMap(({ word, partOfSpeech }) => {
    const entries = lookUp(word);
    const fitting = entries
      .map((entry) => ({
        ...entry,
        senses: entry.senses.filter(({ sense }) => vocabulary.partOfSpeech(sense) === partOfSpeech),
      }))
      .filter(({ senses }) => senses.length > 0);
    // Any word can be made a noun: "the rich", "das Schwimmen".
    return fitting.length > 0 || whole.length > 0 || partOfSpeech === 'verb' ? fitting : entries;
  });
  const found = bare.length > 0 ? [...exact, ...bare, ...whole] : lookUp(typed);
  const entries = new Map(found.map((entry) => [entry.term, entry]));
  return [...entries.values()].map((entry, index) => ({ entry, weight: index === 0 ? 1 : OTHER_READING }));
}

function entriesOf(word: string, vocabulary: Vocabulary, language: Language, accentsLeftOff: boolean): Entry[] {
  const rank = ({ term }: Entry): number => (term === word ? 0 : hasCapital(term) === language.capitalNouns ? 1 : 2);
  const find = (text: string): Entry[] => vocabulary.find(text).toSorted((a, b) => rank(a) - rank(b));
  // With all their senses, so that "cherries" gives just what "cherry" does.
  const uninflect = (text: string): Entry[] =>
    vocabulary.findUninflected(text).map((base) => find(base.term).find(({ term }) => term === base.term) ?? base);
  const inAnyForm = (text: string): Entry[] => [...find(text), ...uninflect(text)];
  const unaccented = (text: string): Entry[] => vocabulary.findUnaccented(text);

  const variants = respellings(word, language, 'variants');
  const loose = (): string[][] => respellings(word, language, 'loose');
  const spelled = find(word);
  spelled.push(...firstFound(variants, spelled.length > 0 ? find : inAnyForm));
  // Where vowels are optional, another spelling is likelier than a prefix.
  if (spelled.length === 0 && language.abjad) spelled.push(...loose()[0]!.flatMap(find));
  const accented = spelled.length === 0 || accentsLeftOff ? unaccented(word) : [];
  const uninflected = uninflect(word);
  // Someone who typed an accent has not left them off.
  const others = hasAccent(word, language) && uninflected.length > 0 ? uninflected : [...accented, ...uninflected];
  // A plural that one source happens to list is still the plural.
  const own =
    uninflected.length > 0
      ? spelled.filter(({ senses }) => senses.some(({ weight }) => weight > 0.8) || senses.length > 1)
      : spelled;
  if (own.length + others.length > 0) return [...own, ...others];

  const spaced = [word, ...variants[0]!].flatMap((text) => respacings(text, language));
  const [near = [], ...far] = loose();
  const respelled = firstFound([near, spaced, ...far], inAnyForm);
  return respelled.length > 0 ? respelled : firstFound([near, spaced, vocabulary.guessUninflected(word)], unaccented);
}

/** The entries of the first group of spellings that has any. */
function firstFound(groups: string[][], find: (text: string) => Entry[]): Entry[] {
  for (const group of groups) {
    const entries = group.flatMap(find);
    if (entries.length > 0) return entries;
  }
  return [];
}

export function hasAccent(word: string, { code }: Language): boolean {
  const key = fold(word, code);
  return unaccent(key, code) !== key;
}

/** In "Python Java Perl" the capitals may mark names. In "Iron COPPER zinc" they are careless typing. */
export function mayBeName(seed: string, seeds: string[], vocabulary: Vocabulary, language: Language): boolean {
  if (!hasCapital(seed)) return false;
  if (seeds.every(hasCapital) || /\p{Ll}\p{Lu}/u.test(seed)) return true;
  const entries = vocabulary.find(seed);
  return entries.length === 0 || (!language.capitalNouns && entries.some(({ term }) => term === seed));
}

/** Each seed in its dictionary form, unless it could be several words, has an article, or may be a name. */
export function usualSpellings(seeds: string[], vocabulary: Vocabulary, language: Language): string[] {
  return seeds.map((seed) => {
    const terms = readingsOf(seed, vocabulary, language).map(({ entry }) => entry.term);
    const isOneWord = new Set(terms.map((term) => fold(term, language.code))).size === 1;
    if (!isOneWord || terms[0]!.split(' ').length < seed.split(' ').length) return seed;
    const isInflectedNoun = language.capitalNouns && vocabulary.find(seed).length === 0;
    if (mayBeName(seed, seeds, vocabulary, language) && !isInflectedNoun) return seed;
    return terms.includes(seed) ? seed : terms[0]!;
  });
}
