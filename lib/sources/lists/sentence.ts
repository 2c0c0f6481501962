import type { Language } from '../../text/language.ts';
import type { Span } from './chunks.ts';

const MARGIN = { spaced: 70, unspaced: 24 };
const SENTENCE_END = /[.!?]["”)]? (?!\p{Ll})|[。！？।؟\n]/gu;

/** An ellipsis marks where a long sentence was cut. */
export function sentenceAround(text: string, { start, end }: Span, { unspaced }: Language): string {
  const margin = unspaced ? MARGIN.unspaced : MARGIN.spaced;
  const from = Math.max(0, start - margin);
  const before = text.slice(from, start + 2);
  let opening = -1;
  SENTENCE_END.lastIndex = 0;
  while (SENTENCE_END.test(before) && from + SENTENCE_END.lastIndex <= start + 1) opening = SENTENCE_END.lastIndex;
  const cutBefore = opening < 0 && from > 0;
  if (cutBefore) opening = unspaced ? Number(isLowSurrogate(text, from)) : before.slice(0, margin).indexOf(' ') + 1;

  const after = text.slice(end, end + margin);
  SENTENCE_END.lastIndex = 0;
  const ended = SENTENCE_END.test(after);
  const cutAfter = !ended && end + margin < text.length;
  let closing = ended ? SENTENCE_END.lastIndex : after.length;
  if (cutAfter) closing = unspaced ? margin - Number(isLowSurrogate(text, end + margin)) : after.lastIndexOf(' ') + 1;

  const sentence = text.slice(from + Math.max(0, opening), end + closing).trim();
  return `${cutBefore ? '… ' : ''}${sentence}${cutAfter ? ' …' : ''}`;
}

function isLowSurrogate(text: string, index: number): boolean {
  return (text.charCodeAt(index) & 0xfc00) === 0xdc00;
}
