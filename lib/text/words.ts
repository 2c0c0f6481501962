import type { Language } from './language.ts';

export interface Word {
  text: string;
  start: number;
  end: number;
}

const SPACED_WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** `Intl.Segmenter` takes quadratic time on long strings in Node 20, so it is given runs of at most this length. */
const UNSPACED_RUN = /[\p{L}\p{N}\p{M}]{1,200}/gu;

const segmenters = new Map<string, Intl.Segmenter>();

/** The words of a text, as search engines see them: any punctuation, a hyphen too, ends a word. */
export function wordsOf(text: string, language: Language): Word[] {
  const words: Word[] = [];
  const add = (word: string, start: number): void => {
    words.push({ text: word, start, end: start + word.length });
  };
  if (!language.unspaced) {
    for (const match of text.matchAll(SPACED_WORD)) add(match[0], match.index);
    return words;
  }
  const segmenter = segmenters.get(language.code) ?? new Intl.Segmenter(language.code, { granularity: 'word' });
  segmenters.set(language.code, segmenter);
  for (const run of text.matchAll(UNSPACED_RUN)) {
    for (const { segment, index } of segmenter.segment(run[0])) add(segment, run.index + index);
  }
  return words;
}
