import { hash } from '../../common/random.ts';
import { heaviest, type Sparse, scaled, Tally, unit, ZERO } from '../../common/sparse.ts';
import type { Lexicon, Sense } from '../../lexicon/types.ts';
import { fold } from '../../text/fold.ts';
import type { LanguageCode } from '../../text/language.ts';
import { type Share, SYNSETS, WordSenses } from '../similar/word-senses.ts';
import { rarity } from '../similar/word-vectors.ts';
import { definitionReader } from './definitions.ts';
import type { Training } from './schema.ts';

/** After the synsets come places for words that have none, such as names and jargon, by a hash of their spelling. */
export const PLACES = 2 ** 20;

/** Beside the sense itself. Each step to a hypernym or a related sense counts for less than the one before. */
const WEIGHTS = { definition: 2, step: 0.7, translation: 0.15, guess: 0.7, spelling: 0.5 };
const MOST_STEPS = 5;
/** Only a sense and its nearest hypernyms are read for their definitions. */
const DEFINED_STEPS = 2;
const MOST_SENSES = 6;
/** Beside the likeliest sense's. */
const LEAST_SHARE = 0.15;
const MOST_SYNSETS = 80;

export interface ReadingOptions extends Pick<Training, 'approach' | 'method'> {
  /** The format of the model that the words are read for. By default, the newest. */
  version?: number;
}

export interface WordEvidence {
  /** The word's senses and their hypernyms, and an unknown word's spelling. */
  synsets: Sparse;
  /** Its senses, or the name that it is, by how much each tells of a topic. The paper's method has none. */
  meanings: Share[];
}

/** Reads a word of any language as WordNet's synsets. */
export class WordReader {
  readonly words: WordSenses;
  readonly #lexicon: Lexicon;
  readonly #english: WordSenses;
  readonly #approach: NonNullable<Training['approach']>;
  /** As in the paper: a word is its first sense and that sense's hypernyms, and nothing more. */
  readonly #firstSense: boolean;
  readonly #definition?: (sense: Sense) => Sparse;
  readonly #tally = new Tally(PLACES);

  constructor(lexicon: Lexicon, language: LanguageCode, { approach = 'both', method, version }: ReadingOptions) {
    this.words = new WordSenses(lexicon, language);
    this.#lexicon = lexicon;
    this.#english = new WordSenses(lexicon, 'en');
    this.#approach = language === 'en' ? 'wordnet' : approach;
    this.#firstSense = method === 'paper';
    if (version === 1 && !this.#firstSense) this.#definition = definitionReader(lexicon);
  }

  read(word: string): WordEvidence {
    const { code, abjad } = this.words.language;
    const own = this.#sensesOf(word);
    if (this.#firstSense) return { synsets: this.#vector(own), meanings: [] };
    const telling = rarity(this.#lexicon.vocabulary(code).frequency(word));
    if (own.length > 0) {
      // Without vowels, the fewer its letters, the more ways there are to read a word.
      const trust = abjad ? Math.min(1, word.length / 6) : 1;
      return { synsets: scaled(this.#vector(own), trust), meanings: this.#weighed(own, trust * telling) };
    }
    const guessed = this.#synsets(this.words.guessMeanings(word));
    const parts = guessed.length > 0 ? [guessed] : this.words.partsOf(word).map((part) => this.#sensesOf(part));
    const trust = guessed.length > 0 ? WEIGHTS.guess : 1 / Math.sqrt(parts.length);
    for (const vector of parts.map((part) => this.#vector(part))) this.#tally.addAll(vector, trust);
    this.#tally.add(SYNSETS + (hash(fold(word, code)) % (PLACES - SYNSETS)), WEIGHTS.spelling);
    return { synsets: this.#tally.take(), meanings: this.#weighed(parts.flat(), trust * telling) };
  }

  #sensesOf(word: string): Share[] {
    return this.#synsets(this.words.sensesOf(word));
  }

  /** Nouns and names tell more of a topic than other words do. */
  #weighed(shares: Share[], weight: number): Share[] {
    const { senses } = this.#lexicon;
    const isNoun = (sense: Sense): boolean => sense >= senses.count || senses.partOfSpeech(sense) === 'noun';
    return shares.map(({ sense, share }) => ({ sense, share: weight * share * (isNoun(sense) ? 1 : 0.5) }));
  }

  #synsets(shares: Share[]): Share[] {
    // A name is in no dictionary.
    if (shares[0] && shares[0].sense >= this.#lexicon.senses.count) return shares;
    const english = this.#lexicon.vocabulary('en');
    const reachable = shares.filter(
      ({ sense }) => sense < SYNSETS || (this.#approach !== 'wordnet' && english.wordsFor(sense).length > 0),
    );
    const likely = this.#likely(reachable);
    const total = likely.reduce((sum, { share }) => sum + share, 0);
    const translated = { wordnet: 0, both: WEIGHTS.translation, translate: 1 }[this.#approach];
    const reached = likely.flatMap(({ sense, share }) => {
      // A sense from a bilingual dictionary is in no wordnet, and only its translation leads there.
      const part = sense >= SYNSETS && this.#approach === 'both' ? 1 : translated;
      const usual = part > 0 ? english.wordsFor(sense)[0] : undefined;
      const through = usual ? this.#likely(this.#english.sensesOf(usual.term)) : [];
      return [
        { sense, share: (share / total) * (1 - part) },
        ...through.map((other) => ({ sense: other.sense, share: (share / total) * part * other.share })),
      ];
    });
    return reached.filter(({ share }) => share >= 0.02);
  }

  #likely(shares: Share[]): Share[] {
    const least = (shares[0]?.share ?? 0) * LEAST_SHARE;
    return shares.slice(0, this.#firstSense ? 1 : MOST_SENSES).filter(({ share }) => share >= least);
  }

  /** Of length 1, or empty. */
  #vector(shares: Share[]): Sparse {
    const { taxonomy } = this.#lexicon;
    const tally = this.#tally;
    const climb = (sense: Sense, weight: number, steps: number): void => {
      tally.add(sense, weight);
      if (this.#definition && steps < DEFINED_STEPS)
        tally.addAll(this.#definition(sense), weight * WEIGHTS.definition * WEIGHTS.step ** steps);
      const hypernyms = steps < MOST_STEPS ? taxonomy.hypernyms(sense) : [];
      for (const hypernym of hypernyms) climb(hypernym, (weight * WEIGHTS.step) / hypernyms.length, steps + 1);
    };
    for (const { sense, share } of shares) {
      if (sense >= SYNSETS) continue;
      climb(sense, share, 0);
      const related = this.#firstSense ? [] : taxonomy.related(sense).slice(0, 4);
      for (const other of related) climb(other, (share * WEIGHTS.step) / related.length, 0);
    }
    const vector = tally.take();
    return vector.ids.length > 0 ? unit(heaviest(vector, MOST_SYNSETS)) : ZERO;
  }
}
