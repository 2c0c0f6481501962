import { InputError } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { obtain } from '../../common/obtain.ts';
import { cleanTerms } from '../../concept/concept.ts';
import { openLexicon } from '../../lexicon/open.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { TermMatcher } from '../../sources/matching/term-matcher.ts';
import { codeOf, type LanguageCode, resolveLanguage } from '../../text/language.ts';
import type { TermInput } from './schema.ts';

/** A list's distinct terms, ready to be found. */
export interface TermList {
  language: LanguageCode;
  terms: string[];
  matcher: TermMatcher;
}

export function termList(given: TermInput[], languageName: string, lexicon: Lexicon = openLexicon()): TermList {
  const language = codeOf(resolveLanguage(languageName));
  const spellings = new Map<string, string[]>();
  let size = 0;
  for (const item of given) {
    const { term, forms = [] } = typeof item === 'string' ? { term: item } : item;
    const [clean] = cleanTerms([term], 'terms', 1);
    if (!clean) continue;
    const known = obtain(spellings, clean, () => []);
    for (const spelling of cleanTerms([clean, ...forms], 'forms of one term', LIMITS.top)) {
      if (known.includes(spelling)) continue;
      known.push(spelling);
      size++;
    }
    if (size > LIMITS.matchTerms) {
      throw new InputError('limit', `The list is over the limit of ${LIMITS.matchTerms} terms and forms.`);
    }
  }
  if (size === 0) throw new InputError('no-terms', 'The list has no terms.');
  return {
    language,
    terms: [...spellings.keys()],
    matcher: new TermMatcher([...spellings.values()], language, lexicon),
  };
}
