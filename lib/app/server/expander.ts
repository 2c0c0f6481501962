import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Concept } from '../../concept/concept.ts';
import type { Result } from '../../concept/result.ts';
import { CATALOG_FILE } from '../../sources/corpus/catalog.ts';
import { applyCorrections, correctionNotes } from '../../sources/corrections/corrections.ts';
import { findCorrections } from '../../sources/corrections/store.ts';
import { dictionaryFiles } from '../../sources/dictionary/folder.ts';
import { digest } from '../api/jobs.ts';
import type { Pool, TaskOptions } from './pool.ts';
import { keepRecent } from './recent.ts';

/** Expands a concept with its saved corrections. A known result is returned as it is, and not in a promise. */
export type Expand = (concept: Concept, options: TaskOptions) => Result | Promise<Result>;

const KNOWN_MEGABYTES = 16;

/** `remember` is false with live sources, whose text changes unseen. Their answers have a cache of their own. */
export function createExpander(pool: Pool, home: string, { remember = true, corrections = true }): Expand {
  const known = keepRecent<Result>(KNOWN_MEGABYTES);
  return (asked, options) => {
    const saved = corrections ? findCorrections(asked, { home }) : undefined;
    const concept = applyCorrections(asked, saved);
    const stamp = homeStamp(home);
    const key = digest([stamp, { ...concept, id: null }]);
    const finish = (result: Result): Result => ({
      ...result,
      id: asked.id,
      notes: [...result.notes, ...correctionNotes(asked, saved)],
    });
    const earlier = known.get(key);
    if (earlier) return finish(earlier);
    return pool.run<Result>({ concept, stamp }, options).then((result) => {
      if (remember && !result.partial && homeStamp(home) === stamp) known.set(key, result);
      return finish(result);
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
