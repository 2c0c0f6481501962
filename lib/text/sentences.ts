import { isLowSurrogate } from './characters.ts';
import type { Language } from './language.ts';
import type { Span } from './tokens.ts';

const SENTENCE_END = /[.!?]["”)]? (?!\p{Ll})|[。！？।؟۔։\n]/gu;
const MARGIN = { spaced: 70, unspaced: 24 };

/** The sentences of a text, or of a stretch of it. Each starts where the last ends. */
export function sentencesOf(text: string, from = 0, to = text.length): Span[] {
  const stretch = text.slice(from, to);
  const sentences: Span[] = [];
  for (let start = 0, end = 0; start < stretch.length; start = end) {
    end = endOf(stretch, start);
    sentences.push({ start: from + start, end: from + end });
  }
  return sentences;
}

function endOf(text: string, start: number): number {
  SENTENCE_END.lastIndex = start;
  return SENTENCE_END.test(text) ? SENTENCE_END.lastIndex : text.length;
}

/** Where the sentence that holds an offset starts, if that is within `reach` of it. */
export function sentenceStart(text: string, at: number, reach: number): number | undefined {
  const from = Math.max(0, at - reach);
  const stretch = text.slice(from, at + 1);
  let start = 0;
  for (let end = endOf(stretch, 0); end < stretch.length; end = endOf(stretch, end)) start = end;
  return start > 0 || from === 0 ? from + start : undefined;
}

/** The sentence that holds a span. An ellipsis marks where a long one was cut. */
export function sentenceAround(text: string, { start, end }: Span, { unspaced }: Language): string {
  const margin = unspaced ? MARGIN.unspaced : MARGIN.spaced;
  const [from, to] = [start - margin, end + margin];
  // A span may be empty at its start, just before the space that ends a sentence.
  const opening = sentenceStart(text, start + 1, margin + 1);
  const closing = end + endOf(text.slice(end, to + 1), 0);
  const first = opening ?? from + (unspaced ? +isLowSurrogate(text, from) : text.slice(from, start).indexOf(' ') + 1);
  let last = closing;
  if (last > to) last = unspaced ? to - +isLowSurrogate(text, to) : end + text.slice(end, to).lastIndexOf(' ') + 1;
  const sentence = text.slice(first, last).trim();
  return `${opening === undefined ? '… ' : ''}${sentence}${closing > to ? ' …' : ''}`;
}
