import { obtain } from '../common/obtain.ts';
import { afterLetters, classAt, GLUE, isLowSurrogate, MARK, SPACE, stopsAt, UNSPACED, WORD } from './characters.ts';
import type { Language } from './language.ts';

/** A stretch of a text, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  text: string;
  /** It has a letter or a digit. The other tokens are punctuation and symbols. */
  isWord: boolean;
}

/**
 * How finely a text is cut.
 * - `written`: words as they are written, such as "grand-père", "Node.js" and "C++". An elided "l'" is a word.
 * - `characters`: the same, but Chinese and Japanese by the character, for a dictionary to join.
 * - `search`: words as search engines see them, which any punctuation ends.
 */
export type Grain = 'written' | 'characters' | 'search';

export type Visitor = (start: number, end: number, isWord: boolean) => void;

/** `Intl.Segmenter` takes quadratic time on long strings in Node 20, so it is given runs of about this length at most. */
const LONGEST_RUN = 200;

/** Every token of a text, or of a span of it such as a sentence. Only white space lies between them. */
export function tokensOf(text: string, language: Language, grain: Grain = 'written', span?: Span): Token[] {
  const tokens: Token[] = [];
  const add: Visitor = (start, end, isWord) => tokens.push({ text: text.slice(start, end), start, end, isWord });
  scanTokens(text, language, grain, add, span);
  return tokens;
}

/** The words of a text as search engines see them. */
export function wordsOf(text: string, language: Language): Token[] {
  return tokensOf(text, language, 'search').filter(({ isWord }) => isWord);
}

/** As `tokensOf`, but it makes no strings, which would be most of the time on a large corpus. */
export function scanTokens(text: string, language: Language, grain: Grain, visit: Visitor, span?: Span): void {
  const limit = span?.end ?? text.length;
  const unspaced = language.unspaced ? UNSPACED : 0;
  const written = grain !== 'search';
  let quoted = false;
  for (let start = span?.start ?? 0, end = start; start < limit; start = end) {
    const first = classAt(text, end++);
    if (first & SPACE) continue;
    if (first & unspaced) {
      while (end < limit && classAt(text, end) & (UNSPACED | MARK) && !isOverlong(text, start, end)) end++;
      splitRun(text, start, end, language, grain, visit);
      continue;
    }
    if (written && !(first & WORD) && opensQuotation(text, start)) quoted = true;
    else {
      end = afterLetters(text, start, limit);
      let isWord = end > start;
      for (; end < limit; end++) {
        const kind = classAt(text, end);
        if (kind & unspaced && !(kind & MARK)) break;
        if (kind & WORD) isWord = true;
        else if (kind & SPACE || !written || !staysInWord(text, end, limit, quoted, language)) break;
        else if (isApostrophe(text, end) && rulesOf(language).elision?.test(text.slice(start, end + 2))) {
          end++;
          break;
        }
      }
      if (end > start) {
        visit(start, end, isWord);
        continue;
      }
      if (isApostrophe(text, start)) quoted = false;
      end += isLowSurrogate(text, start + 1) ? 2 : 1;
    }
    visit(start, end, false);
  }
}

function staysInWord(text: string, at: number, limit: number, quoted: boolean, language: Language): boolean {
  const beforeWord = (classAt(text, at + 1) & WORD) !== 0;
  const afterWord = (classAt(text, at - 1) & WORD) !== 0;
  // After a word, an apostrophe is its own ("farmers'") unless it closes a quotation or is doubled.
  if (isApostrophe(text, at)) return beforeWord || (afterWord && !quoted && !isApostrophe(text, at + 1));
  if (text[at] === '.' || text[at] === ',') return !stopsAt(text, at, limit) && !(classAt(text, at + 1) & UNSPACED);
  // Hebrew acronyms and Catalan's "l·l".
  if (text[at] === (language.abjad ? '"' : '·')) return beforeWord && afterWord && !language.separators.includes('·');
  return (classAt(text, at) & GLUE) !== 0;
}

/** Not the apostrophe of the Afrikaans "'n" or the Dutch "'s". */
function opensQuotation(text: string, at: number): boolean {
  return text[at] === '‘' || (text[at] === "'" && /^(?:[\p{L}\p{N}]{2}|\p{Lu}|')/u.test(text.slice(at + 1, at + 3)));
}

function isApostrophe(text: string, at: number): boolean {
  return text[at] === "'" || text[at] === '’';
}

function isOverlong(text: string, start: number, end: number): boolean {
  return end - start >= LONGEST_RUN && !isLowSurrogate(text, end);
}

/** Cuts a run of a script that has no spaces. */
function splitRun(text: string, start: number, end: number, language: Language, grain: Grain, visit: Visitor): void {
  const rules = rulesOf(language);
  const run = text.slice(start, end);
  let at = start;
  const add = ({ length }: string): void => {
    visit(at, at + length, true);
    at += length;
  };
  if (grain === 'characters' && language.logographic) {
    for (const character of run.match(rules.character)!) add(character);
  } else {
    rules.segmenter ??= new Intl.Segmenter(language.code, { granularity: 'word' });
    for (const { segment } of rules.segmenter.segment(run)) add(segment);
  }
}

interface Rules {
  /** Matches an elided word and the letter after it. */
  elision: RegExp | undefined;
  /** A run of katakana is one loanword, and the words that open and close lists stay whole. */
  character: RegExp;
  segmenter?: Intl.Segmenter;
}

const rules = new Map<Language, Rules>();

function rulesOf(language: Language): Rules {
  return obtain(rules, language, () => {
    const { articles, frequent, examples, etcetera } = language;
    const elided = [...articles, ...frequent].flatMap((word) => (word.endsWith("'") ? word.slice(0, -1) : []));
    const whole = [...examples, ...etcetera].sort((a, b) => b.length - a.length);
    return {
      elision: elided.length > 0 ? new RegExp(`^(?:\\p{L}{1,2}|${elided.join('|')})['’]\\p{L}$`, 'iu') : undefined,
      character: new RegExp([...whole, '[\\p{sc=Katakana}ー]+|.'].join('|'), 'gu'),
    };
  });
}
