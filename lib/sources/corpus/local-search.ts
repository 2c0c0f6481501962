import type { Lexicon } from '../../lexicon/types.ts';
import { type LanguageCode, languageOf } from '../../text/language.ts';
import { NOTHING } from '../search/answers.ts';
import { examplesOf } from '../search/query.ts';
import type { Answer, Query, SearchSource } from '../search/types.ts';
import { localUsage } from '../usage/local-usage.ts';
import { catalogStamp } from './catalog.ts';
import { embeddedText } from './embedded.ts';
import { type IndexFault, openStore, type StoreReader } from './search/store-reader.ts';
import { storeOf } from './store.ts';

export interface LocalSearchOptions {
  /** A folder that `buildEmbeddedIndex` filled, or false to have no English text until some is added. */
  embeddedIndex?: string | false;
  /** Says what the words of the text are, when terms are compared by their use. */
  lexicon?: Lexicon;
  /** Told when a query has to wait for an index. */
  onNote?: (note: string) => void;
}

export interface LocalSearch extends SearchSource {
  close(): void;
}

/** Searches the corpora under `home`, those added later too. WordNet's definitions stand in for an English one. */
export function openLocalSearch(
  home: string,
  { embeddedIndex, lexicon, onNote }: LocalSearchOptions = {},
): LocalSearch {
  const usage = localUsage(home, { lexicon, onNote });
  const opened = new Map<LanguageCode, { stamp: string; reader: StoreReader | undefined }>();
  const embedded = embeddedIndex === false ? undefined : embeddedText(home, embeddedIndex);

  function ownReader(language: LanguageCode): StoreReader | undefined {
    const store = storeOf(home, language);
    const stamp = catalogStamp(store);
    if (opened.get(language)?.stamp !== stamp) {
      const reader = openStore(store, onNote);
      if (reader) reader.coverage.usage = true;
      opened.get(language)?.reader?.close();
      opened.set(language, { stamp, reader });
    }
    return opened.get(language)!.reader;
  }

  async function read<Value>(
    language: LanguageCode,
    use: (reader?: StoreReader) => Value | Promise<Value>,
  ): Promise<Value> {
    const own = ownReader(language);
    return own || language !== 'en' || !embedded ? use(own) : embedded.read(use);
  }

  async function answerIn(language: LanguageCode, queries: Query[], signal?: AbortSignal): Promise<Answer[]> {
    const tried = new Set<string>();
    for (;;) {
      const answers = await read(language, async (reader) => {
        const found = reader ? reader.answer(queries, signal) : queries.map(() => NOTHING);
        if (Array.isArray(found)) return found;
        // Each cure is tried once for the same text.
        const note = noteOn(found, languageOf(language).name);
        const cure = `${note} ${catalogStamp(storeOf(home, language))}`;
        if (tried.has(cure)) throw found.error;
        tried.add(cure);
        onNote?.(note);
        await found.index.rebuild(signal);
        return undefined;
      });
      if (answers) return answers;
    }
  }

  async function answerUsed(query: Query, signal?: AbortSignal): Promise<Answer> {
    const { language, snippets } = query;
    const version = ownReader(language)?.coverage.version;
    if (!version) return NOTHING;
    return {
      count: null,
      snippets: [],
      usage: await usage.answer(examplesOf(query)!, snippets, { language, version }, signal),
    };
  }

  return {
    traits: {
      name: 'local',
      hasCounts: true,
      countsTerms: true,
      storable: true,
      restrictsLanguage: true,
      seesLists: true,
      readsLists: true,
    },
    coverage: async (language, _, realOnly) =>
      realOnly ? ownReader(language)?.coverage : read(language, (reader) => reader?.coverage),
    async answer(queries, signal) {
      const answers = new Map<LanguageCode, Iterator<Answer>>();
      for (const language of new Set(queries.map((query) => query.language))) {
        const own = queries.filter((query) => query.language === language && !examplesOf(query));
        answers.set(language, (await answerIn(language, own, signal)).values());
      }
      const all: Answer[] = [];
      for (const query of queries) {
        all.push(examplesOf(query) ? await answerUsed(query, signal) : answers.get(query.language)!.next().value);
      }
      return all;
    },
    close() {
      for (const { reader } of opened.values()) reader?.close();
      opened.clear();
      embedded?.close();
      usage.close();
    },
  };
}

function noteOn({ index }: IndexFault, language: string): string {
  if (index.wasComplete()) return `The index of ${index.kind} in the ${language} text is damaged. Building it again.`;
  if (index.kind === 'positions') return `Indexing the ${language} text for counts, which is needed once.`;
  return index.kind === 'words'
    ? `Indexing the words of the ${language} text, which the paper's method needs once.`
    : `Indexing the ${language} text for this version of wordkin, which is needed once.`;
}

/** The documents added in a language, in an order that depends on the text alone. */
export function* localDocuments(home: string, language: LanguageCode): Generator<string> {
  const reader = openStore(storeOf(home, language));
  try {
    if (reader) yield* reader.documents();
  } finally {
    reader?.close();
  }
}
