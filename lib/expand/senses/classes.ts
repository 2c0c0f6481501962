import { obtain } from '../../common/obtain.ts';
import type { Lexicon, Sense } from '../../lexicon/types.ts';
import { type Belief, believe } from './beliefs.ts';

/**
 * Which WordNet class the seeds were drawn from. A small class that holds them all is far likelier than a large one,
 * as three draws from "animal" would seldom all be birds. Only `wordnet` evidence may use this file.
 */

/** A class with more senses than this says nothing of a concept. */
const LARGEST = 12_000;
/** How strongly small classes are preferred. At 1, seeds would be drawn wholly at random, which people do not do. */
const SIZE_PRINCIPLE = 0.7;
/** How likely a seed is in a class that does not hold it, set against a class of one common sense. */
const STRAY = { near: 0.0005, far: 0.00005 };
const FAIR_SIZE = 60;
/** How much less typical a member is for each step below the class. */
const STEP = 0.9;

/** A class with all that lies below it. A sense with two parents there counts twice. */
interface Extent {
  senses: number;
  weight: number;
}

/** For a set of classes, those that hold each sense. */
const classesOver = new WeakMap<Belief<Sense>[], Map<Sense, Belief<Sense>[]>>();
const extents = new WeakMap<Lexicon, Map<Sense, Extent>>();

/** The likeliest classes, likeliest first. Empty when no two seeds share one. */
export function likelyClasses(seeds: Belief<Sense>[][], barred: Belief<Sense>[][], lexicon: Lexicon): Belief<Sense>[] {
  const held = seeds.map((senses) => sharesByClass(senses, lexicon)).filter((shares) => shares.size > 0);
  const banned = barred.map((senses) => sharesByClass(senses, lexicon));
  const holders = new Map<Sense, number>();
  for (const shares of held) for (const sense of shares.keys()) holders.set(sense, (holders.get(sense) ?? 0) + 1);

  const scored: [Sense, number][] = [];
  for (const [sense, count] of holders) {
    if (count < Math.min(seeds.length, Math.max(2, held.length / 3))) continue;
    const size = sizeOf(sense, lexicon);
    if (size === Number.POSITIVE_INFINITY) continue;
    // People ask for classes that have a common name and a fair number of members.
    let score = Math.log(0.1 + lexicon.senses.commonness(sense)) + 0.7 * Math.log(Math.min(size, FAIR_SIZE));
    for (const shares of held)
      score += Math.log((shares.get(sense) ?? 0) ** 0.7 / size ** SIZE_PRINCIPLE + strayIn(sense, shares, lexicon));
    for (const shares of banned) score += Math.log(1.001 - (shares.get(sense) ?? 0) ** 0.25);
    scored.push([sense, score]);
  }
  const best = Math.max(...scored.map(([, score]) => score));
  // Many seeds would make one class certain, though a slightly wider one serves as well.
  const temper = Math.min(1, 3 / held.length) ** 0.5;
  return believe(scored.map(([sense, score]) => [sense, Math.exp((score - best) * temper)])).filter(
    ({ share }) => share > 0.004,
  );
}

/** The chance that a sense lies in the class that was meant. */
export function chanceWithin(sense: Sense, classes: Belief<Sense>[], { taxonomy }: Lexicon): number {
  if (classes.length === 0) return 0;
  // Hundreds of senses are asked about, and they share most of their ancestors.
  const known = obtain(classesOver, classes, () => new Map<Sense, Belief<Sense>[]>());
  const holding = (below: Sense): Belief<Sense>[] => {
    let found = known.get(below);
    if (!found) {
      const above = taxonomy.hypernyms(below).map(holding);
      const isClass = classes.some(({ value }) => value === below);
      found =
        above.length === 1 && !isClass
          ? above[0]!
          : classes.filter((one) => one.value === below || above.some((some) => some.includes(one)));
      known.set(below, found);
    }
    return found;
  };
  return holding(sense).reduce((sum, { share }) => sum + share, 0);
}

/** A class and every sense below it. Undefined past the largest size. */
export function descendants(root: Sense, { taxonomy }: Lexicon): Set<Sense> | undefined {
  const found = new Set([root]);
  for (const sense of found) {
    for (const below of taxonomy.hyponyms(sense)) found.add(below);
    if (found.size > LARGEST) return undefined;
  }
  return found;
}

export function ancestors(sense: Sense, { taxonomy }: Lexicon): Set<Sense> {
  const found = new Set([sense]);
  for (const known of found) for (const above of taxonomy.hypernyms(known)) found.add(above);
  return found;
}

/** WordNet files "murder" under "killing" and not "crime", so a seed of the class's broad category may well be a stray. */
function strayIn(root: Sense, shares: Map<Sense, number>, { taxonomy }: Lexicon): number {
  const category = taxonomy.category(root);
  for (const [sense, share] of shares) if (share > 0.3 && taxonomy.category(sense) === category) return STRAY.near;
  return STRAY.far;
}

function sharesByClass(senses: Belief<Sense>[], lexicon: Lexicon): Map<Sense, number> {
  const shares = new Map<Sense, number>();
  for (const { value, share } of senses) {
    for (const above of ancestors(value, lexicon)) {
      // A seed that names the class is seldom meant as a member of it.
      if (above !== value) shares.set(above, (shares.get(above) ?? 0) + share);
    }
  }
  return shares;
}

/** Rare senses count for little, since nobody would give them as seeds. */
export function sizeOf(root: Sense, lexicon: Lexicon): number {
  const { taxonomy, senses } = lexicon;
  const known = obtain(extents, lexicon, () => new Map<Sense, Extent>());
  const extentOf = (sense: Sense): Extent => {
    const earlier = known.get(sense);
    if (earlier) return earlier;
    const hyponyms = taxonomy.hyponyms(sense);
    const extent = { senses: 1, weight: senses.commonness(sense) ** 2 };
    if (hyponyms.length > 0) known.set(sense, extent);
    // A part that is known to be too large spares walking the others.
    if (hyponyms.some((below) => (known.get(below)?.senses ?? 0) > LARGEST)) extent.senses += LARGEST;
    for (const below of hyponyms) {
      if (extent.senses > LARGEST) break;
      const part = extentOf(below);
      extent.senses += part.senses;
      extent.weight += STEP * part.weight;
    }
    return extent;
  };
  const { senses: count, weight } = extentOf(root);
  return count > LARGEST ? Number.POSITIVE_INFINITY : 1 + weight;
}
