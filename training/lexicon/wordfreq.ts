import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import { obtain } from '../../lib/common/obtain.ts';
import { keyOf } from '../../lib/lexicon/key.ts';
import { type LanguageCode, languageOf } from '../../lib/text/language.ts';
import { sum } from './links.ts';
import { condaPackage } from './packages.ts';

/** Zipf frequencies by key: the logarithm of a word's uses in a billion words. */
export type WordList = Map<string, number>;

const CODES: Partial<Record<LanguageCode, string>> = { hr: 'sh', sr: 'sh', no: 'nb' };

/** These lists are of tokens, which may be less than a word. */
const TOKENIZED: LanguageCode[] = ['ja', 'ko', 'zh'];

/** A list would have a word whole if it were commoner than this. */
const MOST_IF_SPLIT = 2.5;

const lists = new Map<LanguageCode, WordList | undefined>();

export function wordList(language: LanguageCode): WordList | undefined {
  return obtain(lists, language, () => {
    const folder = join(condaPackage('wordfreq', '3.1.1'), 'wordfreq/data');
    const path = ['large', 'small']
      .map((size) => join(folder, `${size}_${CODES[language] ?? language}.msgpack.gz`))
      .find(existsSync);
    if (!path) return undefined;
    // After a header, bin n holds the words whose share of all text is n centibels under 1.
    const [, ...bins] = decode(gunzipSync(readFileSync(path))) as string[][];
    const list: WordList = new Map();
    for (const [centibels, words] of bins.entries()) {
      for (const key of words.map((word) => keyOf(word, language))) {
        const [zipf, before] = [9 - centibels / 100, list.get(key)];
        if (/\p{L}/u.test(key)) list.set(key, before ? Math.log10(10 ** before + 10 ** zipf) : zipf);
      }
    }
    return list;
  });
}

/** A key's frequency if it is listed, or else an estimate from its parts, and 0 if one of those is not listed. */
export function estimateFrequency(key: string, list: WordList, language: LanguageCode): number {
  const listed = list.get(key);
  if (listed) return listed;
  const words = key.split(languageOf(language).unspaced ? ' ' : /[ ']/).filter(Boolean);
  if (words.length === 1) {
    // Korean verbs are listed by their stems.
    const stem = language === 'ko' && key.length > 2 ? list.get(key.replace(/하?다$/, '')) : undefined;
    if (!TOKENIZED.includes(language)) return 0;
    return stem ?? Math.min(MOST_IF_SPLIT, ofPhrase(tokensOf(key, list).map((token) => list.get(token) ?? 0)));
  }
  return ofPhrase(words.map((word) => estimateFrequency(word, list, language)));
}

/** A set phrase is commoner than chance would make it, and rarer than its rarest word. */
function ofPhrase(parts: number[]): number {
  const rarest = Math.min(...parts);
  const byChance = sum(parts) - 9 * (parts.length - 1);
  return rarest === 0 ? 0 : Math.max(1, (byChance + rarest) / 2);
}

function tokensOf(text: string, list: WordList): string[] {
  if (!text) return [];
  let end = text.length;
  while (end > 1 && !list.has(text.slice(0, end))) end--;
  return [text.slice(0, end), ...tokensOf(text.slice(end), list)];
}
