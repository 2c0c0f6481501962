import type { LanguageCode } from '../../text/language.ts';
import { CATALOG_FILE, PARTS, readCatalog, segmentPaths, shelfOf, textVersion } from './catalog.ts';
import { indexAllWords } from './index/indexer.ts';
import { checkReader } from './search/shelf-reader.ts';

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
export async function corpusSnapshot(home: string, language: LanguageCode): Promise<CorpusSnapshot | undefined> {
  const shelf = shelfOf(home, language);
  const catalog = readCatalog(shelf);
  if (catalog.segments.length === 0) return undefined;
  for (const segment of catalog.segments) checkReader(shelf, segment);
  await indexAllWords(shelf);
  // A copy has no use for the paths of this machine's files.
  const content = JSON.stringify(catalog, (key, value) => (key === 'origin' ? undefined : value));
  return {
    version: textVersion(catalog),
    folder: `corpora/${language}`,
    files: segmentPaths(shelf, catalog.segments, [...PARTS, 'words']),
    catalog: { name: CATALOG_FILE, content },
  };
}
