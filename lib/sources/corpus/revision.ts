import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  type Entry,
  FORMAT_VERSION,
  type Part,
  partPath,
  readCatalog,
  SEGMENT_FILE,
  type Segment,
  type Shelf,
  writeCatalog,
} from './catalog.ts';
import { Draft } from './draft.ts';
import { frequentWords } from './frequent-words.ts';
import { indexLists } from './index/indexer.ts';
import { readerVersion } from './index/list-index.ts';
import type { Watch } from './progress.ts';
import type { Outcome, Source } from './read/read-inputs.ts';
import { checkSegment } from './search/shelf-reader.ts';

/** A segment takes no more files past this size, which bounds the work of replacing one of them. */
const FULL_BYTES = 256 << 20;

/** Every query visits every segment, so small ones are merged once there are more than this. */
const MOST_SMALL_SEGMENTS = 6;

export interface RevisionOptions extends Watch {
  /** Start from an empty shelf, whatever it holds. */
  afresh?: boolean;
  /** Build every index again. */
  reindex?: boolean;
}

/** Applies all of `change` or none of it. The caller holds the shelf's lock. */
export async function revise<Value>(
  shelf: Shelf,
  options: RevisionOptions,
  change: (revision: Revision) => Promise<Value> | Value,
): Promise<Value> {
  const revision = new Revision(shelf, options);
  try {
    const value = await change(revision);
    await revision.commit();
    return value;
  } finally {
    revision.close();
  }
}

export class Revision {
  readonly segments: Segment[];
  readonly #shelf: Shelf;
  readonly #options: RevisionOptions;
  /** The segments that the catalog on disk names. */
  #stored: Segment[];
  readonly #drafts: Draft[] = [];
  readonly #byHash = new Map<string, Entry>();
  readonly #byOrigin = new Map<string | undefined, Entry>();
  readonly #dropped = new Set<Entry>();
  /** Entries whose text was read again, and where from. */
  readonly #seen = new Map<Entry, string | undefined>();

