import { openLexicon } from '../../../../lexicon/open.ts';
import { classAt, UNSPACED } from '../../../../text/characters.ts';
import { type LanguageCode, languageOf } from '../../../../text/language.ts';
import { formReader } from '../../../lists/forms.ts';
import { append, type Placed } from '../../document.ts';

/** No editor or page wraps at more characters than this. */
export const WIDEST = 160;
/** A line is full if the next word would take it past this share of the widest, since letters differ in width. */
const FULL = 0.85;
/** Prose ends a sentence at least this often. Titles and names, one to a line, do not. */
const SENTENCE_CHARACTERS = 600;

const CLOSED = /[.!?:…。！？：।؟۔։]["'”’»)）」]?$/;
const SENTENCE_END = /[.!?…]["'”’»)]?(?: |$)|[。！？।؟۔։]/g;
const LOWER_CASE = /^\p{Ll}/u;
const CAPITALISED = /^\p{Lu}\P{Lu}/u;

export function isClosed(line: string): boolean {
  return CLOSED.test(line.slice(-2));
}

/** The width to which the lines were wrapped. Undefined if each seems to be a text of its own. */
export function wrapWidth(lines: string[]): number | undefined {
  const narrow = lines.filter(({ length }) => length <= WIDEST);
  if (lines.length < 2 || narrow.length < 0.9 * lines.length) return undefined;
  const width = widthOf(narrow);
  const open = lines.flatMap((line, at) =>
    at + 1 < lines.length && 2 * line.length >= width && !isClosed(line) ? at : [],
  );
  // Where nothing has a capital, a small letter says nothing.
  const cased = !LOWER_CASE.test(lines[0]!);
  const running = open.filter(
    (at) => isFull(lines[at]!, lines[at + 1]!, width) || (cased && LOWER_CASE.test(lines[at + 1]!)),
  );
  const unclosed = lines.slice(0, -1).filter((line) => !isClosed(line)).length;
  if (running.length < Math.max(0.8 * open.length, 0.5 * unclosed, 0.25 * lines.length)) return undefined;
  const capitals = running.filter((at) => CAPITALISED.test(lines[at + 1]!) && !lines[at]!.endsWith(',')).length;
  return (capitals <= 0.75 * running.length || lines.length <= 3) && isProse(narrow, running.length)
    ? width
    : undefined;
}

/** An address that cannot be broken may stick out. */
export function widthOf(lines: string[]): number {
  const lengths = lines.map(({ length }) => length).sort((a, b) => b - a);
  return lengths[Math.floor(lines.length / 12)] ?? 0;
}

function isProse(lines: string[], running: number): boolean {
  const text = lines.join(' ');
  // Thai marks no sentence's end.
  if (/\p{sc=Thai}/u.test(text)) return running >= Math.max(2, 0.7 * lines.length);
  const unspaced = lines.some((line) => classAt(line, 0) & UNSPACED);
  const ends = text.match(SENTENCE_END)?.length ?? 0;
  return ends * SENTENCE_CHARACTERS >= text.length && (unspaced || text.split(' ').length >= 2.5 * lines.length);
}

export function isFull(line: string, next: string, width: number): boolean {
  const word = classAt(next, 0) & UNSPACED ? 1 : `${next} `.indexOf(' ') + 1;
  return line.length <= WIDEST && line.length + word > FULL * width;
}

/** Whether a sentence goes on from one line to the next. */
export function runsOn(line: string, next: string, width: number | undefined): boolean {
  if (line.length > WIDEST) return false;
  if (width === undefined) return line.endsWith(',') && line.includes(', ') && /^\p{Ll}|^\S+,/u.test(next);
  if (/[,、，]$/.test(line)) return true;
  return isFull(line, next, width) || (2 * line.length >= width && !isClosed(line) && LOWER_CASE.test(next));
}

/** Puts the next line after a text that ends in `line`, making whole a word that was broken between them. */
export function joinLine(text: Placed, line: string, next: Placed, language?: LanguageCode): void {
  const broken = /(?:^|\P{L})(\p{L}+)[-‐\u00ad]$/u.exec(line.slice(-40))?.[1];
  const rest = broken && /^\p{L}+/u.exec(next.text)?.[0];
  const [before, after] = [classAt(line, line.length - 1), classAt(next.text, 0)];
  const unspaced = (language && languageOf(language).unspaced ? before | after : before & after) & UNSPACED;
  const wide = /[、，。；]$/.test(line);
  const hyphen = broken && rest ? hyphenRole(broken, rest, line.endsWith('\u00ad'), language) : undefined;
  if (hyphen === 'break') text.text = text.text.slice(0, -1);
  append(text, unspaced || wide || (hyphen && hyphen !== 'suspension') ? '' : ' ', next);
}

/** As in "straw-berry", "well-known" and "Apfel- und". */
function hyphenRole(first: string, rest: string, soft: boolean, code?: LanguageCode): 'break' | 'own' | 'suspension' {
  if (soft) return 'break';
  if (CAPITALISED.test(rest)) return 'own';
  if (!code) return 'break';
  const { read, language } = formReader(openLexicon(), code);
  if (read(first + rest).term) return 'break';
  if (language.conjunctions.includes(rest.toLowerCase())) return 'suspension';
  const isWord = (half: string): boolean => Boolean(read(half).grammar || (half.length > 3 && read(half).term));
  return read(`${first}-${rest}`).term || (!language.compounds && isWord(first) && isWord(rest)) ? 'own' : 'break';
}
