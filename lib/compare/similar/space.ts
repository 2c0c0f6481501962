import { distance } from 'fastest-levenshtein';
import { obtain } from '../../common/obtain.ts';
import { highest, lengthOf, Postings, rounded, type Sparse, unit } from '../../common/sparse.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { formReader } from '../../sources/lists/forms.ts';
import { fold, unaccent } from '../../text/fold.ts';
import type { LanguageCode } from '../../text/language.ts';
import type { ContextVectors } from './context-vectors.ts';

export interface Neighbour {
  term: string;
  /** From 0 to 1: the cosine, less for a hub or for another frequency or word class, and more for a like spelling. */
  score: number;
  /** Of the two context vectors. */
  cosine: number;
}

/** For each of a language's groups, its place in the space and its weight there. */
interface Axes {
  dimensions: Uint16Array;
  idf: Float32Array;
}

const DIMENSIONS = 2 ** 16;

/** One language's words, with vectors that can be compared with the other's. */
export class Side {
  readonly language: LanguageCode;
  readonly words: ContextVectors;
  readonly #lexicon: Lexicon;
  readonly #axes: Axes;
  readonly #numbers: Map<string, number>;
  readonly #total: number;
  /** By dimension. */
  readonly #idf = new Float32Array(DIMENSIONS);
  #postings?: Postings;
  #lengths?: Float32Array;

  constructor(language: LanguageCode, words: ContextVectors, axes: Axes, lexicon: Lexicon) {
    this.language = language;
    this.words = words;
    this.#lexicon = lexicon;
    this.#axes = axes;
    for (const [group, idf] of axes.idf.entries()) if (idf > 0) this.#idf[axes.dimensions[group]!] = idf;
    this.#numbers = new Map(words.keys.map((key, number) => [key, number]));
    this.#total = words.counts.reduce((sum, count) => sum + count, 0);
  }

  /** The number of a word, in any of its forms. Undefined when the corpus has too little of it. */
  find(word: string): number | undefined {
    const { key } = formReader(this.#lexicon, this.language).read(word);
    return this.#numbers.get(key) ?? this.#numbers.get(fold(word, this.language));
  }

  frequency(word: number): number {
    return this.words.counts[word]! / this.#total;
  }

  /** Weighted by idf, at length 1. */
  vector(word: number): Sparse {
    return unit(this.#weighed(this.#stored(word)));
  }

  /** With each word of this language. */
  cosines(vector: Sparse): Float32Array {
    // The postings hold the stored weights, which take a quarter of the memory, so idf and length are applied here.
    const { length } = this.words.terms;
    this.#postings ??= new Postings(length, (word) => this.#stored(word), DIMENSIONS, Uint8Array);
    this.#lengths ??= Float32Array.from({ length }, (_, word) => lengthOf(this.#weighed(this.#stored(word))) || 1);
    const cosines = this.#postings.times(this.#weighed(vector));
    for (let word = 0; word < length; word++) cosines[word]! /= this.#lengths[word]!;
    return cosines;
  }

  #stored(word: number): Sparse {
    const { starts, groups, weights: stored } = this.words;
    const { dimensions, idf } = this.#axes;
    const ids: number[] = [];
    const weights: number[] = [];
    for (let i = starts[word]!; i < starts[word + 1]!; i++) {
      if (idf[groups[i]!] === 0 || stored[i] === 0) continue;
      ids.push(dimensions[groups[i]!]!);
      weights.push(stored[i]!);
    }
    return { ids, weights };
  }

  #weighed({ ids, weights }: Sparse): Sparse {
    const weighed: number[] = [];
    for (let i = 0; i < ids.length; i++) weighed.push(weights[i]! * this.#idf[ids[i]!]!);
    return { ids, weights: weighed };
  }
}

/** How many of the nearest by cosine are looked at closely. */
const SHORTLIST = 20;
/** A word ten times as common or as rare loses a sixth of its score. */
const FREQUENCY_POWER = 0.08;
const OTHER_CLASS = 0.7;
/** A word keeps its whole score only if it is this much nearer than its two nearest are on average. */
const HUB_MARGIN = 1.2;
/** The share of their letters that unrelated words may have in common. */
const CHANCE_SPELLING = 0.4;

/** The words of two languages, placed by the seed-word groups that both corpora have. */
export class Space {
  readonly from: Side;
  readonly to: Side;
  readonly #crowding = new Map<number, number>();

