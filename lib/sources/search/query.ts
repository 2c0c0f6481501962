import type { LanguageCode } from '../../text/language.ts';
import type { Weighted } from '../usage/types.ts';
import type { Exchange, Match, Occurrences, Query } from './types.ts';

/** A sample of lists starts with the definitions that say most about the word, up to this share of it. */
export const DEFINITION_SHARE = { member: 0.25, label: 0.6 };

/** Asks how often each term occurs. As with `match`, the words of a longer term do not count for a shorter one. */
export function countsQuery(language: LanguageCode, terms: string[], forms?: string[][]): Query {
  return { language, match: { kind: 'all', terms }, snippets: 0, free: true, each: true, ...(forms && { forms }) };
}

/** What the answers to `countsQuery` say of each term. */
export function occurrencesOf(exchanges: Exchange[]): [term: string, Occurrences][] {
  return exchanges.flatMap(({ query: { match }, answer: { occurrences = [] } }) =>
    match.kind === 'all' ? occurrences.map((counted, at): [string, Occurrences] => [match.terms[at]!, counted]) : [],
  );
}

/** A query as a person would type it, for notes and logs. */
export function describeQuery({ language, match, also = [] }: Query): string {
  return [`${language}:`, describeMatch(match), ...also].join(' ');
}

/** Equal for equal queries, whatever the order of their fields. */
export function queryKey({ language, match, also = [], snippets, free, each, forms }: Query): string {
  const fields = Object.entries(match).sort((a, b) => (a[0] < b[0] ? -1 : 1));
  return JSON.stringify([
    language,
    fields,
    also,
    snippets,
    ...(free ? ['free'] : []),
    ...(each ? ['each', forms] : []),
  ]);
}

/** The terms whose like a query asks for, if it is of that kind. */
export function examplesOf({ match }: Query): Weighted[] | undefined {
  return match.kind === 'all' ? match.weights?.map((weight, at) => ({ term: match.terms[at]!, weight })) : undefined;
}

function describeMatch(match: Match): string {
  const quoted = (terms: string[], joint: string): string => terms.map((term) => `"${term}"`).join(joint);
  switch (match.kind) {
    case 'phrase':
      return `"${match.term}"`;
    case 'gap':
      return `"${match.left} ${'* '.repeat(match.words)}${match.right}"`;
    case 'all':
      return match.weights ? `terms used like ${quoted(match.terms.slice(0, 3), ', ')}` : quoted(match.terms, ' ');
    case 'listed':
      return `lists with ${quoted(match.forms, ' or ')}${match.beside ? ` beside ${quoted(match.beside, ' or ')}` : ''}`;
  }
}
