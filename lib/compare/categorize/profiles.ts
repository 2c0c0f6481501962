import { obtain } from '../../common/obtain.ts';
import { heaviest, lengthOf, type Sparse, unit } from '../../common/sparse.ts';
import { damp } from './documents.ts';
import type { Model } from './model.ts';
import { PLACES } from './word-reader.ts';

const FAINT = 0.05;

/** Counts synsets by category, a document at a time, and then chooses each category's profile. */
export class ProfileBuilder {
  readonly #frequencies = new Map<string, Map<number, number>>();
  readonly #documentFrequencies = new Float64Array(PLACES);
  #documents = 0;

  get categories(): string[] {
    return [...this.#frequencies.keys()];
  }

  has(category: string): boolean {
    return this.#frequencies.has(category);
  }

  /** Long and short documents count alike. */
  add(category: string, document: Sparse, times = 1): void {
    const frequencies = obtain(this.#frequencies, category, () => new Map<number, number>());
    const length = lengthOf(document);
    for (let i = 0; i < document.ids.length; i++) {
      const [synset, frequency] = [document.ids[i]!, document.weights[i]!];
      frequencies.set(synset, (frequencies.get(synset) ?? 0) + (times * frequency) / length);
      // A faint trace, from a rare sense or a distant hypernym, is only part of an occurrence.
      this.#documentFrequencies[synset]! += Math.min(1, frequency / FAINT);
    }
    this.#documents++;
  }

  /** Keeps the `size` synsets that contribute most to χ² in each category. */
  build(size: number): Pick<Model, 'profiles' | 'idf'> {
    const totals = new Float64Array(PLACES);
    let all = 0;
    for (const frequencies of this.#frequencies.values()) {
      for (const [synset, frequency] of frequencies) {
        totals[synset]! += frequency;
        all += frequency;
      }
    }
    const idf = (synset: number): number =>
      Math.log((this.#documents + 1) / (this.#documentFrequencies[synset]! + 0.5));
    const vectors = [...this.#frequencies.values()].map((frequencies) => {
      const share = [...frequencies.values()].reduce((sum, frequency) => sum + frequency, 0) / all;
      const expected = (synset: number): number => totals[synset]! * share;
      const typical = [...frequencies].filter(([synset, seen]) => seen > expected(synset));
      const chiSquare = typical.map(([synset, seen]) => (seen - expected(synset)) ** 2 / expected(synset));
      // Only what a category has beyond its share counts, or the largest would draw every vague document.
      const weights = typical.map(([synset, seen]) => damp(seen - expected(synset)) * idf(synset));
      return unit(heaviest({ ids: typical.map(([synset]) => synset), weights }, size, chiSquare));
    });
    const ids = [...new Set(vectors.flatMap((vector) => Array.from(vector.ids)))];
    return {
      profiles: this.categories.map((category, index) => ({ category, vector: stored(vectors[index]!) })),
      idf: stored({ ids, weights: ids.map(idf) }),
    };
  }
}

/** Three digits keep a saved model small, and it labels just as it did before it was saved. */
export function stored({ ids, weights }: Sparse): Model['idf'] {
  return { ids: Array.from(ids), weights: Array.from(weights, (weight) => Number(weight.toPrecision(3))) };
}
