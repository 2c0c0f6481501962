import type { Place } from '../../common/place.ts';
import { validate } from '../../common/validate.ts';
import { cleanTerms } from '../../concept/concept.ts';
import { homeFolder } from '../../platform/home.ts';
import { openStore } from '../../sources/corpus/search/store-reader.ts';
import { storeOf } from '../../sources/corpus/store.ts';
import { type Context, contextOf } from './context.ts';
import { type OccurrencesInput, OccurrencesSchema } from './schema.ts';
import { termList } from './term-list.ts';

export interface Occurrence extends Context, Place {
  text: string;
}

const WIDTH = 80;

/** Where a term stands in the home's corpora. */
export async function occurrences(
  input: OccurrencesInput,
  { home, signal }: { home?: string; signal?: AbortSignal } = {},
): Promise<{ count: number; occurrences: Occurrence[] }> {
  const { term, among = [], offset = 0, limit = 20, ...request } = validate(OccurrencesSchema, input, 'request');
  const { language, terms, matcher } = termList([...among, term], request.language);
  const asked = { matcher, term: terms.indexOf(cleanTerms([term], 'terms', 1)[0]!), offset, limit };
  const reader = openStore(storeOf(homeFolder(home), language));
  try {
    const { count, found } = (await reader?.occurrences(asked, signal)) ?? { count: 0, found: [] };
    const shown = found.map(({ document, hit, place }) => {
      const { before, after } = contextOf(document, hit, WIDTH);
      return { before, text: document.slice(hit.start, hit.end), after, ...place };
    });
    return { count, occurrences: shown };
  } finally {
    reader?.close();
  }
}
