import { languageOf } from '../../text/language.ts';
import { matcherFor } from '../corpus/search/matcher.ts';
import type { Query } from '../search/types.ts';

/** Snippets that are read to tell how many of a loose search's hits have exactly the gap. */
export const GAP_SAMPLE = 100;

/** The snippets that show the match, or a part of a conjunction. Remote engines match loosely, and cut blindly. */
export function showing({ match, language }: Query, snippets: string[]): string[] {
  const matcher = matcherFor(
    match.kind === 'listed' ? { kind: 'all', terms: match.forms } : match,
    languageOf(language),
  );
  return snippets.filter((snippet) => matcher.test(snippet));
}

/** Scales a loose search's `total` by the share of its `sampled` hits that proved `exact`. */
export function gapCount(total: number, sampled: number, exact: number): number {
  if (sampled === 0) return total;
  // Hits that were not read may hold the gap, so zero is kept for when all were.
  return Math.max(Math.round((total * exact) / sampled), sampled < total ? 1 : 0);
}
