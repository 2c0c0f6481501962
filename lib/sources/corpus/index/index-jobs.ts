import { closeSync, openSync } from 'node:fs';
import { openDatabase } from '../../../platform/sqlite.ts';
import { type TaskContext, threadTask } from '../../../platform/threads.ts';
import { languageOf } from '../../../text/language.ts';
import { formatOf, partPath, type Store } from '../store.ts';
import { documentsOf, lineFrom } from '../text-file.ts';
import { type ListBlock, readBlock } from './list-index.ts';
import { indexWords, WORD_SCHEMA } from './word-index.ts';

/** Work on a segment's text, which can be done in any thread. */
export type IndexJob = { store: Store; id: string; bytes: number } & (
  | { kind: 'words'; path: string }
  /** `starts` says where each added file begins. Threads share `next`, the number of the next block to read. */
  | { kind: 'lists'; starts: number[]; next: Int32Array }
);

export type NumberedBlock = [block: ListBlock, number: number];

export const BLOCK_BYTES = 1 << 20;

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

  function readLists(starts: Set<number>, next: Int32Array): void {
    const boundary = (block: number): number => lineFrom(text, Math.min(bytes, block * BLOCK_BYTES));
    for (let block = Atomics.add(next, 0, 1); block * BLOCK_BYTES < bytes; block = Atomics.add(next, 0, 1)) {
      const read = readBlock(documents(boundary(block), boundary(block + 1)), starts, store.language);
      send([read, block], [read.records.buffer, read.postings.buffer]);
    }
  }

  try {
    if (job.kind === 'lists') readLists(new Set(job.starts), job.next);
    else writeWordIndex(job.path, store, documents(0, bytes));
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