  constructor(languages: [LanguageCode, LanguageCode], vectors: [ContextVectors, ContextVectors], lexicon: Lexicon) {
    const axes = sharedAxes(...vectors);
    this.from = new Side(languages[0], vectors[0], axes[0], lexicon);
    this.to = languages[0] === languages[1] ? this.from : new Side(languages[1], vectors[1], axes[1], lexicon);
  }

  /** The other language's words that are used most like a word of the first, best first. */
  nearest(word: number, most: number): Neighbour[] {
    const { from, to } = this;
    const cosines = to.cosines(from.vector(word));
    if (from === to) cosines[word] = 0;
    const fits = new Float32Array(cosines.length);
    for (const other of highest(cosines, 10 * SHORTLIST)) fits[other] = cosines[other]! * this.#likeness(word, other);
    return highest(fits, Math.max(most, SHORTLIST))
      .map((other) => {
        const cosine = cosines[other]!;
        const mutual = Math.min(1, cosine / this.#crowdingOf(other));
        const spelled = from === to ? 0 : this.#spelling(word, other);
        const score = 1 - (1 - Math.min(1, fits[other]! * mutual)) ** (1 + spelled);
        return { term: to.words.terms[other]!, score, cosine: rounded(cosine) };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, most)
      .map((neighbour) => ({ ...neighbour, score: rounded(neighbour.score) }));
  }

  /** A word and its translation tend to be equally common, and of one word class. */
  #likeness(word: number, other: number): number {
    const { from, to } = this;
    const ratio = from.frequency(word) / to.frequency(other);
    const sameClass = from.words.nouns[word] === to.words.nouns[other];
    return Math.min(ratio, 1 / ratio) ** FREQUENCY_POWER * (sameClass ? 1 : OTHER_CLASS);
  }

  /** How near a word is to its own nearest words in the first language. A hub is near many, and translates few. */
  #crowdingOf(other: number): number {
    return obtain(this.#crowding, other, () => {
      const cosines = this.from.cosines(this.to.vector(other));
      if (this.from === this.to) cosines[other] = 0;
      const nearest = highest(cosines, 2);
      return (HUB_MARGIN * nearest.reduce((sum, word) => sum + cosines[word]!, 0)) / nearest.length;
    });
  }

  /** From 0 to 1, and 0 unless the two look like cognates. */
  #spelling(word: number, other: number): number {
    const a = unaccent(this.from.words.keys[word]!, this.from.language);
    const b = unaccent(this.to.words.keys[other]!, this.to.language);
    return Math.max(0, (1 - distance(a, b) / Math.max(a.length, b.length) - CHANCE_SPELLING) / (1 - CHANCE_SPELLING));
  }
}

/**
 * Gives both languages' groups the same dimensions, and their idf. A group that one corpus lacks gets no weight, as it
 * would only lengthen the other's vectors.
 */
function sharedAxes(from: ContextVectors, to: ContextVectors): [Axes, Axes] {
  const [a, b] = [from, to].map(({ groups, groupNames, terms }) => {
    const shares = new Float64Array(groupNames.length);
    for (let i = 0; i < groups.length; i++) shares[groups[i]!]! += 1 / terms.length;
    return shares;
  }) as [Float64Array, Float64Array];
  const numbers = new Map(Array.from(from.groupNames, (name, group) => [name, group]));
  const dimensions = Uint16Array.from(to.groupNames, (name) => numbers.get(name) ?? 0);
  const idf = new Float32Array(a.length);
  const otherIdf = new Float32Array(b.length);
  for (const [other, name] of to.groupNames.entries()) {
    const group = numbers.get(name);
    if (group === undefined || a[group] === 0 || b[other] === 0) continue;
    const [least, most] = [Math.min(a[group]!, b[other]!), Math.max(a[group]!, b[other]!)];
    // A group that is far busier in one language is partly a mistranslation.
    idf[group] = Math.log(1 + 1 / most) * (least / most) ** 0.25;
    otherIdf[other] = idf[group]!;
  }
  return [
    { dimensions: Uint16Array.from(idf.keys()), idf },
    { dimensions, idf: otherIdf },
  ];
}
