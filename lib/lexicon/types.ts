import type { Credit } from '../common/credit.ts';
import type { LanguageCode } from '../text/language.ts';

/** A meaning that words of several languages share. Stable within one `senses.version`. */
export type Sense = number;

/** A sense, or a name that only the vectors know. Names are numbered after the senses. */
export type Meaning = number;

export type PartOfSpeech = 'noun' | 'verb' | 'adjective' | 'adverb';

/** A dictionary form. "Turkey" and "turkey" are two entries with one key. */
export interface Entry {
  /** The real spelling. Chinese is simplified. */
  term: string;
  /** Commonest first. `weight`, in (0, 1], is how far the link can be trusted. */
  senses: { sense: Sense; weight: number }[];
  /** As `Vocabulary.frequency` gives it. */
  frequency?: number;
}

/** A word for a sense. */
export interface Word {
  term: string;
  weight: number;
  frequency?: number;
}

/** One language's words. Every text argument may be in any letter case or Unicode form. */
export interface Vocabulary {
  readonly size: number;
  readonly credits: Credit[];
  at(index: number): Entry;
  /** Entries with the same `fold` key. */
  find(text: string): Entry[];
  /** Entries that match once accents are left off both sides. */
  findUnaccented(text: string): Entry[];
  /**
   * Entries of which `text` is an inflected form ("knives", "Äpfeln", "sweet potatoes"), likeliest first.
   * It answers for a text that is itself an entry too ("glasses" gives "glass"), but never with that entry.
   * An entry keeps only the senses that can take the form: "fished" has none of the noun's.
   * An entry is not taken for a verb's or an adjective's form, as "said" and "building" might be, unless `bold`.
   */
  findUninflected(text: string, bold?: boolean): Entry[];
  /** Every entry's `fold` key, and Serbian's in both alphabets. */
  keys(): Iterable<string>;
  /** A few likely forms of a known or unknown term, by rule, to search text for. The term comes first. */
  inflect(term: string): string[];
  /** Possible dictionary forms, by rule alone and as `fold` keys, likeliest first. Most are not words. */
  guessUninflected(text: string): string[];
  /** Of one of an entry's senses. */
  partOfSpeech(sense: Sense): PartOfSpeech;
  /** Near spellings, nearest first. Slow: for error messages. */
  suggest(text: string, most: number): string[];
  /** The words for a sense, the usual one first. */
  wordsFor(sense: Sense): Word[];
  /**
   * The Zipf frequency of this spelling, in all its senses: 3 is once in a million words, and 6 once in a thousand.
   * It answers for words that are not entries too. A phrase that is an entry has an estimate, and whatever else the
   * language's list lacks has 0. Undefined if the language has no list.
   */
  frequency(text: string): number | undefined;
  /** Whether the term is obscene, or a slur, in this sense. */
  isVulgar(term: string, sense: Sense): boolean;
}

/** What is known of a sense in every language. */
export interface Senses {
  /** Senses are numbered from 0. The first 117,659 are WordNet 3.0's, in every version. */
  readonly count: number;
  /** Changes only when the senses or their numbers do, and not when words are added. */
  readonly version: string;
  partOfSpeech(sense: Sense): PartOfSpeech;
  /** How well known the sense is, in [0, 1]: from how many languages name it, and how often it is used. */
  commonness(sense: Sense): number;
  /** A short English definition, to tell a word's senses apart. */
  definition(sense: Sense): string | undefined;
  /** For a sense with no English definition, the one that its source has in another language. */
  foreignDefinition(sense: Sense): { language: LanguageCode; text: string } | undefined;
}

/** WordNet's relations and classes. Only `wordnet` evidence and categorization may use them. */
export interface Taxonomy {
  /** Includes the class of an instance. Empty for a sense outside WordNet. */
  hypernyms(sense: Sense): Sense[];
  /** Includes instances. */
  hyponyms(sense: Sense): Sense[];
  /** Whether it names one individual, such as a person or place. */
  isInstance(sense: Sense): boolean;
  /** Derivationally related senses and pertainyms: the adjective "red" and the noun "red". */
  related(sense: Sense): Sense[];
  /** The lexicographer file, such as `noun.animal`. */
  category(sense: Sense): string | undefined;
}

/** A vector of about unit length for most senses, and for the names and jargon of English text. */
export interface Vectors {
  readonly credits: Credit[];
  of(meaning: Meaning): Float32Array | undefined;
  /** A quick way to many meanings' cosines with one vector. NaN for a meaning that has no vector. */
  cosinesWith(query: Float32Array): (meaning: Meaning) => number;
  /** Nearest first. The search is approximate. `bonus` is added to a meaning's cosine, and -Infinity passes it over. */
  nearest(query: Float32Array, most: number, bonus?: (meaning: Meaning) => number): Meaning[];
  /** In any letter case. */
  findName(text: string): Meaning | undefined;
  /** As usually written. Undefined for a sense. */
  nameOf(meaning: Meaning): string | undefined;
}

/** Each part loads on first use. */
export interface Lexicon {
  readonly version: string;
  readonly senses: Senses;
  readonly taxonomy: Taxonomy;
  readonly vectors: Vectors;
  vocabulary(language: LanguageCode): Vocabulary;
}
