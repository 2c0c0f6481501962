import type { Watch } from '../../compare/similar/context-vectors.ts';
import { languageOf } from '../../text/language.ts';
import { progressBar } from './progress.ts';

/** Shows the building of context vectors, which takes a while the first time that a corpus is used. */
export async function withVectorProgress<Value>(work: (watch: Watch) => Promise<Value>): Promise<Value> {
  const bar = progressBar({ format: (share) => `${Math.round(100 * share)}%` });
  try {
    return await work({
      onProgress: ({ language, done }) =>
        bar.update(`Building ${languageOf(language).name} context vectors, once:`, done),
    });
  } finally {
    bar.clear();
  }
}
