import { CUT } from '../../../sources/lists/items.ts';
import { CAPITAL, INFLECTED, KNOWN } from '../../../sources/lists/records.ts';
import type { ListGraph } from './list-graph.ts';

/** How a term is written in lists, as shares of its mentions. Members of one concept tend to be written alike. */
export interface Usage {
  /** Undefined for a term seen only where a sentence begins. */
  capital: number | undefined;
  /** Undefined for a word that no dictionary has, whose plain form is unknown. */
  inflected: number | undefined;
  /** At the edge of a list, where it may be part of something longer. */
  cut: number;
}

/** Enough mentions to judge by. */
const SAMPLE = 40;

export function usageOf(term: number, { terms, mentions, records }: ListGraph): Usage {
  const first = terms.starts[term]!;
  const seen = Math.min(SAMPLE, terms.starts[term + 1]! - first);
  let capital = 0;
  let cased = 0;
  let known = 0;
  let inflected = 0;
  let cut = 0;
  for (let at = first; at < first + seen; at++) {
    const word = mentions.word[terms.mentions[at]!]!;
    const flags = records.flags(word);
    // A sentence's first word has a capital whatever it is.
    if (!(flags & CAPITAL) || !records.opensSentence(word)) {
      cased++;
      if (flags & CAPITAL) capital++;
    }
    if (flags & KNOWN) known++;
    if (flags & INFLECTED) inflected++;
    if (records.standing(word) === CUT) cut++;
  }
  return {
    capital: cased > 0 ? capital / cased : undefined,
    inflected: known > 0 ? (inflected + 0.5) / (seen + 1) : undefined,
    cut: (cut + 0.5) / (seen + 1),
  };
}
