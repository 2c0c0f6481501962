import type { Lexicon } from '../../lexicon/types.ts';
import { occurrencesOf } from '../../sources/search/query.ts';
import type { Exchange } from '../../sources/search/types.ts';
import type { Job } from '../types.ts';
import { Context } from './context.ts';
import { seedProbes } from './lists/index.ts';
import { planSearches } from './searches.ts';
import type { RankedState } from './state.ts';

/** Each seed's likeliest words go into the first round. Its lists have their say when the senses are chosen for good. */
export function chooseSenses(job: Job, exchanges: Exchange[], lexicon: Lexicon): RankedState {
  const state: RankedState = {
    searches: [],
    counts: occurrencesOf(exchanges).map(([term, { count }]) => [term, count]),
  };
  return { ...state, searches: seedProbes(job, planSearches(new Context({ ...job, state }, [], lexicon)), lexicon) };
}
