import { obtain } from '../../common/obtain.ts';
import { hash } from '../../common/random.ts';
import { heaviest, type Sparse, scaled, Tally, unit, ZERO } from '../../common/sparse.ts';
import type { Lexicon, Sense } from '../../lexicon/types.ts';
import { fold } from '../../text/fold.ts';
import type { LanguageCode } from '../../text/language.ts';
import { wordsOf } from '../../text/tokens.ts';
import { type Share, SYNSETS, WordSenses } from './word-senses.ts';

/** After the synsets come places for words that have none, such as names and jargon, by a hash of their spelling. */
export const DIMENSIONS = 2 ** 20;

/** Beside the sense itself. Each step to a hypernym or a related sense counts for less than the one before. */
const WEIGHTS = { definition: 2, step: 0.7, translation: 0.15, guess: 0.7, spelling: 0.5 };
const MOST_STEPS = 5;
/** Only a sense and its nearest hypernyms are read for their definitions. */
const DEFINED_STEPS = 2;
const MOST_SENSES = 6;
/** Beside the likeliest sense's. */
const LEAST_SHARE = 0.15;
const MOST_SYNSETS = 80;
const SHORTEST_LOANWORD = 4;

export type Approach = 'wordnet' | 'translate' | 'both';

export interface SynsetOptions {
  approach?: Approach;
  /** As in the paper: a word is its first sense and that sense's hypernyms, and nothing more. */
  firstSense?: boolean;
}

/** Gives a word of any language a vector of WordNet synsets: its senses, their hypernyms and their definitions. */
export class SynsetVectors {
  readonly words: WordSenses;
  readonly #lexicon: Lexicon;
  readonly #english: WordSenses;
  readonly #approach: Approach;
  readonly #firstSense: boolean;
  readonly #tally = new Tally(DIMENSIONS);
  readonly #definitions = new Map<Sense, Sparse>();
  readonly #definingWords = new Map<string, Share[]>();

  constructor(lexicon: Lexicon, language: LanguageCode, { approach = 'both', firstSense = false }: SynsetOptions = {}) {
    this.words = new WordSenses(lexicon, language);
    this.#lexicon = lexicon;
    this.#english = new WordSenses(lexicon, 'en');
    this.#approach = language === 'en' ? 'wordnet' : approach;
    this.#firstSense = firstSense;
  }

  /** Of length 1, or empty when the lexicon lacks the term. */
  ofTerm(term: string): Sparse {
    return this.#vector(this.#synsets(this.words.sensesOf(term)));
  }

  /** As `ofTerm`, but an unknown word is read as English, as a word like it or as its parts, and as its spelling. */
  ofWord(word: string): Sparse {
    const own = this.ofTerm(word);
    const { code, abjad } = this.words.language;
    if (this.#firstSense) return own;
    // Without vowels, the fewer its letters, the more ways there are to read a word.
    if (own !== ZERO) return abjad ? scaled(own, Math.min(1, word.length / 6)) : own;
    const english = code === 'en' || word.length < SHORTEST_LOANWORD ? [] : this.#english.sensesOf(word);
    const guessed = this.#vector(this.#synsets(english.length > 0 ? english : this.words.guessSenses(word)));
    const parts = guessed === ZERO ? this.words.partsOf(word).map((part) => this.ofTerm(part)) : [];
    this.#tally.addAll(guessed, WEIGHTS.guess);
    for (const part of parts) this.#tally.addAll(part, 1 / Math.sqrt(parts.length));
    this.#tally.add(SYNSETS + (hash(fold(word, code)) % (DIMENSIONS - SYNSETS)), WEIGHTS.spelling);
    return this.#tally.take();
  }

  #synsets(shares: Share[]): Share[] {
    const english = this.#lexicon.vocabulary('en');
    const reachable = shares.filter(
      ({ sense }) => sense < SYNSETS || (this.#approach !== 'wordnet' && english.wordsFor(sense).length > 0),
    );
    const likely = this.#likely(reachable);
    const total = likely.reduce((sum, { share }) => sum + share, 0);
    const translated = { wordnet: 0, both: WEIGHTS.translation, translate: 1 }[this.#approach];
    return likely.flatMap(({ sense, share }) => {
      // A sense from a bilingual dictionary is in no wordnet, and only its translation leads there.
      const part = sense >= SYNSETS && this.#approach === 'both' ? 1 : translated;
      const usual = part > 0 ? english.wordsFor(sense)[0] : undefined;
      const through = usual ? this.#likely(this.#english.sensesOf(usual.term)) : [];
      return [
        { sense, share: (share / total) * (1 - part) },
        ...through.map((other) => ({ sense: other.sense, share: (share / total) * part * other.share })),
      ];
    });
  }

  #likely(shares: Share[]): Share[] {
    const least = (shares[0]?.share ?? 0) * LEAST_SHARE;
    return shares.slice(0, this.#firstSense ? 1 : MOST_SENSES).filter(({ share }) => share >= least);
  }

  #vector(shares: Share[]): Sparse {
    const { taxonomy } = this.#lexicon;
    const tally = this.#tally;
    const climb = (sense: Sense, weight: number, steps: number): void => {
      tally.add(sense, weight);
      if (!this.#firstSense && steps < DEFINED_STEPS)
        tally.addAll(this.#definition(sense), weight * WEIGHTS.definition * WEIGHTS.step ** steps);
      const hypernyms = steps < MOST_STEPS ? taxonomy.hypernyms(sense) : [];
      for (const hypernym of hypernyms) climb(hypernym, (weight * WEIGHTS.step) / hypernyms.length, steps + 1);
    };
    for (const { sense, share } of shares) {
      if (sense >= SYNSETS || share < 0.02) continue;
      climb(sense, share, 0);
      const related = this.#firstSense ? [] : taxonomy.related(sense).slice(0, 4);
      for (const other of related) climb(other, (share * WEIGHTS.step) / related.length, 0);
    }
    const vector = tally.take();
    return vector.ids.length > 0 ? unit(heaviest(vector, MOST_SYNSETS)) : ZERO;
  }

  /** The likeliest senses of the words that define a sense. */
  #definition(sense: Sense): Sparse {
    return obtain(this.#definitions, sense, () => {
      const words = wordsOf(this.#lexicon.senses.definition(sense) ?? '', this.#english.language);
      const shares = words.flatMap(({ text }) => obtain(this.#definingWords, text, () => this.#defining(text)));
      if (shares.length === 0) return ZERO;
      return unit({ ids: shares.map((each) => each.sense), weights: shares.map((each) => each.share) });
    });
  }

  #defining(word: string): Share[] {
    if (!this.#english.isContent(word)) return [];
    const shares = this.#english.sensesOf(word).filter(({ sense }) => sense < SYNSETS);
    const { senses } = this.#lexicon;
    return shares.slice(0, 2).map(({ sense, share }) => ({
      sense,
      share: (share / shares[0]!.share) * (senses.partOfSpeech(sense) === 'noun' ? 1 : 0.6),
    }));
  }
}
