import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Concept } from '../../concept/concept.ts';
import type { Result } from '../../concept/result.ts';
import { CATALOG_FILE } from '../../sources/corpus/catalog.ts';
import { findCorrections } from '../../sources/corrections/store.ts';
import { dictionaryFiles } from '../../sources/dictionary/folder.ts';
import { digest } from '../api/jobs.ts';
import { keepRecent } from './recent.ts';
import type { TaskOptions, Workers } from './workers.ts';

/** A known result is returned as it is, and not in a promise. */
export type Expand = (concept: Concept, options: TaskOptions) => Result | Promise<Result>;

const KNOWN_MEGABYTES = 16;

/** `remember` is false with live sources, whose text changes unseen. Their answers have a cache of their own. */
export function createExpander(workers: Workers, home: string, { remember = true }): Expand {
  const known = keepRecent<Result>(KNOWN_MEGABYTES);
  const keyOf = (concept: Concept, stamp: string): string =>
    digest([stamp, findCorrections(concept, { home }), { ...concept, id: null }]);
  return (concept, options) => {
    const stamp = homeStamp(home);
    const key = keyOf(concept, stamp);
    const earlier = known.get(key);
    if (earlier) return { ...earlier, id: concept.id };
    return workers.run<Result>({ concept, stamp }, options).then((result) => {
      if (remember && !result.partial && keyOf(concept, homeStamp(home)) === key) known.set(key, result);
      return result;
    });
  };
}

/** Changes whenever a corpus or a dictionary does, by whichever process. */
function homeStamp(home: string): string {
  const corpora = join(home, 'corpora');
  const catalogs = existsSync(corpora) ? readdirSync(corpora).map((name) => join(corpora, name, CATALOG_FILE)) : [];
  const files = [...catalogs, ...dictionaryFiles(home)].filter(existsSync);
  const stats = files.map((path) => statSync(path, { throwIfNoEntry: false }));
  return digest([files, stats.map((stat) => [stat?.ino, stat?.ctimeMs, stat?.size])]);
}
