import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../common/errors.ts';
import { lazy } from '../common/lazy.ts';
import { obtain } from '../common/obtain.ts';
import type { LanguageCode } from '../text/language.ts';
import { Archive } from './archive.ts';
import { diskCache } from './cache.ts';
import { readFrequencies } from './frequencies.ts';
import { readSenses, readTaxonomy, type SensesMeta, type TaxonomyMeta } from './senses.ts';
import type { Lexicon, Vocabulary } from './types.ts';
import { StoredVocabulary } from './vocabulary.ts';

const opened = new Map<string, Lexicon>();

let cacheFolder: string | undefined;

/** Keeps unpacked tables in a folder from now on. It is for short processes, which would spend long unpacking. */
export function cacheLexiconsIn(folder: string | undefined): void {
  cacheFolder = folder;
}

/** The embedded lexicon, or a copy of it in `folder`. Nothing is read until it is used, and callers share what is. */
export function openLexicon(folder = fileURLToPath(new URL('../../data/lexicon', import.meta.url))): Lexicon {
  const path = resolve(folder);
  const lexicon = opened.get(path) ?? readLexicon(path);
  opened.set(path, lexicon);
  return lexicon;
}

function readLexicon(folder: string): Lexicon {
  const senses = lazy(() => readArchive<SensesMeta>(folder, 'senses'));
  const definitions = lazy(() => readArchive(folder, 'definitions'));
  const readers = readSenses(senses, definitions);
  const vocabularies = new Map<LanguageCode, Vocabulary>();
  return {
    get version() {
      return senses().meta.version;
    },
    senses: readers,
    taxonomy: readTaxonomy(lazy(() => readArchive<TaxonomyMeta>(folder, 'taxonomy'))),
    vocabulary(language) {
      return obtain(vocabularies, language, () => {
        const frequencies = lazy(() => readFrequencies(readArchive(folder, `${language}.frequencies`)));
        return new StoredVocabulary(readArchive(folder, language), language, readers, (key) => frequencies()(key));
      });
    },
  };
}

function readArchive<Meta>(folder: string, part: string): Archive<Meta> {
  const path = join(folder, `${part}.bin`);
  let file: Buffer;
  try {
    file = readFileSync(path);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const message = `The lexicon file ${path} cannot be read (${code}). Install wordkin again.`;
    throw new InputError('missing-lexicon', message, { cause });
  }
  return new Archive(file, path, cacheFolder ? diskCache(cacheFolder, part, file) : undefined);
}
