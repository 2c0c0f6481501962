import { LIMITS } from '../../common/limits.ts';
import { narrowed, type Sparse, Tally, ZERO } from '../../common/sparse.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import type { LanguageCode } from '../../text/language.ts';
import { wordsOf } from '../../text/tokens.ts';
import { wordMemory } from '../../text/word-table.ts';
import { PLACES, type ReadingOptions, type WordEvidence, WordReader } from './word-reader.ts';

/** A word or phrase of a document, as it is written there. */
export interface Feature extends WordEvidence {
  text: string;
  isContent: boolean;
}

/** Bounds the memory of a long file: a word takes about two kilobytes. */
const MOST_REMEMBERED = 20_000;
const NOTHING: WordEvidence = { synsets: ZERO, meanings: [] };

/** Turns the documents of one language into vectors of synsets. */
export class DocumentReader {
  readonly #lexicon: Lexicon;
  readonly #reader: WordReader;
  readonly #tally: Tally;
  readonly #places: Int32Array | undefined;
  readonly #feature = wordMemory((text): Feature => {
    const isContent = text.length <= LIMITS.termCharacters && this.#reader.words.isContent(text);
    const { synsets, meanings } = isContent ? this.#reader.read(text) : NOTHING;
    return { text, isContent, synsets: this.narrow(synsets), meanings };
  }, MOST_REMEMBERED);

  /** With `synsets`, vectors hold only those, each by its place there. So few fit in the processor's cache. */
  constructor(lexicon: Lexicon, language: LanguageCode, options: ReadingOptions, synsets?: number[]) {
    this.#tally = new Tally(synsets?.length ?? PLACES);
    this.#places = synsets && placesOf(synsets);
    this.#lexicon = lexicon;
    this.#reader = new WordReader(lexicon, language, options);
  }

  /** A vector of synsets, by the places that this reader gives them. */
  narrow(vector: Sparse): Sparse {
    return this.#places && vector !== ZERO ? narrowed(vector, this.#places) : vector;
  }

  /** A document's content words and known two-word phrases. Each says less every time that it is repeated. */
  featuresOf(text: string): Map<Feature, number> {
    const { language } = this.#reader.words;
    const vocabulary = this.#lexicon.vocabulary(language.code);
    const counts = new Map<Feature, number>();
    const count = (feature: Feature): void => {
      if (feature.isContent) counts.set(feature, (counts.get(feature) ?? 0) + 1);
    };
    let previous: Feature | undefined;
    for (const word of wordsOf(text.normalize('NFC'), language)) {
      const feature = this.#feature(word.text);
      count(feature);
      if (previous && (language.unspaced || (previous.isContent && feature.isContent))) {
        const phrase = previous.text + (language.unspaced ? '' : ' ') + feature.text;
        if (vocabulary.find(phrase).length > 0) count(this.#feature(phrase));
      }
      previous = feature;
    }
    for (const [feature, times] of counts) counts.set(feature, 1 + Math.log(times));
    return counts;
  }

  vectorOf(features: Map<Feature, number>, weigh?: (frequency: number, synset: number) => number): Sparse {
    for (const [{ synsets }, weight] of features) this.#tally.addAll(synsets, weight);
    return this.#tally.take(weigh);
  }
}

function placesOf(synsets: number[]): Int32Array {
  const places = new Int32Array(PLACES).fill(-1);
  for (const [place, synset] of synsets.entries()) places[synset] = place;
  return places;
}

/** Many weak signs of a topic say more than one strong one. This is the power of three quarters. */
export function damp(frequency: number): number {
  return Math.sqrt(frequency * Math.sqrt(frequency));
}
