import { fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../common/errors.ts';
import { lazy } from '../common/lazy.ts';
import { obtain } from '../common/obtain.ts';
import type { LanguageCode } from '../text/language.ts';
import { Archive, type Bytes } from './archive.ts';
import { diskCache } from './cache.ts';
import { readFrequencies } from './frequencies.ts';
import { readSenses, readTaxonomy, type SensesMeta, type TaxonomyMeta } from './senses.ts';
import type { Lexicon, Vocabulary } from './types.ts';
import { readVectors, type VectorsMeta } from './vectors.ts';
import { StoredVocabulary } from './vocabulary.ts';

const DATA = fileURLToPath(new URL('../../data', import.meta.url));

/** Enough for the header, which tells one build from another. */
const STAMP_BYTES = 65_536;

const opened = new Map<string, Lexicon>();

let cacheFolder: string | undefined;

/** Keeps unpacked tables in a folder from now on. It is for short processes, which would spend long unpacking. */
export function cacheLexiconsIn(folder: string | undefined): void {
  cacheFolder = folder;
}

/** The embedded lexicon, or a copy of it in `folder`. Nothing is read until it is used, and callers share what is. */
export function openLexicon(folder = join(DATA, 'lexicon')): Lexicon {
  const path = resolve(folder);
  const lexicon = opened.get(path) ?? readLexicon(path);
  opened.set(path, lexicon);
  return lexicon;
}

/** The fitted trees of the default method. */
export function readRankerModel(): unknown {
  return JSON.parse(readFileSync(join(DATA, 'ranker.json'), 'utf8'));
}

function readLexicon(folder: string): Lexicon {
  const senses = lazy(() => readArchive<SensesMeta>(folder, 'senses'));
  const definitions = lazy(() => readArchive(folder, 'definitions'));
  const readers = readSenses(senses, definitions);
  const vocabularies = new Map<LanguageCode, Vocabulary>();
  const vectors = lazy(() => {
    const archive = readArchive<VectorsMeta>(DATA, 'vectors', readInParts);
    if (archive.meta.senses.version === readers.version) return readVectors(archive);
    throw new InputError(
      'missing-lexicon',
      `The embedded vectors were built for other senses than those in ${folder}.`,
    );
  });
  return {
    get vectors() {
      return vectors();
    },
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

function readArchive<Meta>(folder: string, part: string, read: (path: string) => Bytes = readFileSync): Archive<Meta> {
  const path = join(folder, `${part}.bin`);
  let file: Bytes;
  try {
    file = read(path);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const message = `The lexicon file ${path} cannot be read (${code}). Install wordkin again.`;
    throw new InputError('missing-lexicon', message, { cause });
  }
  const stamp = Buffer.isBuffer(file) ? file : file.subarray(0, STAMP_BYTES);
  return new Archive(file, path, cacheFolder ? diskCache(cacheFolder, part, stamp) : undefined);
}

/** A concept needs a twentieth of the vectors. The file stays open, so an upgrade cannot change it under a server. */
function readInParts(path: string): Bytes {
  const file = openSync(path, 'r');
  return {
    length: fstatSync(file).size,
    subarray(start, end) {
      const bytes = Buffer.allocUnsafe(end - start);
      return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
    },
  };
}
