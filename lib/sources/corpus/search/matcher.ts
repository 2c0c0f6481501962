import type { Language } from '../../../text/language.ts';
import { KEY_CHARACTERS, searchKeys, searchText } from '../../../text/search-text.ts';
import { wordsOf } from '../../../text/tokens.ts';
import { LONGEST_WORD, termsOf, type WordMatch } from '../index/word-index.ts';
import { INNER_BREAK } from '../text-file.ts';
import { lastAtMost } from './sorted.ts';

type Span = [start: number, end: number];

/** Finds a match inside a document's own spelling, which the index does not keep. */
export interface Matcher {
  test(document: string): boolean;
  snippet(document: string): string;
}

const CONTEXT_WORDS = 15;
const UNSPACED_CONTEXT = 40;
/** Bounds a snippet where the text has no spaces to count. */
const LONGEST_CONTEXT = 300;

const IN = `[${KEY_CHARACTERS}]`;
const OUT = `[^${KEY_CHARACTERS}]+`;

export function matcherFor(match: WordMatch, language: Language): Matcher {
  const phrases = termsOf(match).map((term) => searchKeys(term, language).join(OUT));
  const locate =
    match.kind === 'gap'
      ? gapFinder(phrases as [string, string], match.words, language)
      : termFinder(phrases, language);
  return {
    test: (document) => locate(document).length > 0,
    snippet: (document) => cut(document, locate(document), language),
  };
}

function termFinder(phrases: string[], language: Language): (document: string) => Span[] {
  const patterns = phrases.map((phrase) => whole(phrase));
  return (document) => {
    const { key, original } = keyed(document, language);
    return patterns.flatMap((pattern): Span[] => {
      const found = pattern.exec(key);
      return found ? [[original(found.index), original(found.index + found[0].length)]] : [];
    });
  };
}

function gapFinder([left, right]: [string, string], words: number, language: Language): (document: string) => Span[] {
  if (!language.unspaced || words === 0)
    return termFinder([`${left}(?:${OUT}${IN}+){${words}}${OUT}${right}`], language);
  // Looking ahead finds occurrences that overlap, too.
  const [lefts, rights] = [left, right].map((phrase) => new RegExp(`(?=(${whole(phrase).source}))`, 'g'));
  return (document) => {
    const { key, original } = keyed(document, language);
    const spans = (pattern: RegExp): Span[] =>
      Array.from(key.matchAll(pattern), ({ index, 1: text }) => [original(index), original(index + text!.length)]);
    const ends = spans(rights!);
    let next = 0;
    for (const [start, from] of spans(lefts!)) {
      while (next < ends.length && ends[next]![0] <= from) next++;
      for (let at = next; at < ends.length && ends[at]![0] - from <= words * LONGEST_WORD; at++) {
        const [to, end] = ends[at]!;
        const between = wordsOf(document.slice(from, to), language).length;
        if (between === words) return [[start, end]];
        // One more character may yet join two words into one.
        if (between > words + 2) break;
      }
    }
    return [];
  };
}

function whole(pattern: string): RegExp {
  return new RegExp(`(?<!${IN})${pattern}(?!${IN})`);
}

/** A document as the index reads it, and the way back from an offset there. */
function keyed(document: string, language: Language): { key: string; original(offset: number): number } {
  const froms = [0];
  const tos = [0];
  const key = searchText(document, language, (from, to) => {
    froms.push(from);
    tos.push(to);
  }).toLowerCase();
  const original = (offset: number): number => {
    // A character of a script without spaces is rewritten with a space on each side.
    const padded = language.unspaced && key[offset] === ' ' ? offset + 1 : offset;
    const at = lastAtMost(tos, padded);
    const shifted = froms[at]! + offset - tos[at]!;
    if (tos[at] === padded) return froms[at]!;
    return Math.min(shifted, (froms[at + 1] ?? Infinity) - (language.unspaced ? 1 : 0));
  };
  return { key, original };
}

/** The spans with their context. Those far apart are joined by an ellipsis. */
function cut(document: string, spans: Span[], language: Language): string {
  const windows: Span[] = [];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    const [from, to] = [reach(document, start, -1, language), reach(document, end, 1, language)];
    const last = windows.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else windows.push([from, to]);
  }
  return windows
    .map(([from, to]) => document.slice(from, to).trim())
    .join(' … ')
    .replaceAll(INNER_BREAK, ' ');
}

/** Where the context ends, going one way from `offset`: never inside a character. */
function reach(document: string, offset: number, step: 1 | -1, language: Language): number {
  const most = language.unspaced ? UNSPACED_CONTEXT : LONGEST_CONTEXT;
  const limit = Math.max(0, Math.min(document.length, offset + step * most));
  let at = offset;
  for (let spaces = 0; at !== limit; at += step) {
    if (document[step > 0 ? at : at - 1] === ' ' && !language.unspaced && ++spaces > CONTEXT_WORDS) return at;
  }
  while (at > 0 && /^[\p{M}\udc00-\udfff]/u.test(document[at] ?? '') && Math.abs(at - limit) < 8) at += step;
  return at;
}
