import { DEFINITION_DIMENSIONS, DIMENSIONS, newVector } from './vectors.ts';

/** The product of two vectors, which are about of unit length, or of some of their dimensions. */
export function cosine(a: Float32Array, b: Float32Array, start = 0, end = DIMENSIONS): number {
  let even = 0;
  let odd = 0;
  for (let at = start; at < end; at += 2) {
    even += a[at]! * b[at]!;
    odd += a[at + 1]! * b[at + 1]!;
  }
  return even + odd;
}

/** The part of the cosine that comes from definitions. The rest is from usage. */
export function definitionCosine(a: Float32Array, b: Float32Array): number {
  return cosine(a, b, 0, DEFINITION_DIMENSIONS);
}

/** The weighted mean direction. Undefined if nothing has a vector. */
export function centroid(parts: Iterable<readonly [Float32Array | undefined, number]>): Float32Array | undefined {
  const sum = newVector();
  for (const [vector, weight] of parts)
    for (let at = 0; vector && at < DIMENSIONS; at++) sum[at]! += weight * vector[at]!;
  const length = Math.sqrt(cosine(sum, sum));
  if (length === 0) return undefined;
  for (let at = 0; at < DIMENSIONS; at++) sum[at]! /= length;
  return sum;
}

/** NaN if there is nothing to compare. */
export function nearestCosine(vector: Float32Array | undefined, others: Float32Array[]): number {
  return vector && others.length > 0 ? Math.max(...others.map((other) => cosine(vector, other))) : Number.NaN;
}
