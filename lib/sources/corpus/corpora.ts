import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, realpathSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { InputError, quote } from '../../common/errors.ts';
import { homeFolder } from '../../platform/home.ts';
import { codeOf, LANGUAGE_CODES, type LanguageCode, resolveLanguage } from '../../text/language.ts';
import { type Entry, partPath, readCatalog, type Segment, type Shelf, shelfOf } from './catalog.ts';
import { withLock } from './lock.ts';
import type { Watch } from './progress.ts';
import type { readDocuments } from './read/documents.ts';
import { listInputs } from './read/inputs.ts';
import { type AddedFile, type InputOptions, readInputs } from './read/read-inputs.ts';
import { revise } from './revision.ts';
import { blocksOf } from './text-file.ts';

export interface CorpusOptions extends Watch {
  /** A language's code or name. */
  language: string;
  /** By default `WORDKIN_HOME`, or the platform's data folder. */
  home?: string;
}

export type AddCorpusOptions = CorpusOptions & InputOptions;
export type { AddedFile };

/** The files that share a name and a licence. */
export interface Corpus {
  language: LanguageCode;
  name: string;
  licence: string;
  files: number;
  documents: number;
  bytes: number;
}

/** Indexes files, folders and standard input ("-"): all of them, or on any failure none. */
export function addCorpus(paths: string[], options: AddCorpusOptions): Promise<AddedFile[]> {
  return addFiles(paths, options);
}

export async function addFiles(
  paths: string[],
  options: AddCorpusOptions,
  read?: typeof readDocuments,
): Promise<AddedFile[]> {
  const shelf = shelfFor(options);
  const inputs = listInputs(paths, homeFolder(options.home));
  return withLock(shelf, options, () =>
    revise(shelf, options, (revision) => readInputs(inputs, options, (...file) => revision.add(...file), read)),
  );
}

export function listCorpora({ home, language }: Partial<Pick<CorpusOptions, 'home' | 'language'>> = {}): Corpus[] {
  return (language ? [language] : LANGUAGE_CODES).flatMap((each) => {
    const shelf = shelfFor({ home, language: each });
    const entries = readCatalog(shelf).segments.flatMap((segment) => segment.entries);
    return summarize(shelf, entries);
  });
}

/** Removes corpora by name, or by the path of a file or folder that was added. */
export async function removeCorpus(names: string[], options: CorpusOptions): Promise<Corpus[]> {
  const shelf = shelfFor(options);
  return withLock(shelf, options, () =>
    revise(shelf, options, (revision) => {
      const entries = revision.segments.flatMap((segment) => segment.entries);
      const removed = new Set(names.flatMap((name) => entriesNamed(name, entries, shelf)));
      for (const entry of removed) revision.drop(entry);
      return summarize(shelf, [...removed]);
    }),
  );
}

/** Removes all of a language's text, however damaged its index is. */
export async function clearCorpora(options: CorpusOptions): Promise<void> {
  const shelf = shelfFor(options);
  await withLock(shelf, options, () => revise(shelf, { ...options, afresh: true }, () => {}));
}

/** Builds a language's indexes again from the stored text. Gives what had to be dropped as damaged itself. */
export async function repairCorpora(options: CorpusOptions): Promise<Corpus[]> {
  const shelf = shelfFor(options);
  return withLock(shelf, options, () =>
    revise(shelf, { ...options, reindex: true }, (revision) => {
      const lost = revision.segments.flatMap((each) => each.entries.filter((entry) => !isIntact(shelf, each, entry)));
      for (const entry of lost) revision.drop(entry);
      return summarize(shelf, lost);
    }),
  );
}

export function shelfFor({ home, language }: CorpusOptions): Shelf {
  return shelfOf(homeFolder(home), codeOf(resolveLanguage(language)));
}

function entriesNamed(name: string, entries: Entry[], { language }: Shelf): Entry[] {
  const named = entries.filter(({ credit }) => credit.name === name);
  if (named.length > 0) return named;
  const path = existsSync(name) ? realpathSync.native(name) : resolve(name);
  const placed = entries.filter(({ origin }) => name && (origin === path || origin?.startsWith(path + sep)));
  if (placed.length > 0) return placed;
  throw new InputError('unknown-corpus', `No ${language} corpus is named ${quote(name)}. See "wordkin corpus list".`);
}

function summarize({ language }: Shelf, entries: Entry[]): Corpus[] {
  const corpora = new Map<string, Corpus>();
  for (const { credit, documents, bytes } of entries) {
    const { name, licence } = credit;
    const key = `${name}\n${licence}`;
    const corpus = corpora.get(key) ?? { language, name, licence, files: 0, documents: 0, bytes: 0 };
    corpus.files++;
    corpus.documents += documents;
    corpus.bytes += bytes;
    corpora.set(key, corpus);
  }
  return [...corpora.keys()].sort().map((key) => corpora.get(key)!);
}

/** Whether a file's stored text is still what was added. */
function isIntact(shelf: Shelf, { id }: Segment, { start, bytes, hash }: Entry): boolean {
  let file: number | undefined;
  try {
    file = openSync(partPath(shelf, id, 'text'), 'r');
    const digest = createHash('sha256');
    for (const [block] of blocksOf(file, start, start + bytes)) digest.update(block);
    return digest.digest('hex') === hash;
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
