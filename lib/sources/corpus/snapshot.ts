import type { LanguageCode } from '../../text/language.ts';
import { CATALOG_FILE, FORMAT_VERSION, readCatalog, textVersion, withChecksum } from './catalog.ts';
import { hasIndex, indexPaths } from './index/index-files.ts';
import { completeIndexes } from './index/indexer.ts';
import { fileOf } from './sources.ts';
import { partPath, storeOf } from './store.ts';

export interface CorpusSnapshot {
  /** As in the language's `Coverage`. */
  version: string;
  /** The folder's place under a home, with forward slashes. */
  folder: string;
  /** Paths of files that never change. A later import may remove one, and then a new snapshot is needed. */
  files: string[];
  /** The file that names the others, to be written last. */
  catalog: { name: string; content: string };
}

/** What to copy for another home to answer alike. Undefined when no text was added in the language. */
export async function corpusSnapshot(
  home: string,
  language: LanguageCode,
  onNote?: (note: string) => void,
): Promise<CorpusSnapshot | undefined> {
  const store = storeOf(home, language);
  const { segments } = readCatalog(store);
  if (segments.length === 0) return undefined;
  const kinds = ['lists', 'words', 'positions'] as const;
  for (const kind of kinds.filter((each) => !segments.every(({ id }) => hasIndex(store, id, each)))) {
    onNote?.(`Indexing the ${kind} of ${language}`);
    await completeIndexes(store, kind);
  }
  const catalog = { ...readCatalog(store), version: FORMAT_VERSION, unreadable: [] };
  // A copy has no use for the paths of this machine's files.
  for (const entry of catalog.segments.flatMap(({ entries }) => entries)) {
    entry.sources = entry.sources.map((source) => ({ credit: source.credit, unit: source.unit, file: fileOf(source) }));
  }
  return {
    version: textVersion(catalog),
    folder: `corpora/${language}`,
    files: catalog.segments.flatMap(({ id }) => [
      partPath(store, id, 'text'),
      ...kinds.flatMap((kind) => indexPaths(store, id, kind)),
    ]),
    catalog: { name: CATALOG_FILE, content: withChecksum(catalog) },
  };
}
