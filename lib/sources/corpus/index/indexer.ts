import { closeSync, existsSync, openSync } from 'node:fs';
import { PRIVATE_FILE, withDraft } from '../../../platform/files.ts';
import { partPath, readCatalog, type Shelf } from '../catalog.ts';
import type { Draft } from '../draft.ts';
import { withLock } from '../lock.ts';
import { BLOCK_BYTES, type IndexJob } from './index-jobs.ts';
import { runInThreads } from './index-threads.ts';
import { ListIndexWriter } from './list-index.ts';

/** Each reader warms up for itself, which less text than this does not repay. A third would pass 512 MB. */
const TWO_READERS_BYTES = 20e6;

/** Builds a new segment's index of lists. Other threads read them, and this one writes. */
export async function indexLists(
  shelf: Shelf,
  { id, bytes, entries }: Draft,
  onDone: (bytes: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  const starts = entries.map(({ start }) => start);
  const job: IndexJob = { kind: 'lists', shelf, id, bytes, starts, next: new Int32Array(new SharedArrayBuffer(4)) };
  const files: number[] = [];
  try {
    for (const part of ['lists', 'sentences'] as const)
      files.push(openSync(partPath(shelf, id, part), 'w', PRIVATE_FILE));
    const writer = new ListIndexWriter(files[0]!, files[1]!);
    let blocks = 0;
    await runInThreads(job, bytes < TWO_READERS_BYTES ? 1 : 2, signal, ([block, number]) => {
      writer.add(block, number);
      onDone(Math.min(bytes, blocks++ * BLOCK_BYTES));
    });
    writer.finish();
  } finally {
    for (const file of files) closeSync(file);
  }
}

/** Builds the indexes of words that a shelf lacks. Only the paper's method needs them, so they wait until it asks. */
export function indexAllWords(shelf: Shelf, signal?: AbortSignal): Promise<void> {
  return withLock(shelf, { signal }, async () => {
    for (const { id, sizes } of readCatalog(shelf).segments) {
      const path = partPath(shelf, id, 'words');
      if (existsSync(path)) continue;
      await withDraft(shelf.folder, async (draft) => {
        await runInThreads({ kind: 'words', shelf, id, bytes: sizes.text, path: draft }, 1, signal);
        return path;
      });
    }
  });
}
