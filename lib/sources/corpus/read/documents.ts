import { InputError, quote } from '../../../common/errors.ts';
import { peek } from '../../../formats/input/bytes.ts';
import { jsonLinesRows, jsonRows } from '../../../formats/input/json.ts';
import { LINE_BREAK, linesOf } from '../../../formats/input/text.ts';
import type { RawRow } from '../../../formats/input/types.ts';
import type { DumpOptions } from '../wikipedia/dump.ts';
import { type ByteOptions, readText } from './bytes.ts';
import { describePath, explainReadError } from './inputs.ts';
import { cutPieces, tidy } from './pieces.ts';

export interface ReadOptions extends ByteOptions, DumpOptions {
  /** The field of a JSON record that holds its text: `text` by default, or a path such as `page.body`. */
  field?: string;
  /** Refuses anything but a MediaWiki dump, such as a server's error page. */
  dumpOnly?: boolean;
}

const JSON_NAME = /\.(jsonl|ndjson|json)(\.gz|\.bz2)?$/i;
const JSON_START = /^\s*\{\s*"(?:[^"\\\n]|\\.)*"\s*:/;
const JSON_ARRAY_START = /^\s*\[\s*\{\s*"/;
/** An object that is printed over several lines. */
const INDENTED_JSON_START = /^\s*\{ *[\r\n]/;
const DUMP_START = /^\s*(<\?xml[^>]*>\s*)?<mediawiki\b/;

/** The documents of a file, or of standard input for "-", a batch at a time. None is blank. */
export async function* readDocuments(path: string, options: ReadOptions = {}): AsyncGenerator<string[]> {
  try {
    const { head, all } = await peek(readText(path, options), (chunks) => chunks.join('').length >= 1000);
    for await (const batch of await parse(all, head.join(''), path, options)) yield tidy(batch);
  } catch (error) {
    options.signal?.throwIfAborted();
    throw explainReadError(error, path);
  }
}

async function parse(
  text: AsyncIterable<string>,
  start: string,
  path: string,
  { field = 'text', dumpOnly, onCredit, signal }: ReadOptions,
): Promise<AsyncIterable<string[]>> {
  const name = describePath(path);
  if (DUMP_START.test(start))
    return (await import('../wikipedia/dump.ts')).dumpParagraphs(text, name, { onCredit, signal });
  if (dumpOnly) throw new InputError('bad-file', `${name} is not a MediaWiki dump.`);
  if (JSON_ARRAY_START.test(start)) return texts(jsonRows(text, name, true), name, field);
  if (!JSON_NAME.test(path) && !JSON_START.test(start)) return plainLines(text);
  const rows = INDENTED_JSON_START.test(start) ? jsonRows(text, name, false) : jsonLinesRows(linesOf(text, name));
  return texts(rows, name, field);
}

async function* plainLines(text: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = '';
  for await (const chunk of text) {
    const lines = chunk.split(chunk.includes('\r') ? LINE_BREAK : '\n');
    lines[0] = rest + lines[0];
    rest = cutPieces(lines.pop()!, (piece) => lines.push(piece));
    yield lines;
  }
  yield [rest];
}

async function* texts(blocks: AsyncIterable<RawRow[]>, name: string, field: string): AsyncGenerator<string[]> {
  let lacking: InputError | undefined;
  let found = false;
  const textIn = (row: RawRow): string => {
    const fault = (what: string): InputError =>
      new InputError('bad-file', `${name}, ${row.unit} ${row.number}: ${what}.`);
    if (row.problem) throw fault(row.problem);
    const record = Object(row.value);
    if (record !== row.value || Array.isArray(record)) throw fault('not a JSON object');
    const value = record[field] ?? field.split('.').reduce((inner, key) => inner?.[key], record);
    if (value === undefined || value === null) {
      lacking ??= fault(`no ${quote(field)} field. Name one of ${quote(Object.keys(record).join(', '))} with --field`);
      return '';
    }
    const parts = [value].flat();
    if (parts.some((part) => typeof part !== 'string')) throw fault(`the ${quote(field)} field is not text`);
    found = true;
    return parts.join('\n').replace(/\r\n?/g, '\n').replaceAll('\0', ' ');
  };
  for await (const rows of blocks) yield rows.map(textIn);
  // Some records may have no text, but when none has, the field's name is wrong.
  if (lacking && !found) throw lacking;
}
