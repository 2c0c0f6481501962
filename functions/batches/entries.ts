import pMap from 'p-map';
import { digest } from '../../lib/app/api/jobs.ts';
import type { Concept } from '../../lib/concept/concept.ts';
import type { Failure } from '../../lib/concept/result.ts';
import { getJson, putJson } from '../aws/bucket.ts';

/** One place in a batch: a checked concept, or why there is none. A scheduled run's come from a file. */
export interface Entry {
  file?: string;
  concept: Concept | Failure;
}

/** Concepts stay out of the Map's items, which are limited to 256 KiB. They lie in pages, so that one is quick to get. */
export const PAGE = 100;

const pageKey = (run: string, page: number): string => `batches/${run}/entries/${page}.json`;

export async function saveEntries(run: string, entries: Entry[]): Promise<void> {
  const pages = Array.from({ length: Math.ceil(entries.length / PAGE) }, (_, page) => page);
  await pMap(pages, (page) => putJson(pageKey(run, page), entries.slice(page * PAGE, (page + 1) * PAGE)), {
    concurrency: 16,
  });
}

/** The page that holds `index`. */
export function loadPage(run: string, index: number): Promise<Entry[]> {
  return getJson(pageKey(run, Math.floor(index / PAGE)));
}

export function jobIdOf(run: string, index: number): string {
  return digest([run, index]);
}
