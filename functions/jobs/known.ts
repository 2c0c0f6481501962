import { digest } from '../../lib/app/api/jobs.ts';
import type { Concept } from '../../lib/concept/concept.ts';
import { correctionFileName } from '../../lib/sources/corrections/files.ts';
import { setting } from '../aws/settings.ts';
import { getItem, putItem, secondsFromNow } from '../aws/table.ts';
import { usesLiveSources } from '../sources/chosen.ts';
import { readManifest } from '../sources/manifest.ts';
import { DAY } from './runs.ts';

/** Covers all that a result depends on, so that new code, settings or data make every concept unknown again. */
export async function fingerprintOf({ id, ...concept }: Concept, home: string): Promise<string> {
  // An id counts only where corrections are kept under it.
  const corrections = `corrections/${correctionFileName(concept, id)}`;
  const named = corrections in (await readManifest(home)).files;
  return digest([concept, home, setting('BUILD'), setting('SOURCES'), named && id]);
}

/** The key of the result, if there is one. */
export async function recall(fingerprint: string): Promise<string | undefined> {
  return (await getItem<{ result: string }>('CACHE_TABLE', `known ${fingerprint}`))?.result;
}

export async function remember(fingerprint: string, result: string): Promise<void> {
  // A live source's text changes unseen. After an hour the stages run again, from the cache while its version holds.
  const expires = secondsFromNow(usesLiveSources() ? 3600 : 14 * DAY);
  await putItem('CACHE_TABLE', `known ${fingerprint}`, { result, expires });
}
