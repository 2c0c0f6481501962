import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type ErrorReport, InputError, WordkinError } from '../../common/errors.ts';
import { openLexicon } from '../../lexicon/open.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { readCatalog, shelfOf } from '../../sources/corpus/catalog.ts';
import { localDocuments } from '../../sources/corpus/local-search.ts';
import type { LanguageCode } from '../../text/language.ts';
import { buildContextVectors, type ContextVectors, type Corpus, type Watch } from './context-vectors.ts';

export type BuildMessage = { done: number } | { vectors: ContextVectors } | { error: ErrorReport; isInput: boolean };

/** Less text than this takes too little memory to be worth a thread. */
const THREAD_BYTES = 500_000;

/** Builds in a thread where it can, as a thread's heap can be bounded, and all its memory is freed when it ends. */
export async function build(
  home: string,
  language: LanguageCode,
  lexicon: Lexicon,
  watch: Watch,
): Promise<ContextVectors> {
  const script = new URL(`./build-worker${extname(import.meta.url)}`, import.meta.url);
  const corpus = await corpusOf(home, language);
  // A caller's own lexicon cannot be sent to a thread, and a bundle has no script to start one from.
  if (corpus.bytes < THREAD_BYTES || lexicon !== openLexicon() || !existsSync(script)) {
    return buildContextVectors(corpus, lexicon, watch);
  }
  const { signal, onProgress } = watch;
  signal?.throwIfAborted();
  const resourceLimits = { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 256 };
  const worker = new Worker(script, { workerData: { home, language }, execArgv: [], resourceLimits });
  // A thread is asked to stop, as ending it inside a call to SQLite could bring the process down.
  const stop = (): void => worker.postMessage('stop');
  signal?.addEventListener('abort', stop);
  let last: BuildMessage | undefined;
  await new Promise((resolve, reject) => {
    worker.on('error', reject).on('exit', resolve);
    worker.on('message', (message: BuildMessage) => {
      if ('done' in message) onProgress?.({ language, done: message.done });
      else last = message;
    });
  }).finally(() => signal?.removeEventListener('abort', stop));
  signal?.throwIfAborted();
  if (last && 'vectors' in last) return last.vectors;
  const { error, isInput } = last as Extract<BuildMessage, { error: ErrorReport }>;
  throw new (isInput ? InputError : WordkinError)(error.code, error.message);
}

export async function corpusOf(home: string, language: LanguageCode): Promise<Corpus> {
  const entries = readCatalog(shelfOf(home, language)).segments.flatMap((segment) => segment.entries);
  if (entries.length > 0 || language !== 'en') {
    const bytes = entries.reduce((sum, entry) => sum + entry.bytes, 0);
    return { language, bytes, documents: localDocuments(home, language) };
  }
  const parts: string[][] = [];
  for await (const part of (await import('../../sources/corpus/wordnet-text.ts')).definitions()) parts.push(part);
  const documents = parts.flat();
  return { language, bytes: documents.reduce((sum, document) => sum + document.length, 0), documents };
}
