import { closeSync, openSync } from 'node:fs';
import { openDatabase } from '../../../platform/sqlite.ts';
import { type TaskContext, threadTask } from '../../../platform/threads.ts';
import { languageOf } from '../../../text/language.ts';
import { formatOf, partPath, type Store } from '../store.ts';
import { documentsOf, lineFrom } from '../text-file.ts';
import { type ListBlock, readBlock } from './list-index.ts';
import { positionIndexer } from './position-index.ts';
import { indexWords, WORD_SCHEMA } from './word-index.ts';

/** Work on a segment's text, which can be done in any thread. */
export type IndexJob = { store: Store; id: string; bytes: number } & (
  | { kind: 'words'; path: string }
  /** `starts` says where each added file begins. Threads share `next`, the number of the next block to read. */
  | { kind: 'lists' | 'positions'; starts: number[]; next: Int32Array }
);

export type NumberedBlock = [block: ListBlock, number: number];

/** How much text a thread takes at a time. Each spelling is stored anew for each stretch of positions. */
export const BLOCK_BYTES = { lists: 1 << 20, positions: 16 << 20 };

export default threadTask(runJob);

export function runJob(job: IndexJob, { signal, send }: TaskContext<NumberedBlock>): void {
  const { store, id, bytes } = job;
  const text = openSync(partPath(store, id, 'text'), 'r');

  function* documents(start: number, end: number): Generator<[text: string, id: number]> {
    for (const document of documentsOf(text, start, end)) {
      signal.throwIfAborted();
      yield document;
    }
  }

  function* stretches(next: Int32Array, size: number): Generator<[ReturnType<typeof documents>, block: number]> {
    const boundary = (block: number): number => lineFrom(text, Math.min(bytes, block * size));
    for (let block = Atomics.add(next, 0, 1); block * size < bytes; block = Atomics.add(next, 0, 1)) {
      yield [documents(boundary(block), boundary(block + 1)), block];
    }
  }

  function readLists(starts: Set<number>, next: Int32Array): void {
    for (const [stretch, block] of stretches(next, BLOCK_BYTES.lists)) {
      const read = readBlock(stretch, starts, store.language);
      send([read, block], [read.records.buffer, read.postings.buffer]);
    }
  }

  function readPositions(next: Int32Array): void {
    const index = positionIndexer(store.language);
    for (const [stretch, number] of stretches(next, BLOCK_BYTES.positions)) {
      for (const read of index(stretch)) send([read, number], [read.records.buffer, read.postings.buffer]);
    }
  }

  try {
    if (job.kind === 'words') writeWordIndex(job.path, store, documents(0, bytes));
    else if (job.kind === 'lists') readLists(new Set(job.starts), job.next);
    else readPositions(job.next);
  } finally {
    closeSync(text);
  }
}

function writeWordIndex(path: string, store: Store, documents: Iterable<[text: string, id: number]>): void {
  const database = openDatabase(path, { ...formatOf(store), schema: WORD_SCHEMA }, 'draft');
  try {
    database.exec('BEGIN');
    indexWords(documents, database, languageOf(store.language));
    database.exec('COMMIT');
  } finally {
    database.close();
  }
}
