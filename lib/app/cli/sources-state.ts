import { createRequire } from 'node:module';
import { listCorpora } from '../../sources/corpus/corpora.ts';
import { listCorrections } from '../../sources/corrections/store.ts';
import { listDictionaries } from '../../sources/dictionary/dictionaries.ts';
import { checkSourceOptions } from '../../sources/options.ts';
import type { WordkinOptions } from '../wordkin.ts';

/** All that a result depends on besides its concept. A batch resumes only while this is the same. */
export function sourcesState({ corrections, guessGlosses, ...sources }: WordkinOptions): unknown {
  // Putting a key or contact right must not lose the work done so far.
  const settings = { ...checkSourceOptions(sources), keys: null, contact: null, cache: null };
  const { version } = createRequire(import.meta.url)('../../../package.json');
  return [version, settings, listCorpora(), listDictionaries(), corrections && listCorrections(), guessGlosses];
}
