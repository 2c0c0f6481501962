import { parentPort, workerData } from 'node:worker_threads';
import { InputError, reportError } from '../../common/errors.ts';
import { openLexicon } from '../../lexicon/open.ts';
import { type BuildMessage, corpusOf } from './build.ts';
import { buildContextVectors } from './context-vectors.ts';

const port = parentPort!;
const send = (message: BuildMessage): void => port.postMessage(message);
const stopping = new AbortController();
port.once('message', () => stopping.abort());
try {
  const corpus = await corpusOf(workerData.home, workerData.language);
  const onProgress = ({ done }: { done: number }): void => send({ done });
  send({ vectors: await buildContextVectors(corpus, openLexicon(), { signal: stopping.signal, onProgress }) });
} catch (error) {
  send({ error: reportError(error), isInput: error instanceof InputError });
}
port.unref();
