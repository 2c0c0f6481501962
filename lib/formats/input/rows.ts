import { InputError } from '../../common/errors.ts';
import { bytesOf, nameOf, peek } from './bytes.ts';
import { jsonLinesRows, jsonRows } from './json.ts';
import { LINE_BREAK, linesOf, textOf } from './text.ts';
import type { RawRow, ReadOptions, Shape, TableInput } from './types.ts';

/** Blank ones count, or a small gzip file of them would take minutes to reach the limit on bytes. */
const LINES = 10_000_000;

const ZIP = '504b0304';
/** Excel's format before 2007, which also wraps a workbook that has a password. */
const COMPOUND = 'd0cf11e0';

/** Hands the input to its format's parser. What the file starts with counts for more than its name. */
export async function rawRows(
  input: TableInput,
  shape: Shape,
  options: ReadOptions,
): Promise<AsyncGenerator<RawRow[]>> {
  const name = nameOf(input);
  const bytes = await peek(bytesOf(input), (chunks) => Buffer.concat(chunks).length >= 4);
  const magic = Buffer.concat(bytes.head, 4).toString('hex');
  if (magic === ZIP) return (await import('./workbook.ts')).workbookRows(bytes.all, name, shape, options.sheet);
  if (magic === COMPOUND) {
    throw new InputError('bad-file', `${name} is an old or password-protected workbook. Save it as XLSX or CSV.`);
  }
  const text = await peek(textOf(bytes.all, name, options.encoding), (pieces) => pieces.join('').length >= 2 ** 16);
  const start = text.head.join('').trimStart();
  const syntax = syntaxOf(start, typeof input === 'string' ? input : input.name);
  if (syntax === 'array' || syntax === 'objects') return jsonRows(text.all, name, syntax === 'array');
  const lines = tableLines(linesOf(text.all, name), name, start.startsWith('```'));
  return syntax === 'lines' ? jsonLinesRows(lines) : (await import('./delimited.ts')).delimitedRows(lines, name, shape);
}

/** A table copied from a chat keeps its code fence. */
async function* tableLines(blocks: AsyncGenerator<string[]>, name: string, fenced: boolean): AsyncGenerator<string[]> {
  let count = 0;
  for await (const lines of blocks) {
    count += lines.length;
    if (count > LINES) throw new InputError('limit', `${name} is over the limit of ${LINES} lines.`);
    yield fenced ? lines.map((line) => (/^```\w*\s*$/.test(line) ? '' : line)) : lines;
  }
}

function syntaxOf(start: string, path: string): 'lines' | 'array' | 'objects' | 'delimited' {
  const [first = '', second = ''] = start.split(LINE_BREAK, 100).filter((line) => line.trim());
  if (/^\[\s*([[{\]]|(null|\d+)\s*,)/.test(start)) return 'array';
  if (/^\{\s*"/.test(start)) return /\}\s*$/.test(first) || second.startsWith('{') ? 'lines' : 'objects';
  if (second.startsWith('{"') || /^\[\s*".*\]\s*$/.test(first) || /\.(jsonl|ndjson)(\.gz)?$/i.test(path))
    return 'lines';
  return /\.json(\.gz)?$/i.test(path) ? 'objects' : 'delimited';
}
