import type { Result, Term } from '../../concept/result.ts';
import type { LanguageTag } from '../../text/language.ts';

export type Label = Pick<Term, 'term'> & Partial<Term>;

/** One member of a concept, in each language that has it. */
export interface Entry {
  /** In the seeds' language: the seed, or a dictionary's gloss. A guess is never given as a translation. */
  gloss?: string;
  /** Best first. Terms of one language are synonyms. */
  terms: Map<LanguageTag, Term[]>;
}

/** Lines up one concept's results, so that translations of one another share an entry. The surest come first. */
export function entriesOf(results: Result[]): Entry[] {
  const entries: Entry[] = [];
  const byKey = new Map<string, Entry>();
  const found = results
    .flatMap(({ to, terms, translations }) =>
      terms.map((term) => ({ to, term, seed: translations.find((other) => other.term === term.term)?.seed })),
    )
    .sort((a, b) => Number(!a.seed) - Number(!b.seed) || b.term.confidence - a.term.confidence);
  for (const { to, term, seed } of found) {
    const gloss = seed ?? (term.glossIsGuess ? undefined : term.gloss);
    const [sense, word] = [term.sense === undefined ? '' : `sense ${term.sense}`, gloss ? `gloss ${gloss}` : ''];
    const sameGloss = byKey.get(word);
    // A gloss may have several meanings, so it makes no synonyms within a language.
    let entry = seed ? sameGloss : (byKey.get(sense) ?? (sameGloss?.terms.has(to) ? undefined : sameGloss));
    if (!entry) {
      entry = { terms: new Map() };
      entries.push(entry);
    }
    entry.gloss ??= gloss;
    entry.terms.set(to, [...(entry.terms.get(to) ?? []), term]);
    for (const key of [sense, word]) if (key && !byKey.has(key)) byKey.set(key, entry);
  }
  return entries;
}

/** An entry's words by language, with the gloss standing for the seeds' language unless that was a target too. */
export function labelsOf({ gloss, terms }: Entry, from: LanguageTag): Map<LanguageTag, Label[]> {
  return gloss && !terms.has(from) ? new Map<LanguageTag, Label[]>([[from, [{ term: gloss }]], ...terms]) : terms;
}
