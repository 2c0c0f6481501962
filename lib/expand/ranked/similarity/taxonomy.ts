import { obtain } from '../../../common/obtain.ts';
import type { Sense, Taxonomy } from '../../../lexicon/types.ts';

/** A class with more senses than this says nothing of a concept, and is not counted further. */
export const LARGEST_CLASS = 6000;

interface Known {
  ancestors: Map<Sense, Sense[]>;
  sizes: Map<Sense, number>;
}

const known = new WeakMap<Taxonomy, Known>();
const knownOf = (taxonomy: Taxonomy): Known =>
  obtain(known, taxonomy, () => ({ ancestors: new Map(), sizes: new Map() }));

/** The sense and every class above it. */
export function ancestors(sense: Sense, taxonomy: Taxonomy): Sense[] {
  const above = taxonomy
    .hypernyms(sense)
    .map((parent) => obtain(knownOf(taxonomy).ancestors, parent, () => ancestors(parent, taxonomy)));
  return [sense, ...(above.length === 1 ? above[0]! : new Set(above.flat()))];
}

export function classSize(root: Sense, taxonomy: Taxonomy): number {
  const { sizes } = knownOf(taxonomy);
  let size = sizes.get(root);
  if (size !== undefined) return size;
  size = 1;
  for (const below of taxonomy.hyponyms(root)) if (size < LARGEST_CLASS) size += classSize(below, taxonomy);
  size = Math.min(size, LARGEST_CLASS);
  if (size > 1) sizes.set(root, size);
  return size;
}

/** The logarithm of the size of the smallest class in both lines of ancestors. */
export function sharedClass(one: Sense[], other: Sense[], taxonomy: Taxonomy): number {
  let least = 2 * LARGEST_CLASS;
  for (const sense of one) {
    if (!other.includes(sense)) continue;
    least = Math.min(least, classSize(sense, taxonomy));
    if (least === LARGEST_CLASS) break;
  }
  return Math.log(least);
}

export function descendants(root: Sense, taxonomy: Taxonomy): Set<Sense> {
  const found = new Set([root]);
  for (const sense of found) for (const below of taxonomy.hyponyms(sense)) found.add(below);
  return found;
}
