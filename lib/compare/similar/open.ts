import { rmSync } from 'node:fs';
import { openLexicon } from '../../lexicon/open.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { homeFolder } from '../../platform/home.ts';
import { corpusVersion } from '../../sources/corpus/catalog.ts';
import type { SourceOptions } from '../../sources/options.ts';
import type { LanguageCode } from '../../text/language.ts';
import type { ContextVectors, Watch } from './context-vectors.ts';
import { Space } from './space.ts';
import { readVectors, vectorPath, writeVectors } from './vector-file.ts';

export interface VectorOptions extends Pick<SourceOptions, 'home' | 'lexicon'>, Watch {}

/** A batch or a server asks about one pair of languages many times over. */
let latest: { source: string; space: Space } | undefined;

/** The languages among these in which no text was added. */
export function withoutCorpus(languages: LanguageCode[], { home }: VectorOptions): LanguageCode[] {
  return [...new Set(languages)].filter((language) => !corpusVersion(homeFolder(home), language));
}

/** WordNet's definitions stand in for an English corpus. */
export async function openSpace(from: LanguageCode, to: LanguageCode, options: VectorOptions): Promise<Space> {
  const { lexicon = openLexicon() } = options;
  const source = [from, to].map((language) => sourceOf(homeFolder(options.home), language, lexicon)).join();
  if (latest?.source !== source) {
    latest = undefined;
    const first = await contextVectors(from, options);
    const second = from === to ? first : await contextVectors(to, options);
    latest = { source, space: new Space([from, to], [first, second], lexicon) };
  }
  return latest.space;
}

/** From the cache, which is filled when it is missing, damaged or out of date. */
export async function contextVectors(language: LanguageCode, options: VectorOptions): Promise<ContextVectors> {
  const { lexicon = openLexicon() } = options;
  const home = homeFolder(options.home);
  const [path, source] = [vectorPath(home, language), sourceOf(home, language, lexicon)];
  const cached = readVectors(path, source);
  if (cached) return cached;
  const vectors = await (await import('./build.ts')).build(home, language, lexicon, options);
  // The text may have been removed meanwhile.
  if (writeVectors(path, source, vectors) && source !== sourceOf(home, language, lexicon))
    rmSync(path, { force: true });
  return vectors;
}

function sourceOf(home: string, language: LanguageCode, lexicon: Lexicon): string {
  return `${language} ${corpusVersion(home, language) ?? 'embedded'} ${lexicon.version}`;
}
