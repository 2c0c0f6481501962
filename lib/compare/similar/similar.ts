import { InputError, quote } from '../../common/errors.ts';
import { validate } from '../../common/validate.ts';
import { codeOf, type LanguageCode, type LanguageTag, languageOf, resolveLanguage } from '../../text/language.ts';
import { openSpace, type VectorOptions, withoutCorpus } from './open.ts';
import { type SimilarInput, SimilarSchema } from './schema.ts';
import type { Neighbour } from './space.ts';

export interface Similar {
  /** The dictionary form of the word that was asked about. */
  word: string;
  from: LanguageTag;
  to: LanguageTag;
  /** How often the corpus has it. Under a hundred or so, the neighbours are rough. */
  occurrences: number;
  /** Best first. */
  neighbours: Neighbour[];
}

/**
 * The words of one language that are used most like a word of another. No dictionary is asked about the word itself.
 * @example
 * const { neighbours } = await similar({ from: 'de', to: 'en', word: 'Geige' });
 */
export async function similar(request: SimilarInput, options: VectorOptions = {}): Promise<Similar> {
  const { word, top = 10, ...given } = validate(SimilarSchema, request, 'request');
  const [from, to] = [resolveLanguage(given.from), resolveLanguage(given.to)];
  const [missing] = withoutCorpus(
    [codeOf(from), codeOf(to)].filter((code) => code !== 'en'),
    options,
  );
  if (missing) throw new InputError('no-corpus', `Words are compared by their use in text. ${noCorpus(missing)}`);
  const space = await openSpace(codeOf(from), codeOf(to), options);
  const number = space.from.find(word);
  if (number === undefined) {
    const reason = /\s/.test(word)
      ? 'is a phrase, and only single words have vectors'
      : `has no vector: it is a function word, or too rare in the ${languageOf(from).name} corpus`;
    throw new InputError('no-vector', `${quote(word)} ${reason}.`);
  }
  const spell = await speller(to);
  const { terms, counts } = space.from.words;
  const neighbours = space.nearest(number, top).map((neighbour) => ({ ...neighbour, term: spell(neighbour.term) }));
  return { word: (await speller(from))(terms[number]!), from, to, occurrences: counts[number]!, neighbours };
}

export function noCorpus(language: LanguageCode): string {
  return `There is no ${languageOf(language).name} corpus: add one with "wordkin corpus add --lang ${language} FILE".`;
}

export async function speller(language: LanguageTag): Promise<(term: string) => string> {
  return language === 'zh-Hant' ? (await import('../../text/han.ts')).traditionalizer() : (term) => term;
}
