import { type Belief, reweigh } from '../../senses/beliefs.ts';
import type { Track } from '../state.ts';
import type { ListGraph, Node } from './list-graph.ts';
import { addTo, dot, neighbourProfile, type Profile, ProfileBuilder } from './profiles.ts';

export interface SettledSeed {
  /** Likeliest first. */
  words: Belief<string>[];
  /** The node of the word that stands for it in this text, if the text lists any. */
  node: Node | undefined;
  /** Whether its lists have anything in common with the other seeds'. */
  kindred: boolean;
  outlier: boolean;
}

/** The likeness that two unrelated words have by chance. */
const CHANCE = 0.004;
/** A word with fewer lists than this says too little to make an outlier of itself or of another. */
const WELL_LISTED = 10;

/**
 * Chooses each seed's word by the company it keeps. "Heron" and "swallow" may never meet in a list,
 * yet both are listed with "stork", and "gulp" is not.
 */
export function settleSeeds(track: Track, graph: ListGraph): SettledSeed[] {
  const seeds = weighWords(track, graph).map(({ words, kinship }) => {
    // The likeliest word may be one that this text never lists, where a rival that fits serves as well.
    const listed = words.find(
      ({ value, share }, rank) =>
        graph.find(value)?.mentions.length && (rank === 0 || (share > 0.1 && kinship.get(value)! > 5 * CHANCE)),
    );
    return { words, node: listed && graph.find(listed.value), kinship: listed ? kinship.get(listed.value)! : 0 };
  });

  const judged = seeds.filter(({ node }) => (node?.sampled ?? 0) >= WELL_LISTED);
  const typical =
    judged.length >= 3 ? judged.map(({ kinship }) => kinship).sort((a, b) => a - b)[judged.length >> 1]! : 0;
  return seeds.map((seed) => ({
    words: seed.words,
    node: seed.node,
    kindred: seed.node !== undefined && (seeds.length === 1 || seed.kinship > CHANCE),
    // Its lists are many, and share next to nothing with those of seeds that agree.
    outlier: typical > 0.05 && judged.includes(seed) && seed.kinship < 0.2 * typical,
  }));
}

/** For each seed, the belief in each of its words, and each word's likeness to the other seeds. */
function weighWords(
  { seeds, barred }: Track,
  graph: ListGraph,
): { words: Belief<string>[]; kinship: Map<string, number> }[] {
  const builder = new ProfileBuilder(graph.terms.count);
  const profiles = new Map<string, Profile>();
  for (const word of [...seeds.flat().map(({ value }) => value), ...barred]) {
    const node = graph.find(word);
    // What later rounds found was sought for the chosen word's sake, and would only confirm it.
    profiles.set(word, node ? neighbourProfile(node, graph, builder, 0) : builder.finish(1));
  }
  const unwanted = new Float64Array(graph.terms.count);
  for (const word of barred) addTo(unwanted, profiles.get(word)!, 1 / barred.length);

  const company = new Float64Array(graph.terms.count);
  const claims = new Map<string, number>();
  const join = (words: Belief<string>[], sign: 1 | -1): void => {
    for (const { value, share } of words) {
      addTo(company, profiles.get(value)!, sign * share);
      claims.set(value, (claims.get(value) ?? 0) + sign * share);
    }
  };

  const weighed = seeds.map((words) => ({ words, kinship: new Map<string, number>() }));
  for (const words of seeds) join(words, 1);
  for (let pass = 0; pass < 3; pass++) {
    for (const [index, seed] of weighed.entries()) {
      join(seed.words, -1);
      seed.words = reweigh(seeds[index]!, (word) => {
        const profile = profiles.get(word)!;
        // Two seeds seldom have one translation, and a word is always like itself.
        const taken = Math.min(1, claims.get(word)!);
        const kinship = Math.max(0, dot(profile, company) - taken * profile.square) / Math.max(1, seeds.length - 1);
        seed.kinship.set(word, kinship);
        return (
          ((CHANCE + kinship) ** 1.6 * (1.02 - taken)) / (1 + (4 * dot(profile, unwanted)) / (CHANCE + kinship)) ** 2
        );
      });
      join(seed.words, 1);
    }
  }
  return weighed;
}
