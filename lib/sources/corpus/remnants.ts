import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DRAFT_NAME, writeWhole } from '../../platform/files.ts';
import type { LanguageCode } from '../../text/language.ts';
import type { Source } from './catalog.ts';
import { namesIn, type Store } from './store.ts';

// What holds pieces of a corpus outside its segments, and so has to go when the text does.

export const JOURNAL_NAME = /^v\d+-[\da-f]{24}\.jsonl$/;

const keyOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

export function downloadFolder(home: string, language: LanguageCode): string {
  return join(home, 'downloads', language);
}

/** Where a repair puts a file's damaged lines. */
export function setAsidePath({ folder }: Store, { credit, origin }: Source, suffix: string): string {
  return join(folder, 'set-aside', `${keyOf(credit.name)}-${keyOf(origin ?? credit.name)}-${suffix}.txt`);
}

/** Removes the damaged lines of files and of whole corpora that have gone, or else all of them. */
export function removeSetAside({ folder }: Store, gone?: { origins: string[]; names: string[] }): void {
  const [names, origins] = [new Set(gone?.names.map(keyOf)), new Set(gone?.origins.map(keyOf))];
  for (const file of namesIn(join(folder, 'set-aside'))) {
    const [name = '', origin = ''] = file.split('-');
    if (!gone || names.has(name) || origins.has(origin)) rmSync(join(folder, 'set-aside', file), { force: true });
  }
}

/** A batch's journal lies beside its output and quotes the corpora, so the home keeps its address. */
export function trackJournal(home: string, path: string): () => void {
  const note = join(home, 'journals', keyOf(resolve(path)));
  try {
    if (existsSync(join(home, 'corpora'))) writeWhole(note, resolve(path));
  } catch {
    // Nor can text be removed from a read-only home.
  }
  return () => existsSync(note) && rmSync(note, { force: true });
}

/** Removes the language's word vectors, and the journals: no batch resumes once the text has changed. */
export function removeDerived(home: string, language: LanguageCode): void {
  for (const folder of namesIn(join(home, 'cache')).filter((name) => name.startsWith('vectors-'))) {
    for (const name of namesIn(join(home, 'cache', folder))) {
      if (name.startsWith(`${language}.`) || DRAFT_NAME.test(name))
        rmSync(join(home, 'cache', folder, name), { force: true });
    }
  }
  for (const name of namesIn(join(home, 'journals'))) {
    const note = join(home, 'journals', name);
    try {
      const path = readFileSync(note, 'utf8');
      if (JOURNAL_NAME.test(basename(path))) rmSync(path, { force: true });
      rmSync(note);
      rmdirSync(dirname(path));
    } catch {
      // Its folder holds more, or cannot be written for now. The note then stays for the next removal.
    }
  }
}
