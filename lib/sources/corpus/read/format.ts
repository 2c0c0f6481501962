import { InputError } from '../../../common/errors.ts';
import { STANDARD_INPUT } from './inputs.ts';

// What a file starts with counts for more than its name, which a pipe does not have.

export type TextFormat = 'dump' | 'array' | 'objects' | 'lines' | 'html' | 'markdown' | 'table' | 'plain';

const named = (endings: string): RegExp => new RegExp(`\\.(${endings})(\\.gz|\\.bz2)?$`, 'i');

export const HTML_NAME = named('x?html?');
const MARKDOWN_NAME = named('md|markdown|mdx');
const TABLE_NAME = named('csv|tsv');
const JSON_NAME = named('jsonl|ndjson|json');
const OFFICE_NAME = named('doc[xm]|xls[xm]');

const DUMP_START = /^\s*(<\?xml[^>]*>\s*)?<mediawiki\b/;
const HTML_START = /^\s*(?:<(?:\?xml|!--)[^>]*>\s*){0,9}<(?:!doctype html|html|head|body)[\s>]/i;
const JSON_START = /^\s*\{\s*"(?:[^"\\\n]|\\.)*"\s*:/;
const JSON_ARRAY_START = /^\s*\[\s*\{\s*"/;
/** An object that is printed over several lines. */
const INDENTED_JSON_START = /^\s*\{ *[\r\n]/;

/** Sentences, one to a line, have a space after each comma. They are no table, whatever their file is called. */
const TABLE_START = /^"?text"?\s|\t|\D[,;|]\S|[,;|][^\s\d]/i;

const ZIP = 'PK\x03\x04';
const OFFICE_PART = /\[Content_Types\]\.xml|_rels\/|docProps\/|word\/|xl\//;
/** Office's format before 2007, which also wraps a newer file that has a password. */
const COMPOUND = '\xd0\xcf\x11\xe0';

export function binaryFormatOf(start: Buffer, path: string, name: string): 'pdf' | 'office' | undefined {
  const text = start.toString('latin1', 0, 1024);
  if (/^\s*%PDF-\d/.test(text) || (/\.pdf$/i.test(path) && text.includes('%PDF-'))) return 'pdf';
  if (text.startsWith(ZIP) && (OFFICE_NAME.test(path) || OFFICE_PART.test(text))) return 'office';
  if (!text.startsWith(COMPOUND)) return undefined;
  if (OFFICE_NAME.test(path))
    throw new InputError('locked-file', `${name} is locked by a password. Save a copy without one.`);
  if (!/\.(doc|xls)$/i.test(path)) return undefined;
  throw new InputError('unreadable-file', `${name} is in the format of Office 97. Save it as DOCX or XLSX.`);
}

export function textFormatOf(start: string, path: string, field?: string): TextFormat {
  if (DUMP_START.test(start)) return 'dump';
  if (JSON_ARRAY_START.test(start)) return 'array';
  if (JSON_NAME.test(path) || JSON_START.test(start)) return INDENTED_JSON_START.test(start) ? 'objects' : 'lines';
  if (HTML_NAME.test(path) || HTML_START.test(start)) return 'html';
  if (MARKDOWN_NAME.test(path)) return 'markdown';
  const piped =
    path === STANDARD_INPUT &&
    field &&
    start
      .split('\n', 1)[0]!
      .split(/["\s]*(?:[,;\t]|$)["\s]*/)
      .includes(field);
  return piped || (TABLE_NAME.test(path) && (field || TABLE_START.test(start))) ? 'table' : 'plain';
}
