import { quote } from '../../common/errors.ts';
import { obtain } from '../../common/obtain.ts';
import type { Note, Translation } from '../../concept/result.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import type { Exchange } from '../../sources/search/types.ts';
import { fold } from '../../text/fold.ts';
import { codeOf } from '../../text/language.ts';
import type { Job } from '../types.ts';
import { allowedCandidates, candidateGroups } from './count.ts';

export interface PaperState {
  translations: Translation[];
  /** The concept's terms so far: the chosen translations, then the accepted terms. */
  members: string[];
  notes: Note[];
}

/** Null where a count is unknown, which is never the same as zero. */
type Count = number | null;

/** Each seed takes the candidate whose best `F` with any candidate of any other seed is highest (§3.1). */
export function chooseSenses(job: Job, counts: Exchange[], lexicon: Lexicon): PaperState {
  const key = (term: string): string => fold(term, codeOf(job.concept.to));
  const partners = scorePairs(job, counts, key);
  const owners = new Map<string, number>();
  for (const term of candidateGroups(job).flatMap((group) => [...new Set(group.map(key))])) {
    owners.set(term, (owners.get(term) ?? 0) + 1);
  }

  const guessed: string[] = [];
  const translations = job.seeds.map((seed): Translation => {
    const allowed = allowedCandidates(seed, job);
    const own = new Set(allowed.map(({ term }) => key(term)));
    const ofAnotherSeed = (other: string): boolean => owners.get(other)! > (own.has(other) ? 1 : 0);
    const scored = allowed.map(({ term, senses }) => {
      const scores = (partners.get(key(term)) ?? []).filter(({ other }) => ofAnotherSeed(other)).map(({ f }) => f);
      return { term, senses, score: Math.max(0, ...scores.map((f) => f ?? 0)), unknown: scores.includes(null) };
    });
    // Ties keep dictionary order, but an unknown F may be high, and so beats one that is known to be zero.
    scored.sort((a, b) => b.score - a.score || (a.score === 0 ? Number(b.unknown) - Number(a.unknown) : 0));
    if (own.size > 1 && scored[0]!.score === 0) guessed.push(seed.word);
    const candidates = scored.map(({ term, score, senses }) => {
      const definition = senses[0] === undefined ? undefined : lexicon.senses.definition(senses[0]);
      return { term, score, ...(definition && { definition }) };
    });
    const { word, route, dictionary } = seed;
    return { seed: word, term: candidates[0]?.term ?? null, route, dictionary, candidates };
  });

  const rejected = new Set(job.concept.reject.map(key));
  const members = new Map<string, string>();
  for (const term of [...translations.flatMap(({ term }) => term ?? []), ...job.concept.accept]) {
    if (!members.has(key(term)) && !rejected.has(key(term))) members.set(key(term), term);
  }
  const notes = guessed.length > 0 && members.size > 1 ? [guessedNote(guessed)] : [];
  return { translations, members: [...members.values()], notes };
}

/** `F(a, b) = Cnt("a * b") × Cnt("b * a") / (Cnt(a) × Cnt(b))` */
export function strength(ab: Count, ba: Count, a: Count, b: Count): Count {
  if ([ab, ba, a, b].includes(0)) return 0;
  return ab === null || ba === null || a === null || b === null ? null : (ab * ba) / (a * b);
}

/** For each candidate, its `F` with each that it was counted beside. */
function scorePairs(
  { search }: Job,
  counts: Exchange[],
  key: (term: string) => string,
): Map<string, { other: string; f: Count }[]> {
  const alone = new Map<string, Count>();
  const gaps = new Map<string, Map<string, Count>>();
  for (const { query, answer } of counts) {
    const { match } = query;
    const fromSnippets = query.snippets > 0 && answer.failure === undefined ? answer.snippets.length : null;
    const hits = answer.count ?? fromSnippets;
    if (match.kind === 'phrase') alone.set(key(match.term), hits);
    if (match.kind === 'gap') obtain(gaps, key(match.left), () => new Map()).set(key(match.right), hits);
  }
  // Any word alone fills a page of snippets, so without counts the divisor is the same for all, and is not asked for.
  const hitsOf = (term: string): Count => (search.hasCounts ? (alone.get(term) ?? null) : 1);
  return new Map(
    [...gaps].map(([a, after]) => [
      a,
      [...after].map(([b, ab]) => ({ other: b, f: strength(ab, gaps.get(b)?.get(a) ?? null, hitsOf(a), hitsOf(b)) })),
    ]),
  );
}

function guessedNote(seeds: string[]): Note {
  const named = seeds.slice(0, 10).map(quote).join(', ') + (seeds.length > 10 ? ` and ${seeds.length - 10} more` : '');
  return {
    code: 'sense-guessed',
    message: `The counts could not choose a translation of ${named}, so dictionary order did. Check the candidates.`,
  };
}
