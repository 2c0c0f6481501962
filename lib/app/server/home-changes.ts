import { join } from 'node:path';
import { catalogStamp, readCatalog } from '../../sources/corpus/catalog.ts';
import { namesIn, type Store, stampOf, storeOf } from '../../sources/corpus/store.ts';
import { dictionaryFiles } from '../../sources/dictionary/folder.ts';
import type { LanguageCode } from '../../text/language.ts';
import { digest } from '../api/jobs.ts';

const POLL_MILLISECONDS = 1000;

/** How long a job that was running when text was removed stays after it ends, for its client to fetch. */
export const GRACE_MILLISECONDS = 60_000;

/** Changes whenever a corpus or a dictionary does, by whichever process. */
export function homeStamp(home: string): string {
  return digest([storesIn(home).map(catalogStamp), dictionaryFiles(home).map((path) => [path, stampOf(path)])]);
}

/** Calls `forget` soon after any text is removed from the home. The function that it gives checks at once. */
export function watchRemovals(home: string, closing: AbortSignal, forget: () => void): () => void {
  const known = new Map<string, { stamp: string; hashes: Set<string> }>();
  function check(): void {
    for (const language of new Set([...known.keys(), ...storesIn(home).map((store) => store.language)])) {
      const store = storeOf(home, language as LanguageCode);
      const [stamp, before] = [catalogStamp(store), known.get(language)];
      if (before?.stamp === stamp) continue;
      try {
        const hashes = new Set(readCatalog(store).segments.flatMap(({ entries }) => entries.map(({ hash }) => hash)));
        known.set(language, { stamp, hashes });
        if ([...(before?.hashes ?? [])].some((hash) => !hashes.has(hash))) forget();
      } catch {
        // The concepts that need a damaged catalog say so.
      }
    }
  }
  check();
  const timer = setInterval(check, POLL_MILLISECONDS).unref();
  closing.addEventListener('abort', () => clearInterval(timer));
  return check;
}

function storesIn(home: string): Store[] {
  try {
    return namesIn(join(home, 'corpora')).map((name) => storeOf(home, name as LanguageCode));
  } catch {
    return [];
  }
}
