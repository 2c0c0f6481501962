import type { Database } from '../../../platform/sqlite.ts';
import type { Language } from '../../../text/language.ts';
import { searchKeys, searchText } from '../../../text/search-text.ts';
import type { Match } from '../../search/types.ts';
import { ftsSchema } from './fts.ts';

export type WordMatch = Exclude<Match, { kind: 'listed' }>;

export const WORD_SCHEMA = ftsSchema('words');

/** The most characters that a wildcard stands for in a script without spaces. */
export const LONGEST_WORD = 20;

export function indexWords(
  documents: Iterable<[text: string, id: number]>,
  database: Database,
  language: Language,
): void {
  const insert = database.prepare('INSERT INTO words(rowid, text) VALUES (?, ?)');
  for (const [text, id] of documents) insert.run([id, searchText(text, language)]);
}

/**
 * Undefined when nothing can match. FTS5 has no wildcard, so for a gap this finds the two terms near each other,
 * in either order, and each such document has to be checked.
 */
export function wordExpression(match: WordMatch, also: string[], language: Language): string | undefined {
  const phrases = [...termsOf(match), ...also].map((term) => ftsPhrase(term, language));
  if (phrases.length === 0 || phrases.includes(undefined)) return undefined;
  if (match.kind !== 'gap') return phrases.join(' AND ');
  const [left, right, ...others] = phrases;
  const reach = match.words * (language.unspaced ? LONGEST_WORD : 1);
  return [`NEAR(${left} ${right}, ${reach})`, ...others].join(' AND ');
}

export function termsOf(match: WordMatch): string[] {
  if (match.kind === 'gap') return [match.left, match.right];
  return match.kind === 'all' ? match.terms : [match.term];
}

/** A term as an FTS5 phrase. Keys hold no ASCII punctuation, so nothing in it can act as an operator. */
function ftsPhrase(term: string, language: Language): string | undefined {
  const keys = searchKeys(term, language);
  return keys.length > 0 ? `"${keys.join(' ')}"` : undefined;
}
