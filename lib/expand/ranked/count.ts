import type { Lexicon } from '../../lexicon/types.ts';
import { countsQuery } from '../../sources/search/query.ts';
import type { Query } from '../../sources/search/types.ts';
import { codeOf } from '../../text/language.ts';
import type { Job } from '../types.ts';
import { Context } from './context.ts';
import { understand } from './seeds/senses.ts';
import { rankTranslations } from './seeds/translations.ts';

const MOST_COUNTED = 12;

/** Asks how often the user's text has each likely translation: a jeweller's text says which "pendant" is meant. */
export function count(job: Job, lexicon: Lexicon): Query[] {
  const [from, to] = [codeOf(job.concept.from), codeOf(job.concept.to)];
  const text = job.concept.evidence.includes('text') ? job.text[to] : undefined;
  if (!job.search.countsTerms || !text || text.embedded || from === to) return [];
  const context = new Context(job, [], lexicon);
  const offered = rankTranslations(understand(context), context);
  const terms = new Set(offered.flatMap((some) => some.slice(0, MOST_COUNTED).map(({ term }) => term)));
  return terms.size > 0 ? [countsQuery(to, [...terms])] : [];
}
