import type { LanguageCode } from '../../../../text/language.ts';
import { type Block, paragraph, row } from '../layout/blocks.ts';
import { PlainLayout } from '../layout/plain.ts';
import type { Line } from './pdf-lines.ts';
import { tableAt } from './pdf-table.ts';

// A PDF only says where its letters are. They are set out as plain text would be, and then read as that is.

export interface Page {
  number: number;
  height: number;
  lines: Line[];
}

/** Against the usual step from line to line, and the usual font size. */
const PARAGRAPH_STEP = 1.3;
const HEADING_SIZE = 1.12;
/** The share of a page's height in which its running head and foot lie. */
const MARGIN = 0.11;
const LONGEST_HEADING = 100;

/** Reads pages in order. A sentence may run from one to the next, past their running heads and feet. */
export class PdfLayout {
  readonly #layout: PlainLayout;
  /** The latest pages. Each is compared with two on either side, as left and right pages differ. */
  readonly #pages: (Page & { margins: Set<string> })[] = [];
  readonly #running = new Map<string, Block>();
  /** How many characters each font size has had. */
  readonly #sizes = new Map<number, number>();

  #tables = 0;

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
    const left = lines.reduce((least, line) => Math.min(least, line.left), Infinity);
    for (let at = 0; at < lines.length; ) {
      const table = tableAt(lines, at);
      if (table) {
        this.#tables++;
        for (const cells of table.rows) this.#layout.put(row(cells, page.number, this.#tables));
        at = table.end;
        continue;
      }
      if (steps[at]! > PARAGRAPH_STEP * step) this.#layout.add('', page.number);
      this.#addLine(lines[at++]!, page, usual, left);
    }
  }

  #addLine({ text, left, size }: Line, { number }: Page, usualSize: number, margin: number): void {
    if (size > HEADING_SIZE * usualSize && text.length <= LONGEST_HEADING && !/[,.]$|^\p{Ll}/u.test(text)) {
      // Only the order of levels counts.
      this.#layout.put({ kind: 'heading', text, at: number, level: 1 + 1 / rounded(size) });
    } else this.#layout.add(' '.repeat(Math.min(200, Math.round((left - margin) / usualSize)) || 0) + text, number);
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
