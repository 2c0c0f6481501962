import type { Lexicon } from '../../lexicon/types.ts';
import type { Query } from '../../sources/search/types.ts';
import type { Job } from '../types.ts';
import type { LanguageSearch } from './lists/index.ts';
import { firstState } from './seeds.ts';

/** A candidate is sought beside this many of the other seeds' candidates. */
const MOST_BESIDE = 12;

/** One count for each candidate of an ambiguous seed, where the paper asks two for every pair of candidates. */
export function count(job: Job, lexicon: Lexicon): Query[] {
  // On a budget, the first round's snippets choose the senses and find members too.
  if (job.search.budget !== undefined || !job.search.hasCounts) return [];
  return firstState(job, lexicon).searches.flatMap((search) =>
    search.seeds.flatMap((words, seed) =>
      words.flatMap(({ value }) => cooccurrenceQuery(search, seed, value, lexicon) ?? []),
    ),
  );
}

/** How often a candidate is listed with a candidate of another seed. */
export function cooccurrenceQuery(
  { language, seeds }: LanguageSearch,
  seed: number,
  word: string,
  lexicon: Lexicon,
): Query | undefined {
  if (seeds[seed]!.length < 2) return undefined;
  const vocabulary = lexicon.vocabulary(language);
  const others = seeds
    .flatMap((words, other) => (other === seed ? [] : words.filter(({ value }) => value !== word)))
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_BESIDE);
  if (others.length === 0) return undefined;
  const beside = others.flatMap(({ value }) => vocabulary.inflect(value).slice(0, 3));
  return { language, match: { kind: 'listed', forms: vocabulary.inflect(word), beside }, snippets: 0 };
}
