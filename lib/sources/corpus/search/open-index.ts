import { closeSync, openSync } from 'node:fs';
import { reportError } from '../../../common/errors.ts';
import { withTemporaryFolder } from '../../../platform/files.ts';
import { explainStorageError, openDatabase } from '../../../platform/sqlite.ts';
import { sourceOf } from '../../lists/records.ts';
import type { Entry, Segment } from '../catalog.ts';
import { ftsSearch } from '../index/fts.ts';
import { checkWords, hasIndex, type IndexKind, indexPaths } from '../index/index-files.ts';
import { readPostings } from '../index/postings.ts';
import { fileOf } from '../sources.ts';
import { formatOf, type Store, stampOf } from '../store.ts';
import type { ListIndex } from './list-search.ts';
import type { WordIndex } from './word-search.ts';

export interface OpenSegment extends Segment {
  text: number;
  /** Each entry's place in the order of the whole store. */
  ranks: number[];
}

/** One kind of index, over all of a store's segments. */
export interface OpenIndex<Index> {
  kind: IndexKind;
  /** Opens its files on first use. */
  get(): Index[];
  /** Whether all its files were there when last opened. If so, a failure means damage. */
  wasComplete(): boolean;
  rebuild(signal?: AbortSignal): Promise<void>;
  close(): void;
}

type Opener<Index> = (segment: OpenSegment, paths: [string, string], closers: (() => void)[]) => Index;

const CACHE_KILOBYTES = 8000;

/** The index of positions has the layout of that of lists: postings, and the records that they lead to. */
export function openListIndex(
  store: Store,
  segments: OpenSegment[],
  kind: 'lists' | 'positions' = 'lists',
): OpenIndex<ListIndex> {
  return openIndex(store, segments, kind, ({ ranks, entries }, paths, closers) => {
    const [postings, file] = paths.map((path) => {
      const opened = openSync(path, 'r');
      closers.push(() => closeSync(opened));
      return opened;
    });
    const sources: Uint8Array[] = [];
    return {
      ...readPostings(postings!),
      file: file!,
      ranks,
      sourceOf: (nth) => (sources[nth] ??= sourceIn(entries[nth]!)),
    };
  });
}

/** Of several files with the same text, the first by name, so that the order of adding does not count. */
function sourceIn({ sources }: Entry): Uint8Array {
  const named = sources.map((source) => ({ unit: source.unit, file: fileOf(source) }));
  const [first] = named.sort((a, b) => (!b.file || (a.file && a.file < b.file) ? -1 : 1));
  return sourceOf(first?.unit, first?.file);
}

export function openWordIndex(store: Store, segments: OpenSegment[]): OpenIndex<WordIndex> {
  return openIndex(store, segments, 'words', (segment, paths, closers) => {
    checkWords(store, segment, paths);
    const database = openDatabase(paths[0], { ...formatOf(store), schema: '' }, 'sealed');
    closers.push(() => database.close());
    database.exec(`PRAGMA cache_size = -${Math.ceil(CACHE_KILOBYTES / segments.length)}`);
    const { text: file, entries, ranks } = segment;
    return { ...ftsSearch(database, 'words'), file, starts: entries.map(({ start }) => start), ranks };
  });
}

function openIndex<Index>(
  store: Store,
  segments: OpenSegment[],
  kind: IndexKind,
  open: Opener<Index>,
): OpenIndex<Index> {
  const closers: (() => void)[] = [];
  const stamp = (id: string): string => stampOf(indexPaths(store, id, kind)[0]);
  let opened: Index[] | undefined;
  /** The state of the files that were opened, so that what another process has since rebuilt is left alone. */
  let stamps: Map<string, string> | undefined;
  let closed = false;

  function release(): void {
    for (const closer of closers.splice(0)) closer();
    opened = undefined;
  }

  function load(folder: string): Index[] {
    release();
    const complete = segments.every(({ id }) => hasIndex({ ...store, folder }, id, kind));
    stamps = complete ? new Map(segments.map(({ id }) => [id, stamp(id)])) : undefined;
    opened = segments.map((segment) => open(segment, indexPaths({ folder }, segment.id, kind), closers));
    return opened;
  }

  return {
    kind,
    get: () => opened ?? load(store.folder),
    wasComplete: () => stamps !== undefined,
    async rebuild(signal) {
      const faulty = stamps;
      release();
      const { buildIndexes, completeIndexes } = await import('../index/indexer.ts');
      try {
        await completeIndexes(store, kind, { signal }, (id) => faulty?.get(id) === stamp(id));
      } catch (error) {
        if (reportError(error).code !== 'no-access') throw error;
        // The home is read-only. Open files outlast their names, so this copy goes when the process does.
        await withTemporaryFolder(async (folder) => {
          await buildIndexes(store, segments, kind, { signal, folder }).catch((cause) => {
            throw explainStorageError(cause, folder, formatOf(store));
          });
          if (!closed) load(folder);
        });
      }
    },
    close() {
      closed = true;
      release();
    },
  };
}
