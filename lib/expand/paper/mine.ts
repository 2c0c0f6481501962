import type { Lexicon } from '../../lexicon/types.ts';
import type { Match, Query } from '../../sources/search/types.ts';
import { codeOf } from '../../text/language.ts';
import type { Job } from '../types.ts';
import type { PaperState } from './choose-senses.ts';
import { paidCap, pairsApart } from './count.ts';
import { restrictingWords } from './language-restriction.ts';
import { limOf } from './lim.ts';

const SNIPPETS_PER_QUERY = 1000;

/** These bound the work for hundreds of seeds. Four seeds, or eight where `Lim` is 1, reach neither. */
const MOST_QUERIES = 4000;
const MOST_SNIPPETS = 80_000;

const CONJUNCTION_SIZES = [3, 4, 5];

export function mine(job: Job<PaperState>, lexicon: Lexicon): Query[] {
  return miningQueries(job.state.members, job, lexicon);
}

/** `"A * B"` and `"B * A"` for each pair, conjunctions of 3 to 5, and where `Lim > 1` more wildcards (§3.2). */
export function miningQueries(members: string[], job: Job, lexicon: Lexicon): Query[] {
  const language = codeOf(job.concept.to);
  if (!job.text[language] || members.length < 2) return [];
  const most = Math.min(MOST_QUERIES, (paidCap(job) ?? Infinity) - job.queries);
  const pairs: [string, string][] = [];
  for (let distance = 1; distance * 2 <= members.length && pairs.length < most; distance++) {
    pairs.push(...pairsApart(members, distance));
  }
  const gaps = (words: number): Match[] =>
    pairs.flatMap(([a, b]) => [
      { kind: 'gap', left: a, right: b, words },
      { kind: 'gap', left: b, right: a, words },
    ]);
  const wider = limOf(language, lexicon) > 1 ? [...gaps(2), ...gaps(3)] : [];
  const all = conjunctions(members).map((terms): Match => ({ kind: 'all', terms }));
  // Where not all can be asked, conjunctions keep a quarter of the room, and wider gaps come last.
  const share = Math.floor(most / 4);
  const matches = [...all.slice(0, share), ...gaps(1), ...all.slice(share), ...wider].slice(0, Math.max(0, most));

  const also = job.search.restrictsLanguage ? [] : restrictingWords(language);
  const snippets = Math.min(SNIPPETS_PER_QUERY, Math.ceil(MOST_SNIPPETS / matches.length));
  return matches.map((match) => ({ language, match, ...(also.length > 0 && { also }), snippets }));
}

/** Every set of 3 to 5 of up to five terms. With more terms, one run of neighbours starts at each. */
function conjunctions(terms: string[]): string[][] {
  if (terms.length <= 5) return CONJUNCTION_SIZES.flatMap((size) => subsets(terms, size));
  const twice = [...terms, ...terms];
  return terms.map((_, start) => twice.slice(start, start + CONJUNCTION_SIZES[start % 3]!));
}

function subsets(terms: string[], size: number): string[][] {
  if (size === 0) return [[]];
  return terms.flatMap((term, index) => subsets(terms.slice(index + 1), size - 1).map((rest) => [term, ...rest]));
}
