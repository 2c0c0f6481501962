import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../common/errors.ts';
import { homeFolder } from '../../../platform/home.ts';
import { endpointOf } from '../../../platform/http/endpoint.ts';
import type { Connection } from '../../../platform/http/types.ts';
import { type AddCorpusOptions, type AddedFile, addFiles, storeFor } from '../corpora.ts';
import type { Document } from '../document.ts';
import { type ReadOptions, readDocuments } from '../read/documents.ts';
import { downloadFolder } from '../remnants.ts';
import { whileLocked } from '../store.ts';
import { isCutShort } from './dump.ts';
import { fetchDump } from './fetch-dump.ts';

export interface DownloadOptions extends Omit<AddCorpusOptions, 'field' | 'encoding'>, Connection {
  /** The most bytes to download: 100 MB by default, or `Infinity`. A dump starts with its oldest, fullest articles. */
  size?: number;
  /** The dump's address, where `{lang}` stands for the language. */
  url?: string;
  /** An email address or URL at which Wikimedia can reach you. By default `WORDKIN_CONTACT`. */
  contact?: string;
}

export interface Download extends AddedFile {
  /** False when `size` stopped it. */
  whole: boolean;
}

const DUMP_URL = 'https://dumps.wikimedia.org/{lang}wiki/latest/{lang}wiki-latest-pages-articles-multistream.xml.bz2';
const DEFAULT_BYTES = 100e6;

/** Downloads and indexes a language's Wikipedia. The file is kept, so that another call goes on from its end. */
export async function downloadCorpus(options: DownloadOptions): Promise<Download> {
  const { size = DEFAULT_BYTES, url, contact = process.env.WORDKIN_CONTACT?.trim() } = options;
  const { language } = storeFor(options);
  if (!(size >= 1)) throw new InputError('bad-value', 'The size must be at least one byte.');
  if (url !== undefined && !(/^https?:\/\//i.test(url) && URL.canParse(url.replaceAll('{lang}', language)))) {
    throw new InputError('bad-value', 'The address of the dump must be a URL that starts with http:// or https://.');
  }
  if (!url && !contact) {
    throw new InputError('no-contact', 'Set WORDKIN_CONTACT to your email address or site: Wikimedia requires one.');
  }
  const endpoint = endpointOf(url ?? DUMP_URL, language);
  const folder = downloadFolder(homeFolder(options.home), language);
  const path = join(folder, `${language}wiki.xml.bz2`);
  return whileLocked({ folder, language }, options, async () => {
    const whole = await fetchDump(path, { ...options, endpoint, contact, size: Math.floor(size) });
    try {
      const [added] = await addFiles([path], options, (file, reading) => readDump(file, reading, whole));
      return { ...added!, whole };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.code === 'no-text' && !whole) {
        throw new InputError('no-text', 'That size is too small to hold an article. Give 1 MB or more.');
      }
      if (!['bad-file', 'bad-encoding', 'binary-file', 'cut-short'].includes(error.code)) throw error;
      rmSync(`${path}.json`);
      throw new InputError(error.code, `${error.message} The next download will start afresh.`);
    }
  });
}

async function* readDump(path: string, options: ReadOptions | undefined, whole: boolean): AsyncGenerator<Document[]> {
  try {
    yield* readDocuments(path, { ...options, dumpOnly: true });
  } catch (error) {
    if (whole || !isCutShort(error)) throw error;
  }
}
