import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { lazy } from '../../../common/lazy.ts';
import { openLexicon } from '../../../lexicon/open.ts';
import { writeWhole } from '../../../platform/files.ts';
import { RECORD_VERSION } from '../../lists/records.ts';
import type { Segment } from '../catalog.ts';
import { checkText, chunksOf } from '../integrity.ts';
import { partPath, type Store, stampOf } from '../store.ts';

/** Raise this when the layout of an index file changes, or how text is cut into words. */
const INDEX_VERSION = 2;

/** Each index's files. All are derived from the text, and built again whenever they are missing or damaged. */
const FILES = { lists: ['lists', 'sentences'], words: ['words', 'checksum'], positions: ['forms', 'positions'] };

export type IndexKind = keyof typeof FILES;

/** Part of the files' names, so that those made by other rules or with another lexicon are never opened. */
const edition = lazy(() => crc32(`${INDEX_VERSION} ${RECORD_VERSION} ${openLexicon().version}`).toString(36));

export function indexPaths({ folder }: Pick<Store, 'folder'>, id: string, kind: IndexKind): [string, string] {
  return FILES[kind].map((ending) => join(folder, `${id}.${edition()}.${ending}`)) as [string, string];
}

export function hasIndex(store: Store, id: string, kind: IndexKind): boolean {
  return indexPaths(store, id, kind).every(existsSync);
}

export function isOutdatedIndex(name: string): boolean {
  return (
    /\.(lists|sentences|words|checksum|forms|positions|words\.new)$/.test(name) && !name.includes(`.${edition()}.`)
  );
}

export function writeWordChecksum(store: Store, id: string, [words, note]: [string, string], sum = sumOf(words)): void {
  writeWhole(note, JSON.stringify({ sum, checked: stampsOf(store, id, words) }), { durable: false });
}

/** SQLite does not check what it reads. So the index and its text are checked whole, if either has been touched. */
export function checkWords(store: Store, segment: Segment, paths: [string, string]): void {
  const { sum, checked } = JSON.parse(readFileSync(paths[1], 'utf8'));
  if (checked === stampsOf(store, segment.id, paths[0])) return;
  if (sum !== sumOf(paths[0])) throw new Error('The word index is malformed.');
  checkText(store, segment, segment.entries);
  try {
    writeWordChecksum(store, segment.id, paths, sum);
  } catch {
    // On a read-only disk, each process checks them.
  }
}

function stampsOf(store: Store, id: string, words: string): string {
  return [partPath(store, id, 'text'), words].map(stampOf).join();
}

function sumOf(path: string): number {
  let sum = 0;
  for (const chunk of chunksOf(path)) if (chunk.length > 0) sum = crc32(chunk, sum);
  return sum;
}
