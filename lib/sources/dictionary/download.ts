import { createReadStream, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../common/errors.ts';
import { sniff } from '../../formats/input/sniff.ts';
import { homeFolder } from '../../platform/home.ts';
import { endpointOf, fingerprint } from '../../platform/http/endpoint.ts';
import { SourceError } from '../../platform/http/errors.ts';
import type { Connection } from '../../platform/http/types.ts';
import { withLock } from '../../platform/lock.ts';
import { codeOf, type LanguageCode, resolveLanguage } from '../../text/language.ts';
import type { Watch } from '../corpus/progress.ts';
import { fetchDump } from '../corpus/wikipedia/fetch-dump.ts';
import { type AddedDictionary, addDictionary } from './dictionaries.ts';
import { isKaikki } from './kaikki.ts';
import { wiktionaryNames } from './spelling.ts';

export interface DownloadDictionaryOptions extends Watch, Connection {
  language: string;
  /** English by default. */
  to?: string;
  /** A mirror of the site, or a file's address, in which `{lang}` stands for the language. */
  url?: string;
  /** By default `WORDKIN_HOME`, or the platform's data folder. */
  home?: string;
  onNote?: (message: string) => void;
}

const SITE = 'https://kaikki.org';
/** Every language's words. The site has announced that it will keep only this file. */
const EVERYTHING = 'dictionary/raw-wiktextract-data.jsonl.gz';

/** Downloads English Wiktionary's words of a language from kaikki.org, and adds them. An interrupted call resumes. */
export async function downloadDictionary(options: DownloadDictionaryOptions): Promise<AddedDictionary> {
  const { url = SITE, signal, onProgress } = options;
  const [from, to] = [codeOf(resolveLanguage(options.language)), codeOf(resolveLanguage(options.to ?? 'en'))];
  if (from === to) throw new InputError('bad-value', 'A dictionary needs two languages. Name the other with --to.');
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url.replaceAll('{lang}', from))) {
    throw new InputError(
      'bad-value',
      'The address of the dictionary must be a URL that starts with http:// or https://.',
    );
  }
  // Only the English entries link two other languages.
  const words = from === 'en' ? to : to === 'en' ? from : 'en';
  const folder = join(homeFolder(options.home), 'downloads', 'kaikki');
  const onWait = (): void => onProgress?.({ stage: 'waiting' });

  async function work(): Promise<AddedDictionary> {
    const path = await fetchFirst(addressesOf(url, words), words, folder, options);
    const discard = (): void => {
      for (const file of [path, `${path}.json`]) rmSync(file, { force: true });
    };
    try {
      const file = await sniff({ name: `the download for ${words}`, bytes: withProgress(path, options) }, {}, Infinity);
      if (!isKaikki(file.start))
        throw new InputError('bad-file', "What the server sent is not kaikki.org's JSON Lines.");
      const added = await addDictionary(file.input, { from, to, name: 'Wiktionary', home: options.home, signal });
      discard();
      return added;
    } catch (error) {
      // After an interruption or a full disk, the file is still good.
      if (error instanceof InputError && /^(bad-(file|row|encoding)|no-pairs)$/.test(error.code)) discard();
      throw error;
    }
  }
  return withLock(folder, work, { onWait, signal });
}

/** In order of preference. */
function addressesOf(url: string, language: LanguageCode): string[] {
  if (/\{lang\}|\.(jsonl?|gz)(\?|$)/.test(url)) return [url];
  const [name = ''] = wiktionaryNames(language);
  const own = `dictionary/${name}/kaikki.org-dictionary-${name.replace(/[ -]/g, '')}.jsonl.gz`;
  return [own, EVERYTHING].map((path) => `${url.replace(/\/+$/, '')}/${encodeURI(path)}`);
}

async function fetchFirst(
  [address, ...others]: string[],
  language: LanguageCode,
  folder: string,
  options: DownloadDictionaryOptions,
): Promise<string> {
  const endpoint = endpointOf(address!, language);
  const path = join(folder, fingerprint(endpoint.url));
  try {
    await fetchDump(path, { ...options, endpoint, size: Infinity });
    return path;
  } catch (error) {
    if (others.length === 0 || !(error instanceof SourceError && error.message.includes('HTTP 404'))) throw error;
    options.onNote?.('The site has no file of that language alone, so all of Wiktionary is fetched: over 2 GB.');
    return fetchFirst(others, language, folder, options);
  }
}

async function* withProgress(path: string, { onProgress }: Watch): AsyncGenerator<Uint8Array> {
  const { size: total } = statSync(path);
  let done = 0;
  for await (const chunk of createReadStream(path)) {
    done += chunk.length;
    onProgress?.({ stage: 'reading', done, total });
    yield chunk;
  }
}
