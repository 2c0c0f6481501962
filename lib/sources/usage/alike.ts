import { obtain } from '../../common/obtain.ts';
import { heaviest, highest } from '../../common/sparse.ts';
import { fold } from '../../text/fold.ts';
import type { Language } from '../../text/language.ts';
import { shapesOf, VIEW_SIZE } from './contexts.ts';
import { FULL_WEIGHT, type UsageIndex, WEIGHT_BITS } from './index-file.ts';
import { type Likeness, type Usage, VIEWS, type Weighted } from './types.ts';

/** A term of the query. One that the text lacks has no number, and only its shape. */
interface Member {
  number: number | undefined;
  weight: number;
  /** A weight for each context, by view. */
  views: Map<number, number>[];
}

/** By view: how many of the members' strongest contexts are followed, and what the view counts for. */
const FOLLOWED = [350, 450, 80, 40];
const IMPORTANCE = [1, 1, 0.5, 0.5];
/** For each term that is described. */
const RANKED = 8;
/** Known words have other evidence to bring them in. */
const KNOWN_SHARE = 0.25;
/** A term is half trusted when it occurs this many times as often as the rarest. */
const HALF_TRUSTED = 5;
/** What is lost by a name among common words, or a common word among names. */
const OTHER_CASE = 0.6;

/** Ranks all of a text's terms by their cosine to the centroid of the query's. */
export function usedLike(like: Weighted[], wanted: number, index: UsageIndex, language: Language): Usage {
  const { counts, capitals, known, ids } = index.terms;
  const members = like.map(({ term, weight }) => memberOf(fold(term, language.code), weight, index, language));
  const present = members.filter(({ number }) => number !== undefined);
  const weight = present.reduce((sum, member) => sum + member.weight, 0);
  const mean = (of: (term: number) => number): number =>
    weight && present.reduce((sum, member) => sum + member.weight * of(member.number!), 0) / weight;

  const cosines = VIEWS.map((_, view) => cosinesIn(view, members, index));
  const capital = mean((term) => capitals[term]!);
  const doubt = HALF_TRUSTED * (counts.at(-1) ?? 1);
  const overall = new Float32Array(counts.length);
  for (let term = 0; term < overall.length; term++) {
    // Roots favour a term that is alike in every view over one that excels in a single one.
    let sum = 0;
    for (let view = 0; view < cosines.length; view++) sum += IMPORTANCE[view]! * Math.sqrt(cosines[view]![term]!);
    const sameCase = weight > 0 ? 1 - OTHER_CASE * Math.abs(capitals[term]! - capital) : 1;
    overall[term] = (sum * sum * sameCase * counts[term]!) / (counts[term]! + doubt);
  }

  const best = highest(overall, RANKED * wanted);
  const likenessOf = (term: number): Likeness => {
    const [frame, window, passage, shape] = cosines.map((view) => rounded(view[term]!)) as [
      number,
      number,
      number,
      number,
    ];
    return { id: ids[term]!, count: counts[term]!, overall: rounded(overall[term]!), frame, window, passage, shape };
  };
  const described = [
    ...best.filter((term) => !known[term]).slice(0, (1 - KNOWN_SHARE) * wanted),
    ...best.filter((term) => known[term]).slice(0, KNOWN_SHARE * wanted),
  ];
  return {
    ranking: best.map(likenessOf),
    terms: described.map((term) => index.describe(term)),
    members: {
      weight,
      capital,
      overall: mean((term) => overall[term]!),
      count: Math.exp(mean((term) => Math.log(counts[term]!))),
    },
    size: counts.length,
  };
}

function memberOf(key: string, weight: number, index: UsageIndex, language: Language): Member {
  const number = index.find(key);
  const views = VIEWS.map(() => new Map<number, number>());
  const add = (context: number, value: number): void =>
    void views[Math.floor(context / VIEW_SIZE)]!.set(context, value);
  if (number === undefined) {
    const shapes = shapesOf(key.split(' ').at(language.headFirst ? 0 : -1)!, language);
    for (const shape of shapes) add(shape, 1 / Math.sqrt(shapes.length));
  } else {
    for (const cell of index.contextsOf(number)) add(cell >>> WEIGHT_BITS, (cell & FULL_WEIGHT) / FULL_WEIGHT);
  }
  return { number, weight, views };
}

/** By term. */
function cosinesIn(view: number, members: Member[], index: UsageIndex): Float32Array {
  const sums = new Map<number, number>();
  for (const { views, weight } of members) {
    for (const [context, value] of views[view]!) sums.set(context, obtain(sums, context, () => 0) + weight * value);
  }
  const centroid = heaviest({ ids: [...sums.keys()], weights: [...sums.values()] }, FOLLOWED[view]!);
  const followed = new Map(Array.from(centroid.ids, (context, at) => [context, centroid.weights[at]!]));
  const length = Math.hypot(...followed.values());
  const cosines = new Float32Array(index.terms.counts.length);
  for (const [context, sum] of length > 0 ? followed : []) {
    const [cells, scale] = [index.termsWith(context), sum / length / FULL_WEIGHT];
    for (let at = 0; at < cells.length; at++)
      cosines[cells[at]! >>> WEIGHT_BITS]! += scale * (cells[at]! & FULL_WEIGHT);
  }

  // A member is compared with the centroid of the others, or it would vouch for itself.
  for (const { number, weight, views } of members) {
    if (number === undefined) continue;
    let [product, square] = [0, length ** 2];
    for (const [context, value] of views[view]!) {
      const sum = followed.get(context);
      if (sum === undefined) continue;
      product += (sum - weight * value) * value;
      square += (sum - weight * value) ** 2 - sum ** 2;
    }
    cosines[number] = product > 1e-6 ? product / Math.sqrt(square) : 0;
  }
  return cosines;
}

/** Short numbers keep an answer small. */
function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}
