import { existsSync } from 'node:fs';
import { openLexicon } from '../../lexicon/open.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { openThreads, threadTask } from '../../platform/threads.ts';
import type { LanguageCode } from '../../text/language.ts';
import { buildIndex } from './build.ts';
import { sampleOf } from './sample.ts';

interface Task {
  home: string;
  language: LanguageCode;
  path: string;
}

/** Less text than this is indexed in about a second, and needs neither a thread nor a word to the user. */
const SMALL_BYTES = 1e6;

/**
 * Writes the usage index of a home's text to a file, in a thread where it can: that leaves a server free to answer, and
 * gives all its memory back when it ends. `onProgress` is told the share that is done.
 */
export async function prepareIndex(
  task: Task,
  lexicon: Lexicon,
  onProgress: (done: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  const text = sampleOf(task.home, task.language);
  if (text.bytes < SMALL_BYTES) return buildIndex(text, lexicon, task.path);
  onProgress(0);
  const script = new URL(import.meta.url);
  // A caller's own lexicon cannot be sent to a thread, and a bundle has no script to start one from.
  if (lexicon !== openLexicon() || !existsSync(script)) {
    return buildIndex(text, lexicon, task.path, (done) => {
      signal?.throwIfAborted();
      onProgress(done);
    });
  }
  const threads = openThreads<Task, void, number>(script, { heap: { young: 8, old: 224 } });
  return threads.run(task, { signal, onMessage: onProgress }).finally(threads.close);
}

export default threadTask<Task, void, number>(({ home, language, path }, { signal, send }) =>
  buildIndex(sampleOf(home, language), openLexicon(), path, (done) => {
    signal.throwIfAborted();
    send(done);
  }),
);
