import { distance } from 'fastest-levenshtein';

/** From 0 to 1, by edit distance. */
export function likeness(one: string, other: string): number {
  return 1 - distance(one.toLowerCase(), other.toLowerCase()) / Math.max(one.length, other.length);
}
