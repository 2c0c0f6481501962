import { type CsvError, parse } from 'csv-parse/sync';
import { InputError, quote } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { peek } from './bytes.ts';
import { filled, findHeader, HEADER_ROWS } from './header.ts';
import type { RawRow, Shape } from './types.ts';

/** In order of preference. A table with one column is read as TSV, so that its commas stay text. */
const DELIMITERS = ['\t', ';', ',', '|'];

/** As in Excel. */
const COLUMNS = 16_384;

/** A quotation mark is text unless it starts a cell, and that cell must then end with one. */
const DIALECT = { record_delimiter: '\n', trim: true, relax_quotes: true, relax_column_count: true };
const UNDOUBLED_QUOTE = /(?<!")(?:"")*"(?!")/;

type Parsed = Pick<RawRow, 'problem'> & { value?: string[] };

/** CSV and TSV. */
export async function* delimitedRows(
  blocks: AsyncGenerator<string[]>,
  name: string,
  shape: Shape,
): AsyncGenerator<RawRow[]> {
  const { head, all } = await peek(blocks, (seen) => seen.flat().length >= HEADER_ROWS);
  const delimiter = chooseDelimiter(head.flat().slice(0, HEADER_ROWS), name, shape);
  let [number, size] = [0, 0];
  const numbered = ({ value, problem }: Parsed): RawRow =>
    value && value.length > COLUMNS
      ? { number: ++number, unit: 'row', problem: `over the limit of ${COLUMNS} cells` }
      : { number: ++number, unit: 'row', value, problem };
  /** The lines of a row whose quoted cell is still open. */
  let open: string[] = [];
  for await (const block of all) {
    size = block.reduce((sum, line) => sum + line.length + 1, open.length > 0 ? size : 0);
    const mayWait = size <= LIMITS.lineBytes;
    const stillOpen = open.length > 0 && mayWait && !block.some((line) => UNDOUBLED_QUOTE.test(line));
    for (const line of block) open.push(line);
    if (stillOpen) continue;
    const { rows, rest } = parseLines(open, delimiter, mayWait);
    [open, size] = [rest, rest.join('\n').length];
    yield rows.map(numbered);
  }
  yield parseLines(open, delimiter).rows.map(numbered);
}

/** Parsing goes on at the line after a malformed row's first. With `mayWait`, a cell left open comes back in `rest`. */
function parseLines(lines: string[], delimiter: string, mayWait = false): { rows: Parsed[]; rest: string[] } {
  const split = (line: string): Parsed => ({ value: line.split(delimiter, COLUMNS + 1) });
  if (!lines.some((line) => line.includes('"'))) return { rows: lines.map(split), rest: [] };
  const rows: Parsed[] = [];
  for (let at = 0; at < lines.length; ) {
    const { records, error } = parseToFault(`${lines.slice(at).join('\n')}\n`, delimiter);
    let taken = 0;
    for (const value of records) {
      const height = value.reduce((sum, cell) => (cell.includes('\n') ? sum + cell.split('\n').length - 1 : sum), 1);
      if (height > 1 && delimiter === '\t' && areRows(lines.slice(at, at + height))) break;
      rows.push({ value });
      [at, taken] = [at + height, taken + 1];
    }
    if (taken === records.length && !error) break;
    if (taken === records.length && mayWait && error?.code === 'CSV_QUOTE_NOT_CLOSED')
      return { rows, rest: lines.slice(at) };
    const line = lines[at++]!;
    // TSV, as it is registered and mostly written, has no quoting: there the mark is text.
    rows.push(delimiter === '\t' ? split(line) : { problem: 'a quotation mark opens a cell, and none ends it' });
  }
  return { rows, rest: [] };
}

/** Parsing twice after a fault costs less than a callback for every record would. */
function parseToFault(text: string, delimiter: string): { records: string[][]; error?: CsvError } {
  try {
    return { records: parse(text, { ...DIALECT, delimiter }) };
  } catch (thrown) {
    const error = thrown as CsvError & { records: number };
    return { records: error.records > 0 ? parse(text, { ...DIALECT, delimiter, to: error.records }) : [], error };
  }
}

/** Lines with equally many tabs are rows of their own, though a quotation runs from the first to the last. */
function areRows(lines: string[]): boolean {
  const widths = new Set(lines.filter(Boolean).map((line) => line.split('\t', COLUMNS).length));
  return widths.size === 1 && !widths.has(1);
}

/** The delimiter that names the most columns or, with no header, that cuts the most lines outside quotes and brackets. */
function chooseDelimiter(top: string[], name: string, shape: Shape): string {
  const lines = top.map((line) => line.slice(0, 2 ** 16));
  const bare = lines
    .join('\n')
    .replace(/"[^"]*"|\([^()\n]*\)|\[[^[\]\n]*\]/g, '""')
    .split('\n');
  const scores = DELIMITERS.map((delimiter) => {
    const header = findHeader(
      parseLines(lines, delimiter).rows.map(({ value = [] }) => value),
      shape,
    );
    if (header?.named) return 3 * lines.length * header.columns.filter(Boolean).length + header.columns.length;
    // Tabs hardly occur in text. The others do, mostly before a space or a digit.
    const weigh = (cells: string[]): number =>
      delimiter === '\t' ? 2 : cells.slice(1).some((cell) => /^[^\s\d]/.test(cell)) ? 1 : 0.5;
    return bare
      .map((line) => line.split(delimiter))
      .reduce((sum, cells) => sum + (filled(cells) >= (shape.headerless ?? Infinity) ? weigh(cells) : 0), 0);
  });
  const most = Math.max(...scores);
  const [best, rival] = DELIMITERS.filter((_, index) => scores[index] === most);
  if (!rival || best === '\t') return best!;
  throw new InputError(
    'bad-file',
    `${name} could have ${quote(best)} or ${quote(rival)} between its columns. Give it a header row.`,
  );
}
