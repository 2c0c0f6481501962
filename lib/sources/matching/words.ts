import { LIMITS } from '../../common/limits.ts';
import { hasCapital } from '../../text/characters.ts';
import { scanTokens } from '../../text/tokens.ts';
import { wordMemory } from '../../text/word-table.ts';
import type { Forms } from './forms.ts';
import { explainsCapitals } from './letter-case.ts';

/** Takes a text's words and punctuation marks, in order. */
export interface WordSink<Word> {
  /** `explained` says that its capitals may be those of a sentence's start or of a heading. */
  add(word: Word, explained: boolean, start: number, end: number): void;
  /** No phrase goes on past here. */
  stop(): void;
}

interface Part<Word> {
  word: Word;
  capital: boolean;
  /** Within its token. */
  start: number;
  end: number;
  next: Part<Word> | undefined;
}

const JOINT = /[-‐‑_]/;
const PART = /[^-‐‑_]+/g;

/** Twice the longest term. More is data, such as base64, which would fill the memory of spellings. */
const LONGEST_TOKEN = 2 * LIMITS.termCharacters;

/** A tab parts a row's cells, and a blank line paragraphs. A single line break may only be a wrap. */
const BARRIER = /[\t\f\u2029]|(?:\r\n|\r(?!\n)|[\n\v]) *[\r\n\v]/;

/**
 * Gives a function that reads texts into a sink, and calls `describe` only for spellings that it does not remember.
 * Words that a hyphen joins are read apart, unless the lexicon has the whole: "père" is not in "grand-père".
 */
export function wordScanner<Word>(
  forms: Forms,
  describe: (spelling: string) => Word,
  remembered: number,
): (text: string, sink: WordSink<Word>) => void {
  const { vocabulary, language } = forms;
  const isKnown = (token: string): boolean =>
    vocabulary.find(token).length + vocabulary.findUninflected(token).length > 0;
  const partOf = (spelling: string, start: number, next?: Part<Word>): Part<Word> => ({
    word: describe(spelling),
    capital: hasCapital(spelling),
    start,
    end: start + spelling.length,
    next,
  });
  const firstPart = wordMemory((token): Part<Word> | false => {
    const parts = JOINT.test(token) && !forms.isFragment(token) ? [...token.matchAll(PART)] : [];
    if (parts.length === 0 || (parts.length > 1 && isKnown(token))) {
      const whole = partOf(token, 0);
      return whole.word === undefined ? false : whole;
    }
    return parts.reduceRight<Part<Word> | undefined>((next, part) => partOf(part[0], part.index, next), undefined)!;
  }, remembered);

  return (text, sink) => {
    let last = 0;
    scanTokens(text, language, 'written', (at, end) => {
      const isPlainGap = at === last || (at === last + 1 && text.charCodeAt(last) === 32);
      if (!isPlainGap && BARRIER.test(text.slice(last, at))) sink.stop();
      last = end;
      const first = end - at <= LONGEST_TOKEN && firstPart(text, at, end);
      if (!first) return sink.stop();
      for (let part: Part<Word> | undefined = first; part; part = part.next) {
        const [from, to] = [at + part.start, at + part.end];
        sink.add(part.word, part.capital && explainsCapitals(text, from, to), from, to);
      }
    });
    sink.stop();
  };
}
