import { hash } from '../../common/random.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { type LanguageCode, languageOf } from '../../text/language.ts';

const SAMPLE = 100;

/** `Lim`: the rounded mean length of 100 dictionary terms drawn at random, in words or unspaced characters (§3.1). */
export function limOf(language: LanguageCode, lexicon: Lexicon): number {
  const vocabulary = lexicon.vocabulary(language);
  const { size } = vocabulary;
  const drawn = Math.min(size, SAMPLE);
  let total = 0;
  for (let draw = 0; draw < drawn; draw++) {
    const { term } = vocabulary.at(size <= SAMPLE ? draw : hash(`${draw} ${language}`) % size);
    total += languageOf(language).unspaced ? [...term].length : term.split(' ').length;
  }
  return drawn === 0 ? 1 : Math.round(total / drawn);
}
