import { classAt, isLowSurrogate, UNSPACED, WORD } from '../../text/characters.ts';
import type { Span } from '../../text/tokens.ts';

/** The text on each side of a match. */
export interface Context {
  before: string;
  after: string;
}

const LINE_END = /[\r\n\v\f]/;

/** At most `width` characters on each side, from the match's own line, with no broken word at the edges. */
export function contextOf(text: string, { start, end }: Span, width: number): Context {
  let [from, to] = [Math.max(0, start - width), Math.min(text.length, end + width)];
  while (from < start && isInsideWord(text, from)) from++;
  while (to > end && isInsideWord(text, to)) to--;
  return {
    before: text.slice(from, start).split(LINE_END).at(-1)!.trimStart(),
    after: text.slice(end, to).split(LINE_END)[0]!.trimEnd(),
  };
}

function isInsideWord(text: string, at: number): boolean {
  const isSpaced = (place: number): boolean => (classAt(text, place) & (WORD | UNSPACED)) === WORD;
  return isLowSurrogate(text, at) || (isSpaced(at - 1) && isSpaced(at));
}
