import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError, quote } from '../../common/errors.ts';
import { jsonText, oneLine } from '../../common/printable.ts';
import { alignColumns } from '../../formats/export/columns.ts';
import { jsonArray } from '../../formats/export/json.ts';
import { type Chunks, checkOutputFile, print, replaceFile } from './output-file.ts';

export const RECORD_FORMATS = ['table', 'json', 'jsonl', 'csv', 'tsv'];
const EXTENSIONS: Record<string, string> = { txt: 'table', ttl: 'skos' };

/** How many rows are held to line a table up, or to write at once. */
const BLOCK = 1000;

export interface RecordFlags {
  format?: string;
  output?: string;
}

/** How records look as a table. */
export interface Layout<Item> {
  columns: string[];
  /** The columns of text that a table for people aligns to the right, as it does numbers. */
  right?: number[];
  rows(item: Item): (string | number)[][];
}

export interface RecordOutput {
  format: string;
  write<Item>(items: Iterable<Item> | AsyncIterable<Item>, layout: Layout<Item>): Promise<void>;
  writeText(text: string): Promise<void>;
}

/** The output options of the commands whose results are plain records, and not concepts. */
export function addRecordOptions(command: Command, more: string[] = []): Command {
  return command
    .addOption(
      new Option('-f, --format <name>', "by default table, or as the output's extension says").choices([
        ...RECORD_FORMATS,
        ...more,
      ]),
    )
    .option('-o, --output <file>', 'write to a file, which is replaced only once the results are complete');
}

/** Settles the format, and that the file can be written and is none of the inputs, before any work is done. */
export function openRecords(
  { format: asked, output }: RecordFlags,
  inputs: string[],
  more: string[] = [],
): RecordOutput {
  const path = output === '-' ? undefined : output;
  const extension = extname(path ?? 'standard.txt')
    .slice(1)
    .toLowerCase();
  const format = asked ?? EXTENSIONS[extension] ?? extension;
  if (![...RECORD_FORMATS, ...more].includes(format)) {
    throw new InputError('bad-value', `The name ${quote(path)} does not say which format to write. Give --format.`);
  }
  const file = path === undefined ? undefined : checkOutputFile(path, inputs);
  const send = (texts: Chunks): Promise<void> => (file ? replaceFile(file, texts) : print(texts));
  return {
    format,
    write: (items, layout) => send(formatted(items, format, layout)),
    writeText: (text) => send([text]),
  };
}

async function* formatted<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  format: string,
  layout: Layout<Item>,
): AsyncGenerator<string> {
  if (format === 'json') return yield* jsonArray(items, '\n');
  let header: (string | number)[][] = [layout.columns];
  for await (const block of blocksOf(items)) {
    if (format === 'jsonl') yield block.map((item) => `${jsonText(item)}\n`).join('');
    else yield await tabulate([...header, ...block.flatMap(layout.rows)], format, layout.right);
    header = [];
  }
}

/** Fractions are shown to two places in a table for people. */
export async function tabulate(rows: (string | number)[][], format = 'table', right: number[] = []): Promise<string> {
  if (format !== 'table') {
    const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? oneLine(cell) : cell)));
    return (await import('../../formats/export/csv.ts')).delimitedRows(cells, format === 'csv' ? ',' : '\t');
  }
  const numeric = rows[0]!.flatMap((_, column) => (rows.some((row) => typeof row[column] === 'number') ? column : []));
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? cell.toFixed(2) : cell)));
  return `${alignColumns(cells, [...numeric, ...right]).join('\n')}\n`;
}

async function* blocksOf<Item>(items: Iterable<Item> | AsyncIterable<Item>): AsyncGenerator<Item[]> {
  let block: Item[] = [];
  for await (const item of items) {
    if (block.push(item) < BLOCK) continue;
    yield block;
    block = [];
  }
  if (block.length > 0) yield block;
}
