import { afterLetters, classAt, QUOTE, SPACE, stopsAt } from '../../text/characters.ts';
import type { Language } from '../../text/language.ts';
import type { Span } from '../../text/tokens.ts';

/** The longest stretch between two joints that may be an item, with a remark in brackets. */
const LONGEST_WITH_REMARK = 90;
const MOST_WORDS = 5;

const QUOTES = /["“”„«»《》〈〉「」『』]|''/g;

export function isEmpty({ start, end }: Span): boolean {
  return start === end;
}

/** A chunk's words, without quotation marks. */
export function textOf(text: string, { start, end }: Span): string {
  return text.slice(start, end).replace(QUOTES, '');
}

/** What lies between two joints, if it is short and plain enough to be an item. */
export function chunkBetween(text: string, start: number, end: number, longest: number): Span | undefined {
  if (end - start > LONGEST_WITH_REMARK) return undefined;
  const chunk = trimmed(text, start, beforeRemark(text, start, end));
  if (isEmpty(chunk) || chunk.end - chunk.start > longest) return undefined;
  let spaces = 0;
  for (let at = chunk.start; at < chunk.end; at++) {
    at = afterLetters(text, at, chunk.end - 1);
    if (text.charCodeAt(at) === 32 ? ++spaces >= MOST_WORDS : stopsAt(text, at, chunk.end)) return undefined;
  }
  return chunk;
}

/** The whole words before a joint, back to the last stop or to `floor`. */
export function headBefore(text: string, floor: number, joint: number, longest: number, { unspaced }: Language): Span {
  const end = beforeRemark(text, Math.max(floor, joint - LONGEST_WITH_REMARK), joint);
  const reach = Math.max(floor, joint - LONGEST_WITH_REMARK, end - longest);
  let start = end;
  while (start > reach && !stopsAt(text, start - 1, end)) start--;
  if (start === reach && !unspaced && start > floor) {
    while (start < end && text.charCodeAt(start - 1) !== 32) start++;
  }
  return trimmed(text, start, end);
}

/** The whole words after a joint, up to the next stop or to `ceiling`. */
export function tailAfter(text: string, joint: number, ceiling: number, longest: number, { unspaced }: Language): Span {
  const reach = Math.min(ceiling, joint + longest);
  let end = joint;
  while (end < reach && !stopsAt(text, end, reach)) end = afterLetters(text, end + 1, reach);
  if (end === reach && !unspaced && reach < ceiling) {
    while (end > joint && text.charCodeAt(end) !== 32) end--;
  }
  return trimmed(text, joint, end);
}

/** Where a stretch ends once a closing remark in brackets is left off. */
function beforeRemark(text: string, start: number, end: number): number {
  let at = end - 1;
  while (at >= start && classAt(text, at) & SPACE) at--;
  if (at < start || !isClosing(text.charCodeAt(at))) return end;
  while (--at >= start && !isClosing(text.charCodeAt(at))) if (text[at] === '(' || text[at] === '（') return at;
  return end;
}

function isClosing(code: number): boolean {
  return code === 0x29 || code === 0xff09;
}

function trimmed(text: string, from: number, to: number): Span {
  let start = from;
  let end = to;
  while (start < end && classAt(text, start) & (SPACE | QUOTE)) start++;
  while (end > start && classAt(text, end - 1) & (SPACE | QUOTE)) end--;
  return { start, end };
}
