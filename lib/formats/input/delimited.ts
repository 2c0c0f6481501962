import { type Options, parse } from 'csv-parse/sync';
import { LIMITS } from '../../common/limits.ts';
import { peek } from './bytes.ts';
import { findHeader, HEADER_ROWS } from './header.ts';
import type { RawRow, Shape } from './types.ts';

/** In order of preference. A table with one column is read as TSV, so that its commas stay text. */
const DELIMITERS = ['\t', ';', ',', '|'];

/** As in Excel. */
const COLUMNS = 16_384;

/** CSV and TSV. Rows are cut here and parsed one by one, so that a stray quotation mark spoils only its own. */
export async function* delimitedRows(blocks: AsyncGenerator<string[]>, shape: Shape): AsyncGenerator<RawRow[]> {
  const { head, all } = await peek(blocks, (seen) => seen.flat().length >= HEADER_ROWS);
  const top = head.flat().slice(0, HEADER_ROWS);
  const delimiter = chooseDelimiter(
    top.map((line) => line.slice(0, 2 ** 16)),
    shape,
  );
  let number = 0;
  const numbered = (value: string[] | undefined): RawRow => {
    const row = { number: ++number, unit: 'row' } as const;
    if (!value) return { ...row, problem: 'a quotation mark opens a cell, and nothing closes it' };
    return value.length > COLUMNS
      ? { ...row, problem: `over the limit of ${COLUMNS} cells` }
      : { number, unit: 'row', value };
  };
  let pending: string[][] = [];
  let size = 0;
  for await (const block of all) {
    const waiting = pending.length > 0 && !block.some(hasOddQuotes);
    pending.push(block);
    size += lengthOf(block);
    if (waiting && size <= LIMITS.lineBytes) continue;
    const { rows, rest } = cutRows(pending.flat(), delimiter, waiting);
    [pending, size] = [rest.length > 0 ? [rest] : [], lengthOf(rest)];
    yield rows.map(numbered);
  }
  yield cutRows(pending.flat(), delimiter, true).rows.map(numbered);
}

/** The delimiter that names the most columns or, with no header, that cuts the most lines into enough cells. */
function chooseDelimiter(lines: string[], shape: Shape): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = lines.map((line) => cellsOf(line, delimiter) ?? []);
    const header = findHeader(rows, shape);
    if (header?.named) return lines.length * (header.columns.filter(Boolean).length + 1) + header.columns.length;
    return rows.filter((cells) => cells.length >= (shape.headerless?.length ?? Infinity)).length;
  });
  // Commas inside terms may outnumber the tabs of a file that has a few lines without one.
  const best = Math.max(...scores);
  return DELIMITERS.find((_, index) => scores[index]! >= (best > lines.length ? best : best * 0.6))!;
}

/** `rest` holds the lines of a cell that the next block may close, unless these lines are the `last` to be looked at. */
function cutRows(
  lines: string[],
  delimiter: string,
  last: boolean,
): { rows: (string[] | undefined)[]; rest: string[] } {
  if (!lines.some((line) => line.includes('"')))
    return { rows: lines.map((line) => line.split(delimiter, COLUMNS + 1)), rest: [] };
  // Most blocks are sound, and one call to the parser is several times as fast as one for each line.
  const odd = lines.flatMap((line, index) => (hasOddQuotes(line) ? index : []));
  const whole = odd.length % 2 === 1 && !last ? odd.at(-1)! : lines.length;
  const sound = whole > 0 && parsed(`${lines.slice(0, whole).join('\n')}\n`, { delimiter, trim: true });
  if (sound && (delimiter !== '\t' || sound.length === whole)) return { rows: sound, rest: lines.slice(whole) };
  const rows: (string[] | undefined)[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]!;
    let cells = cellsOf(line, delimiter);
    if (!cells) {
      let end = at + 1;
      while (end < lines.length && !hasOddQuotes(lines[end]!)) end++;
      if (end === lines.length && !last) return { rows, rest: lines.slice(at) };
      const span = lines.slice(at, end + 1);
      const isRows = end === lines.length || (delimiter === '\t' && looksLikeRows(span));
      const joined = isRows ? undefined : parsed(span.join('\n'), { delimiter, trim: true });
      if (joined?.length === 1) [cells, at] = [joined[0], end];
      // Much TSV is written with no quoting at all.
      else if (delimiter === '\t') cells = line.split(delimiter, COLUMNS + 1);
    }
    rows.push(cells);
  }
  return { rows, rest: [] };
}

/** Undefined when the line ends inside a quoted cell. */
function cellsOf(line: string, delimiter: string): string[] | undefined {
  if (!line.includes('"')) return line.split(delimiter, COLUMNS + 1);
  const strict = parsed(line, { delimiter, trim: true });
  if (strict) return strict[0];
  if (delimiter === '\t' && !hasOddQuotes(line)) return line.split(delimiter, COLUMNS + 1);
  return parsed(line, { delimiter, ltrim: true, relax_quotes: true })?.[0];
}

function parsed(text: string, options: Options): string[][] | undefined {
  try {
    return parse(text, { ...options, record_delimiter: '\n', relax_column_count: true });
  } catch {
    return undefined;
  }
}

/** Lines with equally many tabs are rows of their own, though a quotation runs from the first to the last. */
function looksLikeRows(lines: string[]): boolean {
  const widths = new Set(lines.filter(Boolean).map((line) => line.split('\t', COLUMNS).length));
  return widths.size === 1 && !widths.has(1);
}

function lengthOf(lines: string[]): number {
  return lines.reduce((sum, line) => sum + line.length + 1, 0);
}

function hasOddQuotes(line: string): boolean {
  return line.includes('"') && (line.length - line.replaceAll('"', '').length) % 2 === 1;
}
