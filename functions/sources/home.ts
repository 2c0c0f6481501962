import { createWriteStream, existsSync, mkdirSync, rmSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import pMap from 'p-map';
import { isOutdatedIndex } from '../../lib/sources/corpus/index/index-files.ts';
import { type LocalSearch, openLocalSearch } from '../../lib/sources/corpus/local-search.ts';
import { examplesOf } from '../../lib/sources/search/query.ts';
import type { SearchSource } from '../../lib/sources/search/types.ts';
import { USAGE_FOLDER } from '../../lib/sources/usage/local-usage.ts';
import { getStream } from '../aws/bucket.ts';
import { fileKey, type Manifest, readManifest } from './manifest.ts';

/** A copy of an uploaded home on the function's disk, fetched a part at a time as it is needed. */
export interface Home {
  folder: string;
  manifest: Manifest;
  search: SearchSource;
  /** Makes sure of the files whose paths pass `wanted`. */
  fetch(wanted: (path: string) => boolean): Promise<void>;
}

interface Copy {
  folder: string;
  local: LocalSearch;
  users: number;
  manifest?: Manifest;
  downloads: Map<string, Promise<void>>;
}

const copies = new Map<string, Copy>();

/** A copy outlives the invocation, until another version needs the room. */
export async function withHome<Value>(version: string, use: (home: Home) => Promise<Value>): Promise<Value> {
  const copy = copies.get(version) ?? newCopy(version);
  copy.users++;
  try {
    copy.manifest ??= await readManifest(version);
    return await use(homeOf(copy, copy.manifest));
  } finally {
    copy.users--;
  }
}

function newCopy(version: string): Copy {
  for (const [other, { folder, local, users }] of copies) {
    if (users > 0) continue;
    local.close();
    rmSync(folder, { recursive: true, force: true });
    copies.delete(other);
  }
  const folder = join(tmpdir(), `wordkin-${version}`);
  mkdirSync(folder, { recursive: true });
  const embeddedIndex = join(process.env.LAMBDA_TASK_ROOT!, 'wordnet-text');
  const copy = { folder, local: openLocalSearch(folder, { embeddedIndex }), users: 0, downloads: new Map() };
  copies.set(version, copy);
  return copy;
}

function homeOf({ folder, local, downloads }: Copy, manifest: Manifest): Home {
  const { files, coverage } = manifest;
  const fetchOne = (path: string): Promise<void> => {
    const download =
      downloads.get(path) ?? fetchFile(files[path]!.hash, join(folder, path)).finally(() => downloads.delete(path));
    downloads.set(path, download);
    return download;
  };
  const fetch: Home['fetch'] = async (wanted) => {
    await pMap(Object.keys(files).filter(wanted), fetchOne, { concurrency: 6 });
  };
  return {
    folder,
    manifest,
    fetch,
    search: {
      traits: local.traits,
      coverage: async (language, ...rest) => coverage[language] ?? local.coverage(language, ...rest),
      async answer(queries, signal) {
        await fetch(inCorpora(queries.map((query) => query.language)));
        const usage = queries.filter(examplesOf).map(({ language }) => `${USAGE_FOLDER}/${language}.`);
        await fetch((path) => usage.some((start) => path.startsWith(start)));
        return local.answer(queries, signal);
      },
    },
  };
}

/** Indexes that another version uploaded are of no use. The function builds its own from the text. */
export function inCorpora(languages: string[]): (path: string) => boolean {
  return (path) => !isOutdatedIndex(path) && languages.some((language) => path.startsWith(`corpora/${language}/`));
}

/** The disk survives a timeout or a crash, so only a whole file gets its name. */
async function fetchFile(hash: string, path: string): Promise<void> {
  if (existsSync(path)) return;
  await mkdir(dirname(path), { recursive: true });
  await pipeline(await getStream(fileKey(hash)), createWriteStream(`${path}.part`));
  await rename(`${path}.part`, path);
}
