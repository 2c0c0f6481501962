import type { Database } from '../../../platform/sqlite.ts';
import type { Language } from '../../../text/language.ts';
import type { Match } from '../../search/types.ts';
import { ftsSchema } from './fts.ts';
import { ftsPhrase, indexText } from './tokens.ts';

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
  for (const [text, id] of documents) insert.run([id, indexText(text, language)]);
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
