import type { Result, Term } from '../../concept/result.ts';
import { codeOf } from '../../text/language.ts';
import { openSpace, type VectorOptions, withoutCorpus } from './open.ts';
import { noCorpus, speller } from './similar.ts';

/** Below this, the nearest word is more often wrong than right. */
export const LEAST_SCORE = 0.15;

/** Gives each term that no dictionary has the nearest word of the seeds' language, marked as a guess. */
export async function guessGlosses(result: Result, options: VectorOptions = {}): Promise<Result> {
  const [from, to] = [codeOf(result.from), codeOf(result.to)];
  if (from === to || result.terms.every(({ gloss }) => gloss)) return result;
  const [missing] = withoutCorpus([from, to], options);
  if (missing) {
    const note = { code: 'no-guesses', message: `No glosses were guessed. ${noCorpus(missing)}` };
    return { ...result, notes: [...result.notes, note] };
  }
  const [space, spell] = [await openSpace(to, from, options), await speller(result.from)];
  const guess = (term: Term): Term => {
    const word = term.gloss ? undefined : space.from.find(term.term);
    const [nearest] = word === undefined ? [] : space.nearest(word, 1);
    return nearest && nearest.score >= LEAST_SCORE ? { ...term, gloss: spell(nearest.term), glossIsGuess: true } : term;
  };
  return { ...result, terms: result.terms.map(guess) };
}
