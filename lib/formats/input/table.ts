import { InputError, quote } from '../../common/errors.ts';
import { nameOf, peek } from './bytes.ts';
import { columnFinder, filled, findHeader, HEADER_ROWS, type Header } from './header.ts';
import { rawRows } from './rows.ts';
import type { RawRow, ReadOptions, Row, Shape, TableInput } from './types.ts';

export type { ReadOptions, Row, Shape, TableInput };

/**
 * Streams the rows of CSV, TSV, XLSX, JSON or JSON Lines, gzipped or not. A malformed row throws an `InputError`.
 * @example
 * const shape = { columns: { text: ['sentence'], category: ['label'] }, required: ['text'] } as const;
 * for await (const row of readTable('train.tsv', shape)) console.log(row.number, cellText(row, 'text'));
 */
export async function* readTable<Column extends string>(
  input: TableInput,
  shape: Shape<Column>,
  options: ReadOptions = {},
): AsyncGenerator<Row<Column>> {
  for await (const rows of scanTable(input, shape, options)) {
    for (const row of rows) {
      if (row.fault) throw row.fault;
      yield row;
    }
  }
}

/** As `readTable`, but in blocks of rows, and a malformed row comes with its `fault` while the rest go on. */
export async function* scanTable<Column extends string>(
  input: TableInput,
  shape: Shape<Column>,
  options: ReadOptions = {},
): AsyncGenerator<Row<Column>[]> {
  const { head, all } = await peek(await rawRows(input, shape, options), (seen) => seen.flat().length >= HEADER_ROWS);
  const first = head.flat().slice(0, HEADER_ROWS);
  const read = first[0]?.unit === 'row' ? tableReader(input, first, shape, options) : jsonReader(input, shape, options);
  for await (const block of all) yield block.flatMap(read) as Row<Column>[];
}

/** A cell as text. Undefined when it is blank, or is a JSON array or object. */
export function cellText<Column extends string>(row: Row<Column>, column: Column): string | undefined {
  const cell = row.cells[column];
  return cell === undefined || typeof cell === 'object' ? undefined : String(cell);
}

/** An error that names the file and the row: `"words.csv", row 7: no translation.` */
export function rowError(
  input: TableInput,
  row: Pick<Row, 'number' | 'unit'>,
  problem: string,
  code = 'bad-row',
): InputError {
  return new InputError(code, `${nameOf(input)}, ${row.unit} ${row.number}: ${problem.replace(/\.$/, '')}.`);
}

function faulty(input: TableInput, { number, unit }: RawRow, problem: string, cells: Row['cells'] = {}): Row {
  return { number, unit, cells, fault: rowError(input, { number, unit }, problem) };
}

function tableReader(
  input: TableInput,
  first: RawRow[],
  shape: Shape,
  options: ReadOptions,
): (raw: RawRow) => Row | Row[] {
  const top = first.map((raw) => (raw.value ?? []) as string[]);
  const malformed = first.find(({ problem }) => problem);
  if (malformed && !findHeader(top, shape)) throw rowError(input, malformed, malformed.problem!);
  if (!top.some(filled) && top.length < HEADER_ROWS) return () => [];
  const { start, columns, named } = checkedHeader(input, top, shape);
  for (const heading of new Set(named?.filter((text, index) => text && !columns[index]))) options.onIgnored?.(heading);
  const width = named ? named.findLastIndex(Boolean) + 1 : Infinity;
  const overflow = columns[width - 1] === shape.list ? shape.list : undefined;
  return (raw) => {
    // With no header, a malformed first row is no title.
    if (raw.problem && (!named || raw.number > start)) return faulty(input, raw, raw.problem);
    if (raw.number <= start) return [];
    const texts = (raw.value as string[]).map((text) => text.trim());
    const blank = shape.blankRows ? { number: raw.number, unit: raw.unit, cells: {}, blank: true } : [];
    if (!texts.some(Boolean)) return blank;
    // Files that were joined repeat their header.
    if (named && width > 1 && named.every((heading, index) => heading === (texts[index] ?? ''))) return blank;
    const cells: Row['cells'] = {};
    for (const [index, text] of texts.entries()) {
      if (!text) continue;
      const column = !named ? index + 1 : index < width ? columns[index] : overflow;
      if (column) cells[column] = column in cells ? `${cells[column]}\n${text}` : text;
      else if (index >= width) {
        return faulty(
          input,
          raw,
          `${quote(text)} is under no heading. Put quotes around a cell that holds the separator`,
          cells,
        );
      }
    }
    return { number: raw.number, unit: 'row', cells };
  };
}

function checkedHeader(input: TableInput, top: string[][], shape: Shape): Header {
  const header = findHeader(top, shape);
  if (!header) {
    const wanted = shape.headerless
      ? `no row with ${shape.headerless} cells`
      : `no header row that names ${shape.required.map((choices) => quote([choices].flat()[0])).join(' and ')}`;
    const seen = top.find(filled);
    throw new InputError(
      'no-header',
      `${nameOf(input)} has ${wanted}.${seen ? ` It starts with ${quote(seen.join(', '))}.` : ''}`,
    );
  }
  const { columns, start, named = [] } = header;
  const twice = columns.find((column, index) => column && column !== shape.list && columns.indexOf(column) < index);
  if (!twice) return header;
  const [one, other] = named.filter((_, index) => columns[index] === twice).map(quote);
  const problem = `two columns could be ${quote(twice)}: ${one} and ${other}. ${shape.advice ?? 'Rename one'}`;
  throw rowError(input, { number: start, unit: 'row' }, problem);
}

function jsonReader(input: TableInput, shape: Shape, options: ReadOptions): (raw: RawRow) => Row | Row[] {
  const find = columnFinder(shape);
  const seen = new Map<string, string | undefined>();
  const columnOf = (key: string): string | undefined => {
    if (!seen.has(key) && !seen.set(key, find(key)).get(key)) options.onIgnored?.(key);
    return seen.get(key);
  };
  const read = (raw: RawRow): Row => {
    const { number, unit, value, problem } = raw;
    if (problem) return faulty(input, raw, problem);
    if (typeof value !== 'object' || value === null || (Array.isArray(value) && !shape.headerless)) {
      return faulty(input, raw, `expected a JSON object, not ${Array.isArray(value) ? 'an array' : quote(value)}`);
    }
    const cells: Row['cells'] = {};
    for (const [key, given] of Object.entries(value)) {
      const column = Array.isArray(value) ? String(Number(key) + 1) : columnOf(key);
      const cell = typeof given === 'string' ? given.trim() : given;
      if (!column || cell === null || cell === '') continue;
      if (!(column in cells)) cells[column] = cell;
      else if (column === shape.list) cells[column] = [cells[column], cell].flat();
      else return faulty(input, raw, `two keys could be ${quote(column)}`, cells);
    }
    return { number, unit, cells };
  };
  /** The rows of a document such as `{"concepts": [...]}`. */
  const wrapped = ({ value }: RawRow): unknown[] | undefined => {
    const entries = Object.entries(value ?? {});
    const lists = entries.filter(([, list]) => Array.isArray(list) && typeof list[0] === 'object');
    return lists.length === 1 && !entries.some(([key]) => find(key)) ? lists[0]![1] : undefined;
  };
  return (raw) =>
    (raw.number === 1 && wrapped(raw)?.map((value, index) => read({ number: index + 1, unit: 'item', value }))) ||
    read(raw);
}