  constructor(shelf: Shelf, options: RevisionOptions) {
    this.#shelf = shelf;
    this.#options = options;
    this.#stored = options.afresh ? [] : readCatalog(shelf).segments;
    this.segments = structuredClone(this.#stored);
    for (const entry of this.segments.flatMap((segment) => segment.entries)) {
      this.#byHash.set(entry.hash, entry);
      if (entry.origin) this.#byOrigin.set(entry.origin, entry);
    }
    this.#sweep();
  }

  async add(batches: AsyncIterable<string[]>, { credit, origin, chosen }: Source): Promise<Outcome> {
    const draft = this.#draft();
    const extent = await draft.write(batches, this.#options.signal);
    const size = { documents: extent.documents, bytes: extent.bytes };
    const earlier = this.#byOrigin.get(origin);
    const same = this.#byHash.get(extent.hash);
    if (earlier && earlier !== same) this.drop(earlier);
    if (extent.documents === 0) return { status: 'empty', ...size };
    if (same) {
      same.credit = { ...same.credit, ...chosen };
      if (origin || !this.#seen.has(same)) this.#seen.set(same, origin);
      return { status: earlier && earlier !== same ? 'replaced' : 'unchanged', ...size };
    }
    const entry = { credit: { ...(earlier?.credit ?? credit), ...chosen }, ...(origin && { origin }), ...extent };
    draft.keep(entry);
    this.#byHash.set(entry.hash, entry);
    return { status: earlier ? 'replaced' : 'added', ...size };
  }

  drop(entry: Entry): void {
    this.#dropped.add(entry);
  }

  async commit(): Promise<void> {
    this.#followMoves();
    const kept = this.#rewriteSegments();
    const drafts = this.#drafts.filter((draft) => draft.bytes > 0);
    if (drafts.length === 0 && !this.#options.afresh && isDeepStrictEqual(kept, this.#stored)) return;
    // This thread counts words while the others index. Those must have ended before their files can be swept.
    const counting = async () => frequentWords(this.#shelf, [...kept, ...drafts]);
    const tasks = [this.#index(drafts), counting()] as const;
    await Promise.allSettled(tasks);
    const [indexed, words] = await Promise.all(tasks);
    this.#options.signal?.throwIfAborted();
    const segments = [...kept, ...indexed];
    const catalog = { version: FORMAT_VERSION, frequentWords: words, segments };
    writeCatalog(this.#shelf, catalog);
    this.#stored = segments;
  }

  close(): void {
    for (const draft of this.#drafts) draft.close();
    this.#sweep();
  }

  /** Text whose file has gone or changed, but which was just read from another, now belongs to that one. */
  #followMoves(): void {
    for (const [entry, origin] of this.#seen) {
      const gone = !entry.origin || (isAbsolute(entry.origin) && !existsSync(entry.origin));
      if (this.#dropped.delete(entry) || (gone && origin)) entry.origin = origin;
    }
  }

  /** Copies what remains of changed and small segments into drafts, and gives the segments that stay as they are. */
  #rewriteSegments(): Segment[] {
    const changed = (segment: Segment): boolean =>
      segment.reader !== readerVersion() || segment.entries.some((entry) => this.#dropped.has(entry));
    const rewritten = new Set(this.segments.filter((segment) => this.#options.reindex || changed(segment)));
    const small = this.segments
      .filter((segment) => !rewritten.has(segment) && segment.sizes.text < FULL_BYTES)
      .sort((a, b) => a.sizes.text - b.sizes.text);
    let merged = this.#drafts.at(-1)?.bytes ?? 0;
    if (merged > 0 && small.length >= MOST_SMALL_SEGMENTS) {
      for (const [index, segment] of small.entries()) {
        if (index > 0 && segment.sizes.text > 2 * merged) break;
        rewritten.add(segment);
        merged += segment.sizes.text;
      }
    }
    for (const segment of this.segments) {
      const remaining = segment.entries.filter((entry) => !this.#dropped.has(entry));
      if (remaining.length > 0 && !this.#options.reindex) checkSegment(this.#shelf, segment);
      if (rewritten.has(segment)) for (const entry of remaining) this.#draft().copy(segment.id, entry);
    }
    return this.segments.filter((segment) => !rewritten.has(segment));
  }

  async #index(drafts: Draft[]): Promise<Segment[]> {
    const total = drafts.reduce((sum, { bytes }) => sum + bytes, 0);
    const segments: Segment[] = [];
    let before = 0;
    for (const draft of drafts) {
      const report = (done: number) => this.#options.onProgress?.({ stage: 'indexing', done: before + done, total });
      draft.trim();
      await indexLists(this.#shelf, draft, report, this.#options.signal);
      report(draft.bytes);
      before += draft.bytes;
      const size = (part: Part): number => statSync(partPath(this.#shelf, draft.id, part)).size;
      const sizes = { text: draft.bytes, lists: size('lists'), sentences: size('sentences') };
      segments.push({ id: draft.id, sizes, reader: readerVersion(), entries: draft.entries });
    }
    return segments;
  }

  #draft(): Draft {
    if ((this.#drafts.at(-1)?.bytes ?? FULL_BYTES) >= FULL_BYTES) this.#drafts.push(new Draft(this.#shelf));
    return this.#drafts.at(-1)!;
  }

  /** Removes the files that the catalog does not name: replaced segments, and what a failed or killed import left. */
  #sweep(): void {
    const ids = new Set(this.#stored.map(({ id }) => id));
    for (const name of readdirSync(this.#shelf.folder)) {
      if (!SEGMENT_FILE.test(name) || ids.has(name.split('.')[0]!)) continue;
      try {
        rmSync(join(this.#shelf.folder, name));
      } catch {
        // Windows keeps a file that a reader has open. The next change removes it.
      }
    }
  }
}
