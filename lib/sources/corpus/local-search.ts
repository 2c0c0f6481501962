import { type LanguageCode, languageOf } from '../../text/language.ts';
import { NOTHING } from '../search/answers.ts';
import type { Answer, Query, SearchSource } from '../search/types.ts';
import { catalogStamp, shelfOf } from './catalog.ts';
import { embeddedText } from './embedded.ts';
import { openShelf, type ShelfReader } from './search/shelf-reader.ts';

export interface LocalSearchOptions {
  /** A folder that `buildEmbeddedIndex` filled, or false to have no English text until some is added. */
  embeddedIndex?: string | false;
  /** Told when a query has to wait for an index. */
  onNote?: (note: string) => void;
}

export interface LocalSearch extends SearchSource {
  close(): void;
}

/** Searches the corpora under `home`, those added later too. WordNet's definitions stand in for an English one. */
export function openLocalSearch(home: string, { embeddedIndex, onNote }: LocalSearchOptions = {}): LocalSearch {
  const opened = new Map<LanguageCode, { stamp: string; reader: ShelfReader | undefined }>();
  const embedded = embeddedIndex === false ? undefined : embeddedText(home, embeddedIndex);

  function ownReader(language: LanguageCode): ShelfReader | undefined {
    const shelf = shelfOf(home, language);
    const stamp = catalogStamp(shelf);
    if (opened.get(language)?.stamp !== stamp) {
      const reader = openShelf(shelf);
      opened.get(language)?.reader?.close();
      opened.set(language, { stamp, reader });
    }
    return opened.get(language)!.reader;
  }

  async function read<Value>(language: LanguageCode, use: (reader?: ShelfReader) => Value): Promise<Value> {
    const own = ownReader(language);
    return own || language !== 'en' || !embedded ? use(own) : embedded.read(use);
  }

  async function answerIn(language: LanguageCode, queries: Query[], signal?: AbortSignal): Promise<Answer[]> {
    const [answers, shelf] = await read(language, (reader) =>
      reader ? ([reader.answer(queries, signal), reader.shelf] as const) : ([queries.map(() => NOTHING)] as const),
    );
    if (answers) return answers;
    onNote?.(`Indexing the words of the ${languageOf(language).name} text, which the paper's method needs once.`);
    await (await import('./index/indexer.ts')).indexAllWords(shelf!, signal);
    return answerIn(language, queries, signal);
  }

  return {
    traits: {
      name: 'local',
      hasCounts: true,
      storable: true,
      restrictsLanguage: true,
      seesLists: true,
      readsLists: true,
    },
    coverage: (language) => read(language, (reader) => reader?.coverage),
    async answer(queries, signal) {
      const answers = new Map<LanguageCode, Iterator<Answer>>();
      for (const language of new Set(queries.map((query) => query.language))) {
        const own = queries.filter((query) => query.language === language);
        answers.set(language, (await answerIn(language, own, signal)).values());
      }
      return queries.map(({ language }) => answers.get(language)!.next().value);
    },
    close() {
      for (const { reader } of opened.values()) reader?.close();
      opened.clear();
      embedded?.close();
    },
  };
}

/** The documents added in a language, in an order that depends on the text alone. */
export function* localDocuments(home: string, language: LanguageCode): Generator<string> {
  const reader = openShelf(shelfOf(home, language));
  try {
    if (reader) yield* reader.documents();
  } finally {
    reader?.close();
  }
}
