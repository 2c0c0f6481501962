import { cosine } from '../../lexicon/similarity.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { DIMENSIONS } from '../../lexicon/vectors.ts';
import type { Share } from './word-senses.ts';

/** The Zipf frequency of the commonest words, and how far below it a word tells all that a word can. */
const ZIPF = { commonest: 7, span: 4 };

/** The sum of some meanings' embedded vectors, by their shares. Undefined if none has one. */
export function vectorOf(shares: Share[], lexicon: Lexicon): Float32Array | undefined {
  return sumOf(shares.map(({ sense, share }) => [lexicon.vectors.of(sense), share]));
}

/** Unlike a `centroid`, it has a buffer of its own, and so can be kept without keeping many others. */
export function sumOf(parts: [vector: Float32Array | undefined, weight: number][]): Float32Array | undefined {
  let sum: Float32Array | undefined;
  for (const [vector, weight] of parts) {
    if (!vector) continue;
    sum ??= new Float32Array(DIMENSIONS);
    addTo(sum, vector, weight);
  }
  return sum;
}

/** Brings a vector to length 1, in place. */
export function normalized(vector: Float32Array | undefined): Float32Array | undefined {
  if (vector) addTo(vector, vector, 1 / Math.sqrt(cosine(vector, vector)) - 1);
  return vector;
}

export function addTo(sum: Float32Array, vector: Float32Array, weight: number): void {
  for (let at = 0; at < DIMENSIONS; at++) sum[at]! += weight * vector[at]!;
}

/** Stands in for idf, which a few examples or a list of names cannot give. In (0, 1]. */
export function rarity(zipf = 0): number {
  return Math.min(1, Math.max(0.05, (ZIPF.commonest - zipf) / ZIPF.span));
}
