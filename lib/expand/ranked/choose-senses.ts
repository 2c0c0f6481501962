import type { Lexicon } from '../../lexicon/types.ts';
import { queryKey } from '../../sources/search/query.ts';
import type { Exchange } from '../../sources/search/types.ts';
import { reweigh } from '../senses/beliefs.ts';
import type { Job } from '../types.ts';
import { cooccurrenceQuery } from './count.ts';
import { seedProbes } from './lists/index.ts';
import { firstState } from './seeds.ts';
import type { RankedState } from './state.ts';

/** A seed's likeliest candidates all go into the first round, whose lists settle the choice. */
const KEPT = 4;

export function chooseSenses(job: Job, counts: Exchange[], lexicon: Lexicon): RankedState {
  const state = firstState(job, lexicon);
  const answers = new Map(counts.map(({ query, answer }) => [queryKey(query), answer.count]));
  const narrowed = state.searches.map((search) => ({
    ...search,
    seeds: search.seeds.map((words, seed) => {
      const counted = reweigh(words, (word) => {
        const query = cooccurrenceQuery(search, seed, word, lexicon);
        return 0.3 + ((query && answers.get(queryKey(query))) ?? 0);
      });
      const kept = counted.filter(({ share }) => share > 0.02 * counted[0]!.share).slice(0, KEPT);
      return words.filter(({ value }) => kept.some((other) => other.value === value));
    }),
  }));
  return { ...state, searches: seedProbes(job, narrowed, lexicon) };
}
