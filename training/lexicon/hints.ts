import type { Sense } from '../../lib/lexicon/types.ts';
import { languageOf } from '../../lib/text/language.ts';
import type { Synset } from './wordnet.ts';

const IGNORED = new Set([...languageOf('en').frequent, 'any', 'something', 'someone', 'used', 'type', 'kind', 'etc']);

/** English words cut to a rough stem, which is enough to see that two definitions share one. */
export function stemsOf(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replaceAll('our', 'or')
      .match(/[a-z]{3,}/g) ?? [];
  return words
    .filter((word) => !IGNORED.has(word))
    .map((word) => word.replace(/(?<=...)(?:ing|ed|es|s|e)$/, '').slice(0, 6));
}

/** How well a hint's stems fit a sense: its definition, its words, and the words for what it is a kind of. */
export function hintMatcher(synsets: Synset[]): (stems: string[], sense: Sense) => number {
  const namesOf = (sense: Sense, depth: number): string[] => {
    const { words, hypernyms } = synsets[sense]!;
    return [...words.map(({ term }) => term), ...(depth ? hypernyms.flatMap((up) => namesOf(up, depth - 1)) : [])];
  };
  const signatures = new Map<Sense, Set<string>>();
  return (stems, sense) => {
    if (stems.length === 0) return 0;
    let signature = signatures.get(sense);
    if (!signature) {
      const { definition, category = '' } = synsets[sense]!;
      signature = new Set(stemsOf([definition, category.replace(/.*\./, ''), ...namesOf(sense, 3)].join(' ')));
      signatures.set(sense, signature);
    }
    const shared = stems.filter((stem) => signature.has(stem)).length;
    // One word in common says more of a short hint than of a long one.
    return shared === 0 ? 0 : shared / Math.sqrt(stems.length);
  };
}
