import type { Cache } from '../platform/cache/types.ts';
import type { Dictionary } from './dictionary/types.ts';
import { queryKey } from './search/query.ts';
import type { Answer, Query, SearchSource } from './search/types.ts';

/** Asks `source` only what the cache lacks. A source whose answers may not be stored is returned as it is. */
export function cachedSearch(source: SearchSource, cache: Cache): SearchSource {
  if (!source.traits.storable) return source;
  return {
    traits: source.traits,
    coverage: (...asked) => source.coverage(...asked),
    async answer(queries, signal) {
      return throughCache(cache, queries, await answerKeys(source, queries, signal), signal, {
        ask: (missing) => source.answer(missing, signal),
        keep: (answer: Answer) => answer.failure === undefined,
      });
    },
  };
}

/** The cache keys of the answers to `queries`: by source, data version and query. */
async function answerKeys(source: SearchSource, queries: Query[], signal?: AbortSignal): Promise<string[]> {
  const versions = new Map<string, string | undefined>();
  for (const language of new Set(queries.map((query) => query.language))) {
    versions.set(language, (await source.coverage(language, signal))?.version);
  }
  return queries.map((query) => `search ${source.traits.name} ${versions.get(query.language)} ${queryKey(query)}`);
}

export function cachedDictionary(dictionary: Dictionary, cache: Cache): Dictionary {
  const { name, version, credit, live } = dictionary;
  return {
    name,
    version,
    credit,
    live,
    lookUp(words, from, to, signal) {
      const keys = words.map((word) => `dictionary ${name} ${version} ${from} ${to} ${word}`);
      return throughCache(cache, words, keys, signal, {
        ask: (missing) => dictionary.lookUp(missing, from, to, signal),
        keep: () => true,
      });
    },
  };
}

async function throughCache<Question, Value>(
  cache: Cache,
  questions: Question[],
  keys: string[],
  signal: AbortSignal | undefined,
  { ask, keep }: { ask(missing: Question[]): Promise<Value[]>; keep(value: Value): boolean },
): Promise<Value[]> {
  const values = (await cache.get(keys, signal)) as (Value | undefined)[];
  const missing = [...keys.keys()].filter((index) => values[index] === undefined);
  if (missing.length > 0) {
    const fresh = await ask(missing.map((index) => questions[index]!));
    for (const [at, index] of missing.entries()) values[index] = fresh[at];
    const kept = missing.filter((index) => keep(values[index]!));
    await cache.set(
      kept.map((index) => [keys[index]!, values[index]]),
      signal,
    );
  }
  return values as Value[];
}
