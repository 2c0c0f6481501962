import { decodeHTML } from 'entities/decode';
import type { Language } from '../../text/language.ts';

/** Letters and digits, and the marks that engines keep inside a word: "d'hôtel", "1,3", "צה״ל". */
const WORD = /[\p{L}\p{N}\p{M}]+(?:(?:['’\u05f3\u05f4\u200c]|(?<=\d)[.,](?=\d))[\p{L}\p{N}\p{M}]+)*/gu;

/**
 * A term as a quoted phrase that no engine can read as operators, or undefined if it has no word.
 * Punctuation is dropped, since the engines ignore it and have no sure way to escape it.
 */
export function phraseOf(...terms: string[]): string | undefined {
  const parts = terms.map((term) => term.match(WORD)?.join(' '));
  if (parts.includes(undefined)) return undefined;
  return `"${parts.join(' ').replace(/\b(AND|OR|NOT)\b/g, (operator) => operator.toLowerCase())}"`;
}

/** The language's usual conjunctions that stand as words of their own. */
export function freeConjunctions(language: Language): string[] {
  return language.conjunctions.filter((word) => /^[\p{L}\p{M}]+$/u.test(word)).slice(0, 2);
}

/** An engine's HTML snippet as text. */
export function plainSnippet(html: string): string {
  return decodeHTML(html.replace(/<\/?(?:span|strong)\b[^<>]*>/g, ''))
    .replace(/\s+/g, ' ')
    .trim();
}
