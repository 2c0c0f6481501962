import { classAt, UNSPACED } from '../../../../text/characters.ts';

/** A run of text on a page. */
export interface Cell {
  text: string;
  left: number;
  right: number;
}

/** `y` grows down the page, and `size` is the font's. */
export interface Piece extends Cell {
  y: number;
  size: number;
}

export interface Line extends Piece {
  /** Its stretches between wide gaps. */
  cells: Cell[];
}

/** Gaps, in font sizes: between words, between words of a script that has no spaces, and between a table's cells. */
const GAP = { word: 0.15, unspaced: 0.5, cell: 0.8 };

/** Joins the pieces that stand side by side. */
export function linesOf(pieces: Piece[]): Line[] {
  const lines: Line[] = [];
  let spaced = false;
  for (const piece of pieces) {
    const [line, text] = [lines.at(-1), piece.text.replace(/\p{Cc}/gu, ' ').trim()];
    spaced ||= piece.text.startsWith(' ');
    if (!text) continue;
    const cell = { text, left: piece.left, right: piece.right };
    const size = Math.max(piece.size, line?.size ?? 0);
    if (line && Math.abs(piece.y - line.y) < 0.6 * size) {
      const last = line.cells.at(-1)!;
      const gap = gapBetween(last, cell) / size;
      const unspaced = classAt(text, 0) & classAt(last.text, last.text.length - 1) & UNSPACED;
      const joint = gap > (unspaced ? GAP.unspaced : GAP.word) || (spaced && !unspaced) ? ' ' : '';
      if (text.length > line.text.length) line.size = piece.size;
      // Word's bullet for an inner list is a letter, which only its gap tells from a word.
      extend(line, line.text === 'o' && gap > GAP.cell ? '\t' : joint, cell);
      if (gap > GAP.cell) line.cells.push(cell);
      else extend(last, joint, cell);
    } else lines.push({ ...piece, text, cells: [cell] });
    spaced = piece.text.endsWith(' ');
  }
  return lines;
}

/** Negative where they overlap. */
export function gapBetween(a: Cell, b: Cell): number {
  return Math.max(a.left - b.right, b.left - a.right);
}

function extend(cell: Cell, joint: string, { text, left, right }: Cell): void {
  cell.text += joint + text;
  cell.left = Math.min(cell.left, left);
  cell.right = Math.max(cell.right, right);
}
