import type { Entry, Lexicon, Sense, Vocabulary } from '../../lexicon/types.ts';
import { isCapitalised } from '../../text/characters.ts';
import { fold } from '../../text/fold.ts';
import { type Language, type LanguageCode, languageOf } from '../../text/language.ts';
import { consonantGuesser } from './consonants.ts';

/** One of a word's senses, with the chance that it is the one meant. */
export interface Share {
  sense: Sense;
  share: number;
}

/** WordNet 3.0's synsets, whose numbers are the same in every lexicon. */
export const SYNSETS = 117_659;

const LONGEST_COMPOUND = 40;
const SHORTEST_LOANWORD = 4;

/** Reads the words of running text, in one language, as senses. */
export class WordSenses {
  readonly language: Language;
  readonly #lexicon: Lexicon;
  readonly #vocabulary: Vocabulary;
  readonly #functionWords: Set<string>;
  #english?: WordSenses;
  #guess?: (word: string) => Entry[];

  constructor(lexicon: Lexicon, code: LanguageCode) {
    this.language = languageOf(code);
    this.#lexicon = lexicon;
    this.#vocabulary = lexicon.vocabulary(code);
    const { frequent, conjunctions, articles, stopWords } = this.language;
    this.#functionWords = new Set(
      [...frequent, ...conjunctions, ...articles, ...stopWords].map((word) => fold(word, code)),
    );
  }

  /** False for a function word, a number or a lone letter. */
  isContent(word: string): boolean {
    if (word.length === 1 && !this.language.unspaced && this.language.code !== 'ko') return false;
    return /\p{L}/u.test(word) && !this.#functionWords.has(fold(word, this.language.code));
  }

  /**
   * The senses of a word or phrase, however inflected, likeliest first. Their shares add up to 1.
   * With `either`, a capital says nothing of whether the text is a name.
   */
  sensesOf(text: string, casing?: 'either'): Share[] {
    const own = this.#vocabulary.find(text);
    const entries = [...own, ...this.#vocabulary.findUninflected(text)];
    if (own.length > 0 && this.language.abjad?.prefixed.test(text))
      entries.push(...this.#vocabulary.find(text.slice(1)));
    const capital = casing && isCapitalised(text) ? undefined : isCapitalised(text);
    return this.#shares(entries.length > 0 ? entries : this.#vocabulary.findUnaccented(text), capital);
  }

  /** What an unknown word may mean, from its look alone: an English word, a word of the same consonants, or a name. */
  guessMeanings(word: string): Share[] {
    const { code, abjad } = this.language;
    if (code !== 'en' && word.length >= SHORTEST_LOANWORD) {
      this.#english ??= new WordSenses(this.#lexicon, 'en');
      const borrowed = this.#english.sensesOf(word);
      if (borrowed.length > 0) return borrowed;
    }
    // A word in lower case is likelier to be a form that the lexicon lacks than a name of English text.
    const name = code === 'en' || isCapitalised(word) ? this.#lexicon.vectors.findName(word) : undefined;
    if (name !== undefined) return [{ sense: name, share: 1 }];
    if (!abjad) return [];
    this.#guess ??= consonantGuesser(this.#lexicon, code, abjad);
    return this.#shares(this.#guess(word), false);
  }

  /** The longest words of WordNet inside another, its head last: "Zwiebelsuppen" holds "Zwiebel" and "Suppen". */
  partsOf(word: string): string[] {
    const { unspaced, logographic, compounds, capitalNouns } = this.language;
    if (word.length > LONGEST_COMPOUND || !(unspaced || compounds)) return [];
    const shortest = logographic ? 1 : unspaced ? 2 : 4;
    const parts: string[] = [];
    for (let end = word.length; end >= shortest; end--) {
      for (let start = end === word.length ? 1 : 0; end - start >= shortest; start++) {
        const slice = word.slice(start, end);
        const part = capitalNouns && isCapitalised(word) ? slice[0]!.toUpperCase() + slice.slice(1) : slice;
        const entries = [
          ...this.#vocabulary.find(part),
          ...(unspaced || (start > 0 && end < word.length) ? [] : this.#vocabulary.findUninflected(part)),
        ];
        if (!entries.some(({ senses }) => senses.some(({ sense }) => sense < SYNSETS))) continue;
        parts.unshift(part);
        end = start + 1;
        break;
      }
    }
    return parts;
  }

  #shares(entries: Entry[], capital: boolean | undefined): Share[] {
    const { senses } = this.#lexicon;
    const odds = new Map<Sense, number>();
    // Only English senses were put in order by counting their uses.
    const decay = this.language.code === 'en' ? 1 : 0.5;
    let total = 0;
    for (const entry of entries) {
      // A capital may only open a sentence, but a name is seldom written without one.
      const fit = capital === undefined || isCapitalised(entry.term) === capital ? 1 : capital ? 0.5 : 0.1;
      for (const [rank, { sense, weight }] of entry.senses.entries()) {
        const prior = Math.sqrt(senses.commonness(sense) + 0.05) / (1 + rank) ** decay;
        const chance = fit * weight * prior * (senses.partOfSpeech(sense) === 'noun' ? 1 : 0.5);
        odds.set(sense, (odds.get(sense) ?? 0) + chance);
        total += chance;
      }
    }
    return Array.from(odds, ([sense, chance]) => ({ sense, share: chance / total })).sort((a, b) => b.share - a.share);
  }
}
