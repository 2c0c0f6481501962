import { classAt, UNSPACED } from '../../../../text/characters.ts';
import type { LanguageCode } from '../../../../text/language.ts';
import { type Block, paragraph } from '../layout/blocks.ts';
import { PlainLayout } from '../layout/plain.ts';

// A PDF only says where its letters are. They are set out as plain text would be, and then read as that is.

/** A run of text, with `y` growing down the page. */
export interface Line {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
}

export interface Page {
  number: number;
  height: number;
  lines: Line[];
}

/** Gaps, in font sizes: between words, and between a table's cells. */
const GAP = { word: 0.15, cell: 1.2 };
/** Against the usual step from line to line, and the usual font size. */
const PARAGRAPH_STEP = 1.3;
const HEADING_SIZE = 1.12;
/** The share of a page's height in which its running head and foot lie. */
const MARGIN = 0.11;
const LONGEST_HEADING = 100;

/** Joins the pieces that stand side by side. A tab marks a wide gap. */
export function linesOf(pieces: Line[]): Line[] {
  const lines: Line[] = [];
  let spaced = false;
  for (const piece of pieces) {
    const [line, text] = [lines.at(-1), piece.text.replace(/\p{Cc}/gu, ' ').trim()];
    spaced ||= piece.text.startsWith(' ');
    if (!text) continue;
    const size = Math.max(piece.size, line?.size ?? 0);
    if (line && Math.abs(piece.y - line.y) < 0.6 * size) {
      const gap = Math.max(piece.x - line.x - line.width, line.x - piece.x - piece.width) / size;
      const unspaced = classAt(text, 0) & classAt(line.text, line.text.length - 1) & UNSPACED;
      const joint = gap > GAP.cell ? '\t' : gap > (unspaced ? 0.5 : GAP.word) || (spaced && !unspaced) ? ' ' : '';
      const right = Math.max(line.x + line.width, piece.x + piece.width);
      if (text.length > line.text.length) line.size = piece.size;
      line.text += joint + text;
      line.x = Math.min(line.x, piece.x);
      line.width = right - line.x;
    } else lines.push({ ...piece, text });
    spaced = piece.text.endsWith(' ');
  }
  return lines;
}

/** Reads pages in order. A sentence may run from one to the next, past their running heads and feet. */
export class PdfLayout {
  readonly #layout: PlainLayout;
  /** The latest pages. Each is compared with two on either side, as left and right pages differ. */
  readonly #pages: (Page & { margins: Set<string> })[] = [];
  readonly #running = new Map<string, Block>();
  /** How many characters each font size has had. */
  readonly #sizes = new Map<number, number>();

  constructor(language?: LanguageCode) {
    this.#layout = new PlainLayout(language);
  }

  add(page: Page): Block[] {
    for (const { size, text } of page.lines)
      this.#sizes.set(rounded(size), (this.#sizes.get(rounded(size)) ?? 0) + text.length);
    this.#pages.push({ ...page, margins: new Set(page.lines.flatMap((line) => marginKey(line, page) ?? [])) });
    if (this.#pages.length > 5) this.#pages.shift();
    if (this.#pages.length > 2) this.#read(this.#pages.at(-3)!);
    return this.#layout.take();
  }

  /** What ran through the margins comes last, once. */
  end(): Block[] {
    for (const page of this.#pages.slice(-2)) this.#read(page);
    return [...this.#layout.end(), ...this.#running.values()];
  }

  #read(page: Page): void {
    const lines = page.lines.filter((line) => !this.#isRunning(line, page));
    const [usual] = [...this.#sizes].reduce((most, each) => (each[1] > most[1] ? each : most), [0, 0]);
    const steps = lines.map(({ y }, at) => y - (lines[at - 1]?.y ?? y));
    const forward = steps.filter((step) => step > 0).sort((a, b) => a - b);
    const step = Math.min(forward[forward.length >> 2] ?? 0, 2.5 * usual);
    const left = lines.reduce((least, { x }) => Math.min(least, x), Infinity);
    for (const [at, { text, x, size }] of lines.entries()) {
      const inTable = text.includes('\t') && lines[at - 1]?.text.includes('\t');
      if (steps[at]! > PARAGRAPH_STEP * step && !inTable) this.#layout.add('', page.number);
      if (size > HEADING_SIZE * usual && text.length <= LONGEST_HEADING && !/[,.]$|^\p{Ll}/u.test(text)) {
        this.#layout.put({ kind: 'heading', text, at: page.number, level: 1 + 1 / rounded(size) });
      } else this.#layout.add(' '.repeat(Math.min(200, Math.round((x - left) / usual)) || 0) + text, page.number);
    }
  }

  #isRunning(line: Line, page: Page): boolean {
    const key = marginKey(line, page);
    if (key === undefined) return false;
    if (/^[\s\d/–-]+$/.test(line.text)) return true;
    if (!this.#pages.some(({ number, margins }) => number !== page.number && margins.has(key))) return false;
    if (!this.#running.has(key)) this.#running.set(key, paragraph(line.text, page.number));
    return true;
  }
}

/** The same for a line in the margin on every page, whatever its number. */
function marginKey({ text, y }: Line, { height }: Page): string | undefined {
  return y < MARGIN * height || y > (1 - MARGIN) * height ? `${Math.round(y)} ${text.replace(/\d+/g, '')}` : undefined;
}

function rounded(size: number): number {
  return Math.round(2 * size) / 2;
}
