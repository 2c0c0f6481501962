import { isCapitalised } from './characters.ts';

interface Headword {
  term: string;
  senses: { sense: number; weight: number }[];
}

/** What it takes of a lexicon to find dictionary forms: one language's words, and their senses. */
export interface Headwords {
  find(text: string): Headword[];
  findUninflected(text: string): Headword[];
}
export interface SenseFacts {
  partOfSpeech(sense: number): string;
  commonness(sense: number): number;
}

/** The dictionary form of a word or phrase in running text. */
export interface Lemma {
  term: string;
  /** The text is a form of several words, as "Buchen" of "Buch" and "Buche". */
  ambiguous: boolean;
  noun: boolean;
  /** It is an adjective about as often as a noun, or more. */
  adjective: boolean;
  /** How well known its commonest sense is, from 0 to 1. */
  familiar: number;
}

/** "Eggs" is an entry of its own, yet nearly always the plural of a far commoner one. "Pants" is not. */
const BASE_ADVANTAGE = 1.5;
/** From this `familiar` up, most speakers know a word. */
export const WELL_KNOWN = 0.6;

/** How much of a word's use is as one part of speech. */
function weightAs(part: string, { senses }: Headword, facts: SenseFacts): number {
  let sum = 0;
  for (const { sense, weight } of senses) {
    if (facts.partOfSpeech(sense) === part) sum += weight * (0.02 + facts.commonness(sense));
  }
  return sum;
}

/** Gives the likeliest dictionary form of a text, out of context and with a liking for nouns. */
export function lemmatizer(words: Headwords, facts: SenseFacts): (text: string) => Lemma | undefined {
  const nounWeight = (entry: Headword): number => weightAs('noun', entry, facts);
  const familiarity = ({ senses }: Headword): number =>
    senses.reduce((most, { sense, weight }) => Math.max(most, weight * facts.commonness(sense)), 0);

  const choose = (text: string, bases: Headword[]): Headword | undefined => {
    const inCase = (entries: Headword[]): Headword | undefined =>
      entries.find(({ term }) => isCapitalised(term) === isCapitalised(text)) ?? entries[0];
    const own = inCase(words.find(text));
    const base = inCase(bases.filter((entry) => nounWeight(entry) > 0));
    if (!own || !base) return own ?? base ?? bases[0];
    const alike = own.senses.some(({ sense }) => base.senses.some((other) => other.sense === sense));
    // "Buche" is a beech, though "Buch" is commoner and has that form.
    if (!alike && nounWeight(own) > 0 && familiarity(own) >= WELL_KNOWN) return own;
    return nounWeight(base) > (alike ? 1 : BASE_ADVANTAGE) * nounWeight(own) ? base : own;
  };

  return (text) => {
    const bases = words.findUninflected(text);
    const entry = choose(text, bases);
    if (!entry) return undefined;
    const asNoun = nounWeight(entry);
    const adjective = weightAs('adjective', entry, facts) > 0.7 * asNoun;
    return { term: entry.term, ambiguous: bases.length > 1, noun: asNoun > 0, adjective, familiar: familiarity(entry) };
  };
}
