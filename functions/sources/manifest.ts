import type { Coverage } from '../../lib/sources/search/types.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { getJson } from '../aws/bucket.ts';
import { getItem } from '../aws/table.ts';

/** One upload of a user's home folder. Neither it nor its files ever change. */
export interface Manifest {
  /** By their path in the home. */
  files: Record<string, { hash: string; bytes: number }>;
  /** So that a job can be planned without fetching any corpus. */
  coverage: Partial<Record<LanguageCode, Coverage>>;
  /** The version of the lexicon that the word vectors among the files were built with. */
  lexicon?: string;
}

/** The item that names the upload which new jobs use. */
export const HOME_KEY = 'home';
const NOTHING_UPLOADED = 'none';

export const manifestKey = (version: string): string => `home/manifests/${version}.json`;
export const fileKey = (hash: string): string => `home/files/${hash}`;

export async function currentHome(): Promise<string> {
  return (await getItem<{ version: string }>('JOB_TABLE', HOME_KEY))?.version ?? NOTHING_UPLOADED;
}

let last: { version: string; manifest: Manifest } | undefined;

export async function readManifest(version: string): Promise<Manifest> {
  if (version === NOTHING_UPLOADED) return { files: {}, coverage: {} };
  if (last?.version !== version) last = { version, manifest: await getJson(manifestKey(version)) };
  return last.manifest;
}
