import type { LanguageCode } from '../../../../text/language.ts';
import { leadOf, MARKER } from '../../../lists/bullets.ts';
import type { Placed } from '../../document.ts';
import { DOCUMENT_CHARACTERS } from '../pieces.ts';
import { type Block, paragraph } from './blocks.ts';
import { isClosed, isFull, joinLine, runsOn, WIDEST, widthOf, wrapWidth } from './wrapping.ts';

/** Lines with no blank one between them are judged together, this many at a time. */
const WINDOW = 64;
/** Wrapped text with no short line is cut at the end of a sentence, once it is this long. */
const LONG_PARAGRAPH = 5000;
/** An item with no bullet is shorter than this, and a wrapped one is wider. */
const SHORT_LINE = 45;

const HEADING = /^(?:(#{1,6}) |\d{1,2}((?:\.\d{1,2})+)\.?\s+\p{Lu}|§ ?\d)/u;
const SEPARATOR = /\t|\||(?<![.!?:,; ]) {2,}/;
const RULE = /^[-=+|:\s─]+$/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const CELL_LINES = 3;

/** Finds the layout of plain text: wrapped paragraphs, items, headings and tables. Any other line is a paragraph. */
export class PlainLayout {
  readonly #language: LanguageCode | undefined;
  readonly #blocks: Block[] = [];
  /** A line's level is its indentation until it has been read. */
  #lines: Block[] = [];
  /** What the last window left for the next, when no blank line came between them. */
  #carried: { line: string; width: number | undefined } | undefined;
  #tables = 0;

  constructor(language?: LanguageCode) {
    this.#language = language;
  }

  add(line: string, at: number): void {
    const text = line.trim();
    if (!text) this.#read(true);
    else if (
      this.#lines.length === 1 &&
      UNDERLINE.test(text) &&
      Math.abs(text.length - this.#lines[0]!.text.length) < 3
    ) {
      this.put({ ...this.#lines.pop()!, kind: 'heading', level: text.startsWith('=') ? 1 : 2 });
    } else {
      if (this.#lines.length === WINDOW) this.#read(false);
      this.#lines.push(paragraph(text, at, text.length === line.length ? 0 : line.indexOf(text[0]!)));
    }
  }

  /** A block whose kind is known already. */
  put(block: Block): void {
    this.#read(true);
    this.#blocks.push(block);
  }

  /** The last block is held back, as it may go on. */
  take(): Block[] {
    return this.#blocks.splice(0, this.#blocks.length - 1);
  }

  end(): Block[] {
    this.#read(true);
    return this.#blocks;
  }

  #read(ended: boolean): void {
    const [lines, blocks, carried] = [this.#lines, this.#blocks, this.#carried];
    this.#lines = [];
    this.#carried = undefined;
    if (lines.length === 0) return;
    markItems(lines, blocks.at(-1));
    this.#markRows(lines, blocks.at(-1), carried !== undefined);
    const texts = lines.filter(({ kind }) => kind === 'paragraph' || kind === 'item').map(({ text }) => text);
    const width = carried && lines.length < WINDOW / 4 ? carried.width : wrapWidth(texts);
    const first = blocks.length;
    let previous = carried?.line;
    for (const line of lines) {
      const open = blocks.at(-1);
      if (open && previous && line.kind === 'paragraph' && goesOn(open, previous, line, width, texts)) {
        joinLine(open, previous, line, this.#language);
      } else blocks.push(line);
      previous = line.text;
    }
    markBareItems(blocks, first, !carried && ended);
    if (!ended) this.#carried = { line: previous!, width };
  }

  /** Three lines with equally many cells are a table, though a cell that is wrapped puts other lines between them. */
  #markRows(lines: Block[], before: Block | undefined, carried: boolean): void {
    const cells = lines.map(cellsOf);
    for (let from = 0; from < lines.length; from++) {
      const columns = cells[from]?.length;
      if (!columns) continue;
      const rows = [from];
      for (let at = from + 1; at <= rows.at(-1)! + CELL_LINES; at++) if (cells[at]?.length === columns) rows.push(at);
      const continued = from === 0 && before?.cells?.length === columns && (carried || rows.length < 3);
      if (!continued && (rows.length < 3 || 2 * rows.length < rows.at(-1)! - from)) continue;
      if (!continued) this.#tables--;
      for (const at of rows)
        Object.assign(lines[at]!, { kind: 'row', level: 0, group: this.#tables, cells: cells[at] });
      from = rows.at(-1)!;
    }
  }
}

/** The blocks of a text that is part of another format, such as a record's field. */
export function layOut({ text, at, breaks = [] }: Placed, language?: LanguageCode): Block[] {
  const layout = new PlainLayout(language);
  let [start, pair, number] = [0, 0, at];
  for (const line of text.split('\n')) {
    start += line.length + 1;
    for (; breaks[pair]! < start - 1; pair += 2) number = breaks[pair + 1]!;
    layout.add(line, number);
  }
  return layout.end();
}

function cellsOf({ kind, text }: Block): string[] | undefined {
  if (kind !== 'paragraph' || text.length > WIDEST || !mayHaveCells(text) || !SEPARATOR.test(text) || RULE.test(text))
    return undefined;
  const cells = text.replace(/^\||\|$/g, '').split(/\t|\|/.test(text) ? /\t+|\|/ : SEPARATOR);
  return cells.length > 1 ? cells.map((cell) => cell.trim()) : undefined;
}

/** Several times as quick as the pattern. */
function mayHaveCells(line: string): boolean {
  return line.includes('\t') || line.includes('|') || / {2}/.test(line);
}

function markItems(lines: Block[], before: Block | undefined): void {
  const marked = lines.filter(({ text }) => MARKER.test(text) || text.startsWith('#'));
  for (const line of marked) {
    const heading = HEADING.exec(line.text);
    if (heading && line.text.length <= WIDEST / 2 && !isClosed(line.text)) {
      line.kind = 'heading';
      line.level = heading[1]?.length ?? heading[2]?.split('.').length ?? 1;
      if (heading[1]) line.text = line.text.slice(heading[0].length);
      // A wrapped sentence may put a dash or "3. Mai" at the start of a line, but seldom twice.
    } else if (!line.text.startsWith('#') && (marked.length > 1 || line === lines[0] || before?.kind === 'item')) {
      line.kind = 'item';
      line.level++;
    }
  }
}

function goesOn(open: Block, line: string, next: Block, width: number | undefined, texts: string[]): boolean {
  if (open.kind === 'row' || open.kind === 'heading') return false;
  const longest = open.text.length > LONG_PARAGRAPH && isClosed(line) ? 0 : DOCUMENT_CHARACTERS;
  if (open.text.length + next.text.length >= longest) return false;
  if (open.kind === 'paragraph') return runsOn(line, next.text, width);
  if (next.level < open.level) return !isClosed(line) && runsOn(line, next.text, width);
  return line.length >= SHORT_LINE || isFull(line, next.text, width ?? Math.max(SHORT_LINE, widthOf(texts)));
}

/** Short lines are items without bullets, if they are introduced, indented, or `alone` between blank lines. */
function markBareItems(blocks: Block[], first: number, alone: boolean): void {
  for (let from = first, to = from; from < blocks.length; from = ++to) {
    while (to < blocks.length && isBare(blocks[to]!) && blocks[to]!.level === blocks[from]!.level) to++;
    if (to === from) continue;
    const [before, { level, text }] = [blocks[from - 1], blocks[from]!];
    const introduced = before && /[:：]$/.test(before.text);
    const continued = before?.kind === 'item' && before.level === level + 1 && !MARKER.test(before.text);
    const setOff = (from === first && alone) || (before && (before.kind === 'heading' || before.level < level));
    if (to - from >= (continued ? 1 : introduced ? 2 : setOff ? 3 : Infinity)) {
      const titled =
        !introduced &&
        !continued &&
        /^\p{Lu}/u.test(text) &&
        blocks.slice(from + 1, to).every((block) => /^[\p{Ll}\p{N}]/u.test(block.text));
      for (const item of blocks.slice(from + Number(titled), to))
        Object.assign(item, { kind: 'item', level: level + 1 });
    }
    to--;
  }
}

function isBare({ kind, text }: Block): boolean {
  return kind === 'paragraph' && text.length < SHORT_LINE && !isClosed(text) && leadOf(text) !== '';
}
