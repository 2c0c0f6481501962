import { hashOf } from '../../common/random.ts';
import { tokensOf } from '../../text/tokens.ts';
import type { Form, FormReader } from './forms.ts';

/** Whether the words from `from` up to `to` may be one of the lexicon's phrases. It seldom says yes in error. */
export type PhraseGate = (words: Form[], from: number, to: number) => boolean;

/** Inflection leaves a word's first letters alone. */
const STUB = 3;
/** The signatures lie in a Bloom filter, small enough for the processor's cache. */
const FILTER_WORDS = 2 ** 17;

/**
 * Most runs of words are no phrase, and finding that out with morphology is slow. So each phrase has a signature, of
 * its first word and the first letters of the others: "sweet potatoes" and "sweet potato" are both "sweet pot".
 */
export function phraseGate({ vocabulary, language }: FormReader): PhraseGate {
  const extend = (signature: number, word: string): number =>
    language.unspaced
      ? hashOf(word, 0, word.length, signature)
      : hashOf(word, 0, Math.min(STUB, word.length), signature + 1);

  const signatures = new Int32Array(FILTER_WORDS);
  for (const key of vocabulary.keys()) {
    const elided = key.includes("'");
    if (!elided && !language.unspaced && !key.includes(' ')) continue;
    const words = elided ? tokensOf(key, language).map(({ text }) => text) : key.split(' ');
    if (words.length < 2 && !language.unspaced) continue;
    const signature = words.slice(1).reduce(extend, hashOf(words[0]!));
    signatures[wordOf(signature)]! |= bitsOf(signature);
  }

  const continues = (first: number, words: Form[], from: number, to: number): boolean => {
    let signature = first;
    for (let at = from + 1; at < to; at++) signature = extend(signature, words[at]!.key);
    return (bitsOf(signature) & ~signatures[wordOf(signature)]!) === 0;
  };
  return (words, from, to) => {
    const { key, folded } = words[from]!;
    return continues(hashOf(key), words, from, to) || (folded !== key && continues(hashOf(folded), words, from, to));
  };
}

function wordOf(signature: number): number {
  return Math.imul(signature, 0x9e3779b1) >>> 15;
}

/** Four bits of 32. A shift takes only the low five bits of its count. */
function bitsOf(signature: number): number {
  return (1 << signature) | (1 << (signature >> 8)) | (1 << (signature >> 16)) | (1 << (signature >> 24));
}
