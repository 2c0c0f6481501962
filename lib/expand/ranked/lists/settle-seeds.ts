import type { ListGraph, Node } from './list-graph.ts';
import { addTo, dot, neighbourProfile, type Profile, ProfileBuilder } from './profiles.ts';
import type { LanguageSearch } from './search.ts';

type WeightedWord = LanguageSearch['seeds'][number][number];

export interface SettledSeed {
  /** Likeliest first. */
  words: WeightedWord[];
  /**
   * By word: how many lists hold it (NaN if it was not asked for), and the mean cosine of its co-listed terms with the
   * other seeds'.
   */
  features: Map<string, { lists: number; similarity: number }>;
  /** The node of the word that stands for it in this text, if the text lists any. */
  node: Node | undefined;
  /** Whether its lists have anything in common with the other seeds'. */
  related: boolean;
  outlier: boolean;
}

/** The likeness that two unrelated words have by chance. */
const CHANCE = 0.004;
/** A word with fewer lists than this says too little to make an outlier of itself or of another. */
const WELL_LISTED = 10;

/**
 * Chooses each seed's word by what it co-occurs with. "Heron" and "swallow" may never meet in a list,
 * yet both are listed with "stork", and "gulp" is not.
 */
export function settleSeeds(search: LanguageSearch, graph: ListGraph): SettledSeed[] {
  const seeds = weighWords(search, graph).map(({ words, similarity }) => {
    // The likeliest word may be one that this text never lists, where a rival that fits serves as well.
    const listed = words.find(
      ({ value, share }, rank) =>
        graph.find(value)?.mentions.length && (rank === 0 || (share > 0.1 && similarity.get(value)! > 5 * CHANCE)),
    );
    const features = new Map(
      words.map(({ value }) => {
        const node = graph.find(value);
        const lists = node?.probe?.answered ? (node.probe.answered.count ?? node.mentions.length) : Number.NaN;
        return [value, { lists, similarity: similarity.get(value)! }];
      }),
    );
    return {
      words,
      features,
      node: listed && graph.find(listed.value),
      similarity: listed ? similarity.get(listed.value)! : 0,
    };
  });

  const judged = seeds.filter(({ node }) => (node?.sampled ?? 0) >= WELL_LISTED);
  const typical =
    judged.length >= 3 ? judged.map(({ similarity }) => similarity).sort((a, b) => a - b)[judged.length >> 1]! : 0;
  return seeds.map((seed) => ({
    words: seed.words,
    features: seed.features,
    node: seed.node,
    related: seed.node !== undefined && (seeds.length === 1 || seed.similarity > CHANCE),
    // Its lists are many, and share next to nothing with those of seeds that agree.
    outlier: typical > 0.05 && judged.includes(seed) && seed.similarity < 0.2 * typical,
  }));
}

/** For each seed, the belief in each of its words, and each word's likeness to the other seeds. */
function weighWords(
  { seeds, barred }: LanguageSearch,
  graph: ListGraph,
): { words: WeightedWord[]; similarity: Map<string, number> }[] {
  const builder = new ProfileBuilder(graph.terms.count);
  const profiles = new Map<string, Profile>();
  for (const word of [...seeds.flat().map(({ value }) => value), ...barred]) {
    const node = graph.find(word);
    // What later rounds found was sought for the chosen word's sake, and would only confirm it.
    profiles.set(word, node ? neighbourProfile(node, graph, builder, 0) : builder.finish(1));
  }
  const unwanted = new Float64Array(graph.terms.count);
  for (const word of barred) addTo(unwanted, profiles.get(word)!, 1 / barred.length);

  const others = new Float64Array(graph.terms.count);
  const claims = new Map<string, number>();
  const join = (words: WeightedWord[], sign: 1 | -1): void => {
    for (const { value, share } of words) {
      addTo(others, profiles.get(value)!, sign * share);
      claims.set(value, (claims.get(value) ?? 0) + sign * share);
    }
  };

  const weighed = seeds.map((words) => ({ words, similarity: new Map<string, number>() }));
  for (const words of seeds) join(words, 1);
  for (let pass = 0; pass < 3; pass++) {
    for (const [index, seed] of weighed.entries()) {
      join(seed.words, -1);
      seed.words = reweigh(seeds[index]!, (word) => {
        const profile = profiles.get(word)!;
        // Two seeds seldom have one translation, and a word is always like itself.
        const taken = Math.min(1, claims.get(word)!);
        const similarity = Math.max(0, dot(profile, others) - taken * profile.square) / Math.max(1, seeds.length - 1);
        seed.similarity.set(word, similarity);
        return (
          ((CHANCE + similarity) ** 1.6 * (1.02 - taken)) /
          (1 + (4 * dot(profile, unwanted)) / (CHANCE + similarity)) ** 2
        );
      });
      join(seed.words, 1);
    }
  }
  return weighed;
}

/** Likeliest first, with shares that sum to one. */
function reweigh(words: WeightedWord[], factor: (word: string) => number): WeightedWord[] {
  const weights = words.map(({ value, share }) => share * factor(value));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const shares = words.map(({ value }, at) => ({ value, share: total > 0 ? weights[at]! / total : 1 / words.length }));
  return shares.sort((a, b) => b.share - a.share);
}
