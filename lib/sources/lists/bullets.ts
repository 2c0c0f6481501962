import { isLowSurrogate, stopsAt, UNSPACED_SCRIPT } from '../../text/characters.ts';
import { sentencesOf } from '../../text/sentences.ts';
import type { Span } from '../../text/tokens.ts';

// A list that a document's layout makes is written on one line: "We grow: apples • pears • plums".

export const BULLET = ' • ';

/** The last is a symbol font's glyph, which is how Word's bullets reach a PDF. */
const GLYPHS = '•◦▪▫■□●○‣⁃∙·・◆◇►▶▸➢➤→✓✔☐☑★\\uf000-\\uf8ff';
const COUNTER = String.raw`\d{1,3}|[a-zа-я]|[ivx]{1,4}`;
const MARKERS = [
  `[${GLYPHS}①-⑳]`,
  String.raw`[-*+–—]\s(?:\[[ xX]\])?`,
  String.raw`o\t`,
  String.raw`(?:\(?(?:${COUNTER})\)|(?:${COUNTER})\.|[A-Z]\)|§ ?\d+\w?|\d{1,2}(?:\.\d{1,2})+\.?(?=\s+\p{Lu}))\s`,
  String.raw`(?:[(（]?[\d０-９一二三四五六七八九十]{1,3}[)）、．]|\d{1,2}\.)(?=[${UNSPACED_SCRIPT}])`,
];

/** The bullet or number that opens an item. */
export const MARKER = new RegExp(String.raw`^(?:${MARKERS.join('|')})\s*(?=\S)`, 'u');

/** Such as "200g", "1 1/2" or "2–3". */
export const AMOUNT = /^\p{N}[\p{N}\s.,/–-]*(?:(?<=\s)|\p{Ll}{1,3}\s+)/u;

/** With no spaces inside a term, what follows one is its amount or its meaning. */
const UNSPACED_END = new RegExp(String.raw`(?<=[${UNSPACED_SCRIPT}])[\s\d]`, 'u');

const LONGEST = { item: 60, words: 6, label: 100 };
const MOST_ITEMS = 60;

export interface BulletedList {
  label: Span;
  items: Span[];
}

/** The words that name an item, without its marker and what is said of it. Empty if it is a clause or a figure. */
export function leadOf(item: string): string {
  const text = item
    .slice(0, 2 * LONGEST.item)
    .replace(MARKER, '')
    .trimStart();
  const amount = AMOUNT.exec(text)?.[0].length ?? 0;
  let end = amount;
  while (end < text.length && !stopsAt(text, end, text.length)) end++;
  const lead = text.slice(0, end).split(UNSPACED_END, 1)[0]!.trim();
  // What comes before a sentence's first comma is a clause, unless it is very short.
  const most = amount === 0 && /[,，、]/.test(text[end] ?? '') && /[.!?。]$/.test(item) ? 2 : LONGEST.words;
  return lead.length <= LONGEST.item && /\p{L}/u.test(lead) && lead.split(' ').length <= most ? lead : '';
}

/** `introduction` is the text before the list, whose last sentence is its label. */
export function writeBulleted(introduction: string, leads: string[]): string {
  const text = introduction.replace(MARKER, '').replace(/[\s:：.。]{1,9}$/, '');
  const from = Math.max(0, text.length - LONGEST.label);
  const start = sentencesOf(text, from).at(-1)?.start ?? 0;
  const cut =
    start === from && from > 0 ? Math.max(from + Number(isLowSurrogate(text, from)), text.indexOf(' ', from)) : start;
  const label = text
    .slice(cut)
    .replace(/[\s•]+/g, ' ')
    .trim();
  return (label && `${label}: `) + leads.join(BULLET);
}

/** A line of running text with bullets between its items, as `writeBulleted` would give it. */
export function asBulleted(text: string): string | undefined {
  // A search for one rare character is many times as quick.
  if (!text.includes('•') || !text.includes(BULLET)) return undefined;
  const { label, items } = findBulleted(text);
  const leads = items.map(({ start, end }) => leadOf(text.slice(start, end))).filter(Boolean);
  return leads.length > 1 ? writeBulleted(text.slice(0, label.end), leads) : undefined;
}

export function findBulleted(text: string): BulletedList {
  const parts = text.split(BULLET, MOST_ITEMS);
  const colon = parts[0]!.lastIndexOf(':');
  let start = 0;
  const items = parts.map(({ length }) => {
    const span = { start: Math.max(start, colon + 1), end: start + length };
    start += length + BULLET.length;
    return span;
  });
  return { label: { start: 0, end: Math.max(0, colon) }, items };
}
