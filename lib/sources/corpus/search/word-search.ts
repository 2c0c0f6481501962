import { languageOf } from '../../../text/language.ts';
import type { Answer, Query } from '../../search/types.ts';
import type { FtsSearch } from '../index/fts.ts';
import { countOf, gather, noHits } from '../index/hits.ts';
import { type WordMatch, wordExpression } from '../index/word-index.ts';
import { lineAt } from '../text-file.ts';
import { matcherFor } from './matcher.ts';
import { type Found, type Lines, type Sampled, sampleIds } from './sample.ts';

export type WordIndex = Lines & FtsSearch;

export function answerFromWords(indexes: WordIndex[], match: WordMatch, query: Query): Answer {
  const { also = [], snippets } = query;
  const language = languageOf(query.language);
  const expression = wordExpression(match, also, language);
  if (!expression) return { count: 0, snippets: [] };
  const matcher = matcherFor(match, language);
  const found = indexes.map((words) =>
    match.kind === 'gap'
      ? searchAndCheck(words, expression, (id) => matcher.test(lineAt(words.file, id)))
      : search(words, expression, snippets),
  );
  return { count: countOf(found), snippets: snippets > 0 ? read(sampleIds(found, snippets), matcher.snippet) : [] };
}

function search(index: WordIndex, expression: string, snippets: number): Found {
  return snippets > 0
    ? { index, ...gather(index.pages(expression)) }
    : { index, ...noHits(), count: index.count(expression) };
}

function searchAndCheck(index: WordIndex, expression: string, check: (id: number) => boolean): Found {
  function* checked(): Generator<number[]> {
    for (const ids of index.pages(expression)) yield ids.filter(check);
  }
  return { index, ...gather(checked()) };
}

function read(sample: Sampled[], toSnippet: (line: string) => string): string[] {
  const snippets: string[] = [];
  for (const { index, ids } of sample) for (const id of ids) snippets.push(toSnippet(lineAt(index.file, id)));
  return snippets;
}
