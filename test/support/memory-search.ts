import { findPassages } from '../../lib/sources/live/opensearch/passages.ts';
import type { Answer, Query, SearchSource, SearchTraits } from '../../lib/sources/search/types.ts';
import { fold } from '../../lib/text/fold.ts';
import { type LanguageCode, languageOf } from '../../lib/text/language.ts';
import { wordsOf } from '../../lib/text/tokens.ts';

/** A search source that scans the given lines, each a document. A snippet is a whole line, or a list's sentence. */
export function memorySearch(
  lines: Partial<Record<LanguageCode, string[]>>,
  traits: Partial<SearchTraits> = {},
): SearchSource & { asked: Query[] } {
  const asked: Query[] = [];
  const own = { name: 'memory', hasCounts: true, storable: true, restrictsLanguage: true, seesLists: true, ...traits };
  return {
    asked,
    traits: own,
    async coverage(language) {
      if (!lines[language]) return undefined;
      const bytes = Buffer.byteLength(lines[language].join('\n'));
      return { version: String(bytes), credits: [{ name: 'Test text', licence: 'CC0-1.0' }], bytes };
    },
    async answer(queries) {
      asked.push(...queries);
      return queries.map((query): Answer => {
        const hits = (lines[query.language] ?? []).flatMap((line) => hitsIn(line, query));
        return { count: own.hasCounts ? hits.length : null, snippets: hits.slice(0, query.snippets) };
      });
    },
  };
}

function hitsIn(line: string, { language: code, match, also = [] }: Query): string[] {
  const language = languageOf(code);
  const keys = (text: string) => wordsOf(text, language).map((word) => fold(word.text, code));
  const holds = (text: string, pattern: (string | null)[]) =>
    keys(text).some(
      (_, at, words) =>
        pattern.length > 0 &&
        at + pattern.length <= words.length &&
        pattern.every((key, i) => key === null || key === words[at + i]),
    );
  const has = (text: string) => (term: string) => holds(text, keys(term));
  if (!also.every(has(line))) return [];
  switch (match.kind) {
    case 'phrase':
      return has(line)(match.term) ? [line] : [];
    case 'gap':
      return holds(line, [...keys(match.left), ...Array(match.words).fill(null), ...keys(match.right)]) ? [line] : [];
    case 'all':
      return match.terms.every(has(line)) ? [line] : [];
    case 'listed':
      return findPassages(line, language)
        .filter(({ list }) => match.forms.some(has(list)) && (match.beside?.some(has(list)) ?? true))
        .map(({ sentence }) => sentence);
  }
}
