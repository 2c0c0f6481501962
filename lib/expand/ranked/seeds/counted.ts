import { greatest } from '../../model/statistics.ts';
import type { Features } from '../../model/trees.ts';
import type { Context } from '../context.ts';

const BYTES_PER_WORD = 7;

/** How often the user's text has the commonest of some words, and how much oftener than the language at large does. */
export function countFeatures(words: string[], { counts, job, lexicon, to }: Context): Features[string] {
  const counted = words.filter((word) => counts.has(word));
  if (counted.length === 0) return undefined;
  const size = Math.log10((job.text[to]?.bytes ?? Number.NaN) / BYTES_PER_WORD);
  const lifts = counted.map((word) => {
    const expected = 10 ** (size + (lexicon.vocabulary(to).frequency(word) ?? Number.NaN) - 9);
    return Math.log10((counts.get(word)! + 0.5) / (expected + 0.5));
  });
  return { size, count: Math.log1p(greatest(counted.map((word) => counts.get(word)!))), lift: greatest(lifts) };
}
