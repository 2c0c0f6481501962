import type { Match, Query } from '../../sources/search/types.ts';
import { fold } from '../../text/fold.ts';
import { codeOf } from '../../text/language.ts';
import type { Job, LookUp } from '../types.ts';

/** Every pair of 200 seeds' candidates would be millions of counts. Three seeds seldom need a thousand. */
const MOST_COUNTS = 4000;

/** Where a source has no counts, the snippets are counted, up to this many. */
const COUNTED_SNIPPETS = 20;

/** The counts that `F` needs (§3.1): `"a * b"` and `"b * a"` for candidates of different seeds, and each alone. */
export function count(job: Job): Query[] {
  const language = codeOf(job.concept.to);
  const { hasCounts } = job.search;
  const matches: Match[] = [];
  const seen = new Set<string>();
  const cap = paidCap(job);
  // Paid queries are kept for mining: half at most go on senses, and none where there is nothing to choose.
  const most = Math.min(MOST_COUNTS, (cap ?? Infinity) / 2);
  const groups = candidateGroups(job);
  if (!job.text[language] || (cap !== undefined && groups.every((group) => group.length === 1))) return [];

  for (const [left, right] of pairsToCompare(groups, most / 2)) {
    const [a, b] = [fold(left, language), fold(right, language)];
    if (a === b || seen.has(`${a}\n${b}`)) continue;
    const alone = hasCounts ? [left, right].filter((term) => !seen.has(fold(term, language))) : [];
    if (matches.length + alone.length + 2 > most) break;
    for (const key of [a, b, `${a}\n${b}`, `${b}\n${a}`]) seen.add(key);
    matches.push(
      ...alone.map((term) => ({ kind: 'phrase' as const, term })),
      { kind: 'gap', left, right, words: 1 },
      { kind: 'gap', left: right, right: left, words: 1 },
    );
  }
  return matches.map((match) => ({ language, match, snippets: hasCounts ? 0 : COUNTED_SNIPPETS }));
}

/** The most queries that a concept may ask of a paid source. Any other budget is advice, which the paper ignores. */
export function paidCap({ search }: Job): number | undefined {
  return search.price?.dollarsPerQuery === undefined ? undefined : search.budget;
}

/** A seed's candidates, less those that the request bars. A non-member stays where the seed has no other. */
export function allowedCandidates({ candidates }: LookUp, { concept, nonMembers }: Job): LookUp['candidates'] {
  const without = (barred: string[], from: LookUp['candidates']): LookUp['candidates'] => {
    const keys = new Set(barred.map((term) => fold(term, codeOf(concept.to))));
    return from.filter(({ term }) => !keys.has(fold(term, codeOf(concept.to))));
  };
  const kept = without(concept.reject, candidates);
  const members = without(nonMembers, kept);
  return members.length > 0 ? members : kept;
}

/** The candidates of each seed that has some. An accepted term is as a seed with one. */
export function candidateGroups(job: Job): string[][] {
  const seeds = job.seeds.map((seed) => allowedCandidates(seed, job).map(({ term }) => term));
  return [...seeds.filter((group) => group.length > 0), ...job.concept.accept.map((term) => [term])];
}

/** Each item with the one `distance` places on, round the end: distances 1 to half the length give every pair once. */
export function pairsApart<Item>(items: Item[], distance: number): [Item, Item][] {
  const firsts = distance * 2 === items.length ? items.slice(0, distance) : items;
  return firsts.map((item, index) => [item, items[(index + distance) % items.length]!]);
}

/**
 * All pairs of candidates of different seeds, in an order that is safe to cut short: the dictionary's first choices
 * lead. Past `most`, a seed is compared with its nearest seeds alone.
 */
function* pairsToCompare(groups: string[][], most: number): Generator<[string, string]> {
  const compared: [string[], string[]][] = [];
  let size = 0;
  for (let distance = 1; distance * 2 <= groups.length; distance++) {
    const pairs = pairsApart(groups, distance);
    size += pairs.reduce((sum, [a, b]) => sum + a.length * b.length, 0);
    if (distance > 1 && size > most) break;
    compared.push(...pairs);
  }
  const longest = Math.max(0, ...groups.map((group) => group.length));
  for (let rank = 0; rank < longest; rank++) {
    for (const [a, b] of compared) {
      if (rank < a.length) for (const other of b.slice(0, rank + 1)) yield [a[rank]!, other];
      if (rank < b.length) for (const other of a.slice(0, rank)) yield [other, b[rank]!];
    }
  }
}
