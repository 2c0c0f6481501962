import { hash } from '../lib/common/random.ts';
import type { ConceptInput } from '../lib/concept/schema.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import type { LanguageCode } from '../lib/text/language.ts';

export type Drawn = ConceptInput & { id: string; seeds: string[] };

const NOUNS = 82_000;

/** Concepts that nothing was tuned to, in a fixed order: well-known kinds of one thing, from WordNet. */
export function drawConcepts(count: number, from: LanguageCode, to: LanguageCode, seeds = 3): Drawn[] {
  const { taxonomy, senses, vocabulary } = openLexicon();
  const found: { concept: Drawn; order: number }[] = [];
  for (let sense = 0; sense < NOUNS; sense++) {
    const kinds = taxonomy.hyponyms(sense).toSorted((a, b) => senses.commonness(b) - senses.commonness(a));
    const words = [...new Set(kinds.flatMap((kind) => vocabulary(from).wordsFor(kind)[0]?.term ?? []))];
    // Every class gives its best-known kinds before any gives lesser ones.
    for (let first = 0; first + seeds <= words.length; first++) {
      const concept = { id: `${sense}-${first}`, from, to, seeds: words.slice(first, first + seeds) };
      found.push({ concept, order: first + (hash(`${sense}!`) >>> 0) / 2 ** 32 });
    }
  }
  if (found.length < count) throw new Error(`There are only ${found.length} such concepts.`);
  return found
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ concept }) => concept);
}
