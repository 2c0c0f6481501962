import { idOf } from '../../lib/sources/lists/ids.ts';
import { countRecords, Records, WORD_BYTES } from '../../lib/sources/lists/records.ts';
import type { Answer, Query, SearchSource } from '../../lib/sources/search/types.ts';
import { fold } from '../../lib/text/fold.ts';
import type { LanguageCode } from '../../lib/text/language.ts';

// Poorer sources made from a local corpus, so that the weights hold for whatever text a user has.

/** About what one request to a live source brings. */
const LISTS_PER_REQUEST = 60;
const MOST_READ = 3000;

/** One sentence in `step`. */
export function thinned(source: SearchSource, step: number): SearchSource {
  return {
    ...source,
    async answer(queries) {
      const wider = queries.map((query) => ({ ...query, snippets: Math.min(MOST_READ, query.snippets * step) }));
      return (await source.answer(wider)).map(({ count, lists = new Uint8Array() }, at) => {
        const kept = split(lists).filter(({ sentence }) => (sentence >>> 8) % step === 0);
        const whole = countRecords(lists) === count;
        return answerOf(kept, queries[at]!, whole ? kept.length : Math.round(count! / step));
      });
    },
  };
}

/** A live source, which answers few queries with one page each. */
export function budgeted(source: SearchSource, budget: number): SearchSource {
  return {
    ...source,
    traits: { ...source.traits, budget },
    answer: (queries) => source.answer(queries.map((query) => ({ ...query, snippets: LISTS_PER_REQUEST }))),
  };
}

/** A short document on the seeds' subject: the `size` lists that hold most of them. */
export async function excerpt(
  source: SearchSource,
  language: LanguageCode,
  seeds: string[],
  size: number,
): Promise<SearchSource> {
  const queries = seeds.map((seed): Query => ({ language, match: { kind: 'listed', forms: [seed] }, snippets: 300 }));
  const found = (await source.answer(queries)).flatMap(({ lists }) => (lists ? split(lists) : []));
  const held = (ids: number[], terms: string[]): number =>
    terms.filter((term) => ids.includes(idOf(fold(term, language)))).length;
  const lists = [...new Map(found.map((list) => [list.sentence, { ...list, seeds: held(list.items, seeds) }])).values()]
    .sort((a, b) => b.seeds - a.seeds || a.sentence - b.sentence)
    .slice(0, size);
  return {
    ...source,
    answer: async (asked) =>
      asked.map((query) => {
        const { forms, as } = query.match as Query['match'] & { kind: 'listed' };
        const matching = lists.filter(({ items, labels }) => held(as ? labels : items, forms) > 0);
        return answerOf(matching, query, matching.length);
      }),
  };
}

interface List {
  bytes: Uint8Array;
  sentence: number;
  items: number[];
  labels: number[];
}

function split(bytes: Uint8Array): List[] {
  const records = new Records(bytes);
  const ids = (from: number, to: number): number[] => {
    const found: number[] = [];
    for (let word = from; word < to; word += WORD_BYTES) found.push(records.id(word));
    return found;
  };
  const lists: List[] = [];
  for (let record = 0; record < records.length; record = records.next(record)) {
    lists.push({
      bytes: bytes.subarray(record, records.next(record)),
      sentence: records.sentenceHash(record),
      items: ids(records.firstItem(record), records.firstLabel(record)),
      labels: ids(records.firstLabel(record), records.firstCue(record)),
    });
  }
  return lists;
}

function answerOf(lists: List[], { snippets }: Query, count: number): Answer {
  return { count, snippets: [], lists: Buffer.concat(lists.slice(0, snippets).map(({ bytes }) => bytes)) };
}
