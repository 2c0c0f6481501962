import type { Lexicon } from '../../lexicon/types.ts';
import { countsQuery } from '../../sources/search/query.ts';
import type { Exchange, Query } from '../../sources/search/types.ts';
import type { Job } from '../types.ts';
import { Context } from './context.ts';
import { understand } from './seeds/senses.ts';
import { rankTranslations } from './seeds/translations.ts';

const MOST_COUNTED = 12;

/** Asks how often the user's text has each likely translation: a jeweller's text says which "pendant" is meant. */
export function count(job: Job, lexicon: Lexicon): Query[] {
  const context = new Context(job, [], lexicon);
  const { from, to } = context;
  const text = job.concept.evidence.includes('text') ? job.text[to] : undefined;
  if (!job.search.countsTerms || !text || text.embedded || from === to) return [];
  const offered = rankTranslations(understand(context), context);
  const terms = new Set(offered.flatMap((some) => some.slice(0, MOST_COUNTED).map(({ term }) => term)));
  return terms.size > 0 ? [countsQuery(to, [...terms])] : [];
}

export function countsOf(exchanges: Exchange[]): [term: string, count: number][] {
  return exchanges.flatMap(({ query: { match }, answer: { occurrences = [] } }) =>
    match.kind === 'all' ? occurrences.map(({ count }, at): [string, number] => [match.terms[at]!, count]) : [],
  );
}
