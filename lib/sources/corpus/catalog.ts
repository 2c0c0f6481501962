import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { flush, isMissing, writeWhole } from '../../platform/files.ts';
import { checkVersion, damaged, explainStorageError } from '../../platform/sqlite.ts';
import type { LanguageCode } from '../../text/language.ts';

// A shelf is one language's folder. It holds segments, which never change once written, and a catalog that names
// them. Every change writes new segments and then swaps the catalog, so a reader sees all of it or none.

export const FORMAT_VERSION = 1;
export const CATALOG_FILE = 'catalog.json';

/** A segment's files: its documents, a line each, the lists read from them with their sentences, and the index of those. */
export const PARTS = ['text', 'sentences', 'lists'] as const;
/** Its index of words is made when first needed, and so is not in the catalog. */
export type Part = (typeof PARTS)[number] | 'words';
export const SEGMENT_FILE = /^[0-9a-f]{16}\.(text|sentences|lists|words(\.new)?)$/;

export interface Shelf {
  folder: string;
  language: LanguageCode;
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** One file that was added: a run of lines in its segment's text. */
const EntrySchema = v.object({
  credit: v.object({ name: v.string(), licence: v.string(), url: v.exactOptional(v.string()) }),
  /** Where it came from. A pipe has no such place. */
  origin: v.optional(v.string()),
  /** Of its documents, so that neither the file's name nor its packing counts. */
  hash: v.string(),
  start: Count,
  bytes: Count,
  documents: Count,
});

const SegmentSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
  sizes: v.object({ text: Count, lists: Count, sentences: Count }),
  /** What its lists were read with. */
  reader: v.optional(v.string()),
  entries: v.array(EntrySchema),
});

const CatalogSchema = v.object({
  version: v.number(),
  frequentWords: v.array(v.string()),
  segments: v.array(SegmentSchema),
});

export type Entry = v.InferOutput<typeof EntrySchema>;
export type Segment = v.InferOutput<typeof SegmentSchema>;
export type Catalog = v.InferOutput<typeof CatalogSchema>;

export function shelfOf(home: string, language: LanguageCode): Shelf {
  return { folder: join(home, 'corpora', language), language };
}

export function partPath({ folder }: Shelf, id: string, part: Part): string {
  return join(folder, `${id}.${part}`);
}

/** How messages speak of a shelf's files. */
export function formatOf({ language }: Shelf) {
  const remedy = `Run "wordkin corpus repair --lang ${language}".`;
  return { subject: 'The corpus index', version: FORMAT_VERSION, remedy };
}

export function readCatalog(shelf: Shelf): Catalog {
  const path = join(shelf.folder, CATALOG_FILE);
  const remedy = `Run "wordkin corpus remove --lang ${shelf.language} --all" and add the text again.`;
  const format = { ...formatOf(shelf), remedy };
  try {
    const stored = JSON.parse(readFileSync(path, 'utf8'));
    checkVersion(stored?.version, path, format);
    return v.parse(CatalogSchema, stored);
  } catch (error) {
    if (isMissing(error)) return { version: FORMAT_VERSION, frequentWords: [], segments: [] };
    if (error instanceof SyntaxError || v.isValiError(error)) throw damaged(path, format, error);
    throw explainStorageError(error, path, format);
  }
}

/** Changes whenever the catalog does. */
export function catalogStamp({ folder }: Shelf): string {
  try {
    const { ino, ctimeMs, size } = statSync(join(folder, CATALOG_FILE), { throwIfNoEntry: false }) ?? {};
    return `${ino} ${ctimeMs} ${size}`;
  } catch (error) {
    // Reading the file will say what is wrong.
    return String(error);
  }
}

/** Makes the segments durable first, so that not even a power cut leaves a catalog that names half a file. */
export function writeCatalog(shelf: Shelf, catalog: Catalog): void {
  for (const file of segmentPaths(shelf, catalog.segments)) flush(file);
  writeWhole(join(shelf.folder, CATALOG_FILE), JSON.stringify(catalog));
}

export function segmentPaths(shelf: Shelf, segments: Pick<Segment, 'id'>[], parts: readonly Part[] = PARTS): string[] {
  return segments.flatMap(({ id }) => parts.map((part) => partPath(shelf, id, part)));
}

/** By hash: an order that depends on the text alone, not on when or where each file was added. */
export function entriesInOrder<Holder extends { entries: Entry[] }>(segments: Holder[]): [Entry, Holder][] {
  return segments
    .flatMap((segment) => segment.entries.map((entry): [Entry, Holder] => [entry, segment]))
    .sort(([a], [b]) => (a.hash < b.hash ? -1 : 1));
}

export function textVersion({ segments }: Catalog): string {
  const hashes = entriesInOrder(segments).map(([entry]) => entry.hash);
  return createHash('sha256').update(`${FORMAT_VERSION} ${hashes}`).digest('hex').slice(0, 16);
}

/** Undefined when no text was added in the language. */
export function corpusVersion(home: string, language: LanguageCode): string | undefined {
  const catalog = readCatalog(shelfOf(home, language));
  return catalog.segments.length > 0 ? textVersion(catalog) : undefined;
}
