import { existsSync } from 'node:fs';
import { openLexicon } from '../../lexicon/open.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { openThreads, threadTask } from '../../platform/threads.ts';
import { readCatalog } from '../../sources/corpus/catalog.ts';
import { localDocuments } from '../../sources/corpus/local-search.ts';
import { storeOf } from '../../sources/corpus/store.ts';
import type { LanguageCode } from '../../text/language.ts';
import { buildContextVectors, type ContextVectors, type Corpus, type Watch } from './context-vectors.ts';

type Place = { home: string; language: LanguageCode };
type Progress = Parameters<NonNullable<Watch['onProgress']>>[0];

/** Less text than this takes too little memory to be worth a thread. */
const THREAD_BYTES = 500_000;

/** Builds in a thread where it can, as a thread's heap can be bounded, and all its memory is freed when it ends. */
export async function build(
  home: string,
  language: LanguageCode,
  lexicon: Lexicon,
  watch: Watch,
): Promise<ContextVectors> {
  const script = new URL(import.meta.url);
  const corpus = await corpusOf(home, language);
  // A caller's own lexicon cannot be sent to a thread, and a bundle has no script to start one from.
  if (corpus.bytes < THREAD_BYTES || lexicon !== openLexicon() || !existsSync(script)) {
    return buildContextVectors(corpus, lexicon, watch);
  }
  const threads = openThreads<Place, ContextVectors, Progress>(script, { heap: { young: 16, old: 256 } });
  return threads.run({ home, language }, { signal: watch.signal, onMessage: watch.onProgress }).finally(threads.close);
}

export default threadTask<Place, ContextVectors, Progress>(async ({ home, language }, { signal, send }) =>
  buildContextVectors(await corpusOf(home, language), openLexicon(), { signal, onProgress: send }),
);

export async function corpusOf(home: string, language: LanguageCode): Promise<Corpus> {
  const entries = readCatalog(storeOf(home, language)).segments.flatMap((segment) => segment.entries);
  if (entries.length > 0 || language !== 'en') {
    const bytes = entries.reduce((sum, entry) => sum + entry.bytes, 0);
    return { language, bytes, documents: localDocuments(home, language) };
  }
  const parts: string[][] = [];
  for await (const part of (await import('../../sources/corpus/wordnet-text.ts')).definitions()) parts.push(part);
  const documents = parts.flat();
  return { language, bytes: documents.reduce((sum, document) => sum + document.length, 0), documents };
}
