import { obtain } from '../../common/obtain.ts';
import type { Lexicon, Sense } from '../../lexicon/types.ts';
import { type Share, WordSenses } from './word-senses.ts';

/** A word of several meanings has a share in the groups of this many. */
export const GROUPS_PER_WORD = 3;
/** Beside the likeliest group's. */
const LEAST_SHARE = 0.2;

/** A corpus's seed-word groups, numbered from 0. */
export interface Seeds {
  /** What each group is called in every language. */
  names: Uint32Array;
  /** Each group's share of all the seed words in the corpus. */
  frequencies: Float64Array;
  /** `GROUPS_PER_WORD` places for each word, with a share of 0 in those that it does not fill. */
  groups: Uint16Array;
  shares: Float32Array;
}

/**
 * A group is the words, in every language, whose senses have the same usual English word: "Auto", "Wagen", "car" and
 * "automobile". It is named by that word's first sense, so one set of groups serves every pair of languages.
 */
export function seedGroups(senses: Share[][], counts: Uint32Array, lexicon: Lexicon): Seeds {
  const english = new WordSenses(lexicon, 'en');
  const named = new Map<Sense, number>();
  const nameOf = (sense: Sense): number => {
    const [usual] = lexicon.vocabulary('en').wordsFor(sense);
    return (usual && english.sensesOf(usual.term)[0]?.sense) ?? sense;
  };
  const numbers = new Map<number, number>();
  const groups = new Uint16Array(counts.length * GROUPS_PER_WORD);
  const shares = new Float32Array(groups.length);
  const totals = new Float64Array(groups.length);
  let all = 0;
  for (const [word, own] of senses.entries()) {
    const byName = new Map<number, number>();
    for (const { sense, share } of own.slice(0, 2 * GROUPS_PER_WORD)) {
      const name = obtain(named, sense, () => nameOf(sense));
      byName.set(name, (byName.get(name) ?? 0) + share);
    }
    const ranked = [...byName].sort((a, b) => b[1] - a[1]).slice(0, GROUPS_PER_WORD);
    const likely = ranked.filter(([, share]) => share >= LEAST_SHARE * ranked[0]![1]);
    const total = likely.reduce((sum, [, share]) => sum + share, 0);
    for (const [index, [name, share]] of likely.entries()) {
      const group = obtain(numbers, name, () => numbers.size);
      groups[word * GROUPS_PER_WORD + index] = group;
      shares[word * GROUPS_PER_WORD + index] = share / total;
      totals[group]! += (counts[word]! * share) / total;
    }
    if (likely.length > 0) all += counts[word]!;
  }
  const frequencies = totals.slice(0, numbers.size).map((total) => total / all);
  return { names: Uint32Array.from(numbers.keys()), frequencies, groups, shares };
}
