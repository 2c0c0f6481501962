import { LANGUAGE_CODES, type LanguageCode, languageOf } from '../../text/language.ts';

/** Up to 3 of a language's 15 most frequent words that no other has: a query that holds them finds no other (§3.2). */
export function restrictingWords(language: LanguageCode): string[] {
  const elsewhere = new Set(LANGUAGE_CODES.flatMap((code) => (code === language ? [] : languageOf(code).frequent)));
  return languageOf(language)
    .frequent.slice(0, 15)
    .filter((word) => !elsewhere.has(word))
    .slice(0, 3);
}
