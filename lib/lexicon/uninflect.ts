import { type Base, basesOf, withoutClitics, wordInPhrase } from '../text/inflect-back.ts';
import { type LanguageCode, languageOf } from '../text/language.ts';
import type { KeyIndex } from './key-index.ts';
import type { Entry, Senses } from './types.ts';

const MOST_WORDS = 5;
/** Trying every reading of this many words is quicker than searching for the entries that begin so. */
const UNPRUNED = 2;

/** What morphology needs of a vocabulary. Every text is a key. */
export interface Keys {
  language: LanguageCode;
  senses: Senses;
  index: KeyIndex;
  entries(key: string): Entry[];
  irregular(key: string): Base[];
}

/** Rules propose, and the vocabulary decides. Clitics come off only while nothing is found with them on. */
export function findUninflected(key: string, keys: Keys, bold = false): Entry[] {
  const found = byEnding(key, keys, bold ? () => false : isCommonWord);
  if (found.length > 0) return likeliestFirst(found, keys.senses);
  for (const bare of withoutClitics(key, keys.language)) {
    // Too many words start or end with a one-letter clitic by chance: כלב is a dog, not "like a heart".
    if (key.length - bare.length < 2 && isCommonWord(key, keys)) continue;
    found.push(...keys.entries(bare), ...byEnding(bare, keys, isEntry));
    // Some entries keep the Arabic article, and must not hide the bare word.
    if (found.length > 0 && !bare.startsWith('ال')) break;
  }
  if (found.length < 2) return found;
  return likeliestFirst([...new Map(found.map((entry) => [entry.term, entry])).values()], keys.senses);
}

function likeliestFirst(entries: Entry[], senses: Senses): Entry[] {
  if (entries.length < 2) return entries;
  const likelihood = ({ senses: [first] }: Entry): number => first!.weight * senses.commonness(first!.sense);
  return entries.sort((a, b) => likelihood(b) - likelihood(a));
}

/** A name does not count, or "Rojas" would hide that "rojas" is red. */
function isCommonWord(key: string, keys: Keys): boolean {
  if (languageOf(keys.language).capitalNouns) return isEntry(key, keys);
  return keys.entries(key).some(({ term }) => !/^\p{Lu}/u.test(term));
}

function isEntry(key: string, keys: Keys): boolean {
  return keys.index.has(key);
}

/** `isWord` says whether the key is a word in its own right, which few keys need to be asked. */
function byEnding(key: string, keys: Keys, isWord: typeof isEntry): Entry[] {
  const real = keys.irregular(key);
  for (const base of basesOf(key, keys.language)) if (keys.index.has(base.key)) real.push(base);
  if (key.includes(' ')) real.push(...phraseBases(key, keys));
  if (real.length === 0) return [];
  const strict = real.some((base) => base.loose && base.key !== key) && isWord(key, keys);
  const bases = real.filter((base) => base.key !== key && !(base.loose && strict));
  const found: Entry[] = [];
  for (const base of bases) {
    if (bases.find((other) => other.key === base.key) !== base) continue;
    for (const entry of keys.entries(base.key)) {
      entry.senses = entry.senses.filter(({ sense }) => {
        const partOfSpeech = keys.senses.partOfSpeech(sense);
        return bases.some((other) => other.wordClass === partOfSpeech && other.key === base.key);
      });
      if (entry.senses.length > 0) found.push(entry);
    }
  }
  return found;
}

/** Any word of a phrase may be inflected. Word by word, only the readings that begin some entry are kept. */
function phraseBases(key: string, keys: Keys): Base[] {
  const words = key.split(' ');
  if (words.length > MOST_WORDS) return [];
  let starts = [''];
  for (const [place, word] of words.entries()) {
    const readings = wordInPhrase(word, place, keys.language);
    for (const base of keys.irregular(word)) if (!base.loose) readings.push(base.key);
    const last = place === words.length - 1;
    const longer: string[] = [];
    for (const start of starts) {
      for (const reading of readings) {
        const phrase = last ? start + reading : `${start}${reading} `;
        if (last ? phrase !== key && keys.index.has(phrase) : place < UNPRUNED || keys.index.hasPrefix(phrase))
          longer.push(phrase);
      }
    }
    starts = longer;
    if (starts.length === 0) break;
  }
  return starts.map((phrase) => ({ key: phrase, wordClass: 'noun', loose: false }));
}
