import { MARKER } from '../../../lists/bullets.ts';
import { type Cell, gapBetween, type Line } from './pdf-lines.ts';

const FEWEST_ROWS = 3;
const MOST_COLUMNS = 50;
/** The most lines of a cell in the first column. More are the text below the table. */
const FIRST_CELL_LINES = 3;

/**
 * The table that starts at a line, if one does, and the line after it. The first line gives the columns. A PDF holds a
 * table cell by cell, so a row ends where the text goes back to an earlier column.
 */
export function tableAt(lines: Line[], start: number): { rows: string[][]; end: number } | undefined {
  const { cells: columns, size } = lines[start]!;
  if (columns.length < 2 || columns.length > MOST_COLUMNS || isItem(lines[start]!)) return undefined;
  const rows: string[][] = [];
  let [end, complete, previous] = [start, 0, Infinity];
  for (let at = start; at < lines.length && at - end <= FIRST_CELL_LINES; at++) {
    const line = lines[at]!;
    const places = line.cells.map((cell) => columnOf(cell, columns));
    // Running text does not keep to columns, even where it is stretched to have wide gaps.
    if (places.includes(-1) || new Set(places).size < places.length || line.size > 1.1 * size || isItem(line)) break;
    for (const [nth, cell] of line.cells.entries()) {
      const column = places[nth]!;
      if (column < previous) rows.push(columns.map(() => ''));
      const row = rows.at(-1)!;
      row[column] = `${row[column]} ${cell.text}`.trim();
      previous = column;
    }
    if (previous > 0) [end, complete] = [at + 1, rows.length];
  }
  return complete >= FEWEST_ROWS ? { rows: rows.slice(0, complete), end } : undefined;
}

/** The nearest, or -1 for a cell that lies over several. */
function columnOf(cell: Cell, columns: Cell[]): number {
  const gaps = columns.map((column) => gapBetween(column, cell));
  return gaps.filter((gap) => gap < 0).length > 1 ? -1 : gaps.indexOf(Math.min(...gaps));
}

/** A bullet and its text are no row. */
function isItem({ cells }: Line): boolean {
  return cells.length <= 2 && MARKER.test(cells.map(({ text }) => text).join('\t'));
}
