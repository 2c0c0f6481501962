import { setImmediate as pause } from 'node:timers/promises';
import { validate } from '../../common/validate.ts';
import type { Note } from '../../concept/result.ts';
import type { Dictionary } from '../../sources/dictionary/types.ts';
import { openResources } from '../../sources/open.ts';
import { fold } from '../../text/fold.ts';
import { codeOf, type LanguageCode, type LanguageTag, resolveLanguage } from '../../text/language.ts';
import { openSpace, type VectorOptions, withoutCorpus } from '../similar/open.ts';
import { noCorpus } from '../similar/similar.ts';
import { Describer } from './describe.ts';
import { type Match, Matcher } from './matcher.ts';
import { type AlignInput, AlignSchema } from './schema.ts';
import { parseTermLists } from './term-lists.ts';
import { DEFAULT_MIN_SCORE } from './weights.ts';

export interface Alignment {
  from: LanguageTag;
  to: LanguageTag;
  /** One for each source concept, in order. `matches` is best first, and empty when nothing matches. */
  concepts: { id: string; matches: Match[] }[];
  notes: Note[];
}

/**
 * Matches each concept of one vocabulary to those of another.
 * @example
 * const { concepts } = await align({
 *   from: 'en', source: [{ id: 'trees', terms: ['oak', 'birch'] }],
 *   to: 'de', target: [{ id: 'Bäume', terms: ['Buche', 'Ahorn'] }],
 * });
 */
export async function align(request: AlignInput, options: VectorOptions = {}): Promise<Alignment> {
  const {
    top = 3,
    minScore = DEFAULT_MIN_SCORE,
    contexts = true,
    ...given
  } = validate(AlignSchema, request, 'request');
  const tags = { from: resolveLanguage(given.from), to: resolveLanguage(given.to) };
  const [from, to] = [codeOf(tags.from), codeOf(tags.to)];
  const [source, target] = [parseTermLists(given.source), parseTermLists(given.target)];
  const [missing] = contexts ? withoutCorpus([from, to], options) : [];
  const space = contexts && !missing ? await openSpace(from, to, options) : undefined;
  const { lexicon, dictionaries, close } = await openResources({ home: options.home, lexicon: options.lexicon });
  try {
    const describer = new Describer(lexicon, from, space && [space.from, space.to]);
    const matcher = new Matcher(new Describer(lexicon, to, space && [space.to, space.from]), target);
    const concepts: Alignment['concepts'] = [];
    for (const { id, terms } of source) {
      await pause(undefined, { signal: options.signal });
      const spellings = await translations(terms, from, to, dictionaries);
      const described = terms.map((term, index) => describer.describe(term, spellings[index]));
      concepts.push({ id, matches: matcher.matches(terms, described, top, minScore) });
    }
    const notes = missing
      ? [{ code: 'no-text', message: `Matched from the dictionary alone. ${noCorpus(missing)}` }]
      : [];
    return { ...tags, concepts, notes };
  } finally {
    close();
  }
}

/** Each term's keys in the target language, from the user's own dictionaries. In one language, a term is its own. */
async function translations(
  terms: string[],
  from: LanguageCode,
  to: LanguageCode,
  dictionaries: Dictionary[],
): Promise<string[][]> {
  if (from === to) return terms.map((term) => [fold(term, to)]);
  const answers = await Promise.all(dictionaries.map((dictionary) => dictionary.lookUp(terms, from, to)));
  return terms.map((_, index) => answers.flatMap((answer) => answer[index]!.map((word) => fold(word, to))));
}
