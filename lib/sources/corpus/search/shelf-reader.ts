import { closeSync, existsSync, openSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Credit } from '../../../common/credit.ts';
import { InputError } from '../../../common/errors.ts';
import { lazy } from '../../../common/lazy.ts';
import { damaged, explainStorageError, openDatabase } from '../../../platform/sqlite.ts';
import type { Answer, Coverage, Query } from '../../search/types.ts';
import {
  type Catalog,
  type Entry,
  entriesInOrder,
  formatOf,
  PARTS,
  type Part,
  partPath,
  readCatalog,
  type Segment,
  type Shelf,
  textVersion,
} from '../catalog.ts';
import { ftsSearch } from '../index/fts.ts';
import { readerVersion } from '../index/list-index.ts';
import { readPostings } from '../index/postings.ts';
import { documentsOf, INNER_BREAK } from '../text-file.ts';
import { answerFromLists, type ListIndex } from './list-search.ts';
import { answerFromWords, type WordIndex } from './word-search.ts';

/** A shelf as it was when opened. Its files stay readable even if a writer then removes them. */
export interface ShelfReader {
  coverage: Coverage;
  shelf: Shelf;
  /** Undefined when a query needs an index of words that has not been built. */
  answer(queries: Query[], signal?: AbortSignal): Answer[] | undefined;
  documents(): Generator<string>;
  close(): void;
}

interface OpenSegment {
  entries: Entry[];
  text: number;
  words(): WordIndex | undefined;
  lists(): ListIndex;
}

const MOST_CREDITS = 10;
const CACHE_KILOBYTES = 8000;

/** Undefined when the shelf is empty. */
export function openShelf(shelf: Shelf): ShelfReader | undefined {
  const catalog = readCatalog(shelf);
  if (catalog.segments.length === 0) return undefined;
  const closers: (() => void)[] = [];
  const close = (): void => {
    for (const closer of closers.splice(0)) closer();
  };
  const explain = (error: unknown): unknown => explainStorageError(error, shelf.folder, formatOf(shelf));
  let segments: OpenSegment[];
  try {
    segments = openSegments(shelf, catalog, closers);
  } catch (error) {
    close();
    // A writer may have replaced the segments since the catalog was read.
    if (!isDeepStrictEqual(readCatalog(shelf), catalog)) return openShelf(shelf);
    throw explain(error);
  }
  return {
    coverage: coverageOf(catalog),
    close,
    shelf,
    answer(queries, signal) {
      try {
        if (queries.some(({ match }) => match.kind !== 'listed') && !segments.every(({ words }) => words()))
          return undefined;
        return queries.map((query) => {
          signal?.throwIfAborted();
          return answer(segments, query);
        });
      } catch (error) {
        throw explain(error);
      }
    },
    *documents() {
      for (const [{ start, bytes }, { text }] of entriesInOrder(segments)) {
        for (const [document] of documentsOf(text, start, start + bytes)) yield document.replaceAll(INNER_BREAK, '\n');
      }
    },
  };
}

function answer(segments: OpenSegment[], query: Query): Answer {
  const { match } = query;
  if (match.kind === 'listed') {
    const indexes = segments.map(({ lists }) => lists());
    return answerFromLists(indexes, match, query);
  }
  const indexes = segments.map(({ words }) => words()!);
  return answerFromWords(indexes, match, query);
}

/** Refuses a segment with a file that is missing or has been cut short. */
export function checkSegment(shelf: Shelf, { id, sizes }: Segment): void {
  for (const part of PARTS) {
    const path = partPath(shelf, id, part);
    if (statSync(path, { throwIfNoEntry: false })?.size !== sizes[part]) throw damaged(path, formatOf(shelf));
  }
}

function openSegments(shelf: Shelf, { segments }: Catalog, closers: (() => void)[]): OpenSegment[] {
  const rankOf = new Map(entriesInOrder(segments).map(([entry], rank) => [entry, rank]));
  return segments.map((segment) => {
    checkSegment(shelf, segment);
    const { id, entries } = segment;
    const open = (part: Part): number => {
      const file = openSync(partPath(shelf, id, part), 'r');
      closers.push(() => closeSync(file));
      return file;
    };
    const ranks = entries.map((entry) => rankOf.get(entry)!);
    const [text, postings, sentences] = [open('text'), open('lists'), open('sentences')];
    return {
      entries,
      text,
      words: lazy(() => {
        const path = partPath(shelf, id, 'words');
        if (!existsSync(path)) return undefined;
        const database = openDatabase(path, { ...formatOf(shelf), schema: '' }, 'sealed');
        closers.push(() => database.close());
        database.exec(`PRAGMA cache_size = -${Math.ceil(CACHE_KILOBYTES / segments.length)}`);
        return { ...ftsSearch(database, 'words'), file: text, starts: entries.map(({ start }) => start), ranks };
      }),
      lists: lazy(() => {
        checkReader(shelf, segment);
        return { ...readPostings(postings), file: sentences, ranks };
      }),
    };
  });
}

/** Refuses a segment whose lists were read in another way, or with another lexicon. */
export function checkReader(shelf: Shelf, { reader }: Segment): void {
  if (reader === readerVersion()) return;
  const { subject, remedy } = formatOf(shelf);
  throw new InputError('outdated-index', `${subject} at ${shelf.folder} is from another version of wordkin. ${remedy}`);
}

function coverageOf(catalog: Catalog): Coverage {
  const entries = entriesInOrder(catalog.segments).map(([entry]) => entry);
  return {
    version: textVersion(catalog),
    credits: creditsOf(entries),
    bytes: entries.reduce((sum, { bytes }) => sum + bytes, 0),
    frequentWords: catalog.frequentWords,
  };
}

/** Every licence is named, but not each of thousands of files. */
function creditsOf(entries: Entry[]): Credit[] {
  const distinct = new Map(entries.map(({ credit }) => [`${credit.name}\n${credit.licence}`, credit]));
  const credits = [...distinct.keys()].sort().map((key) => distinct.get(key)!);
  return [...new Set(credits.map(({ licence }) => licence))].flatMap((licence) => {
    const alike = credits.filter((credit) => credit.licence === licence);
    return alike.length > MOST_CREDITS ? [{ name: `${alike.length} local corpora`, licence }] : alike;
  });
}
