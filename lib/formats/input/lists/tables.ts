import { InputError } from '../../../common/errors.ts';
import { defaultId } from '../../../concept/id.ts';
import { codeOf, LANGUAGE_CODES, type LanguageTag } from '../../../text/language.ts';
import { listOf } from '../fields.ts';
import { columnFinder, namesLanguage } from '../header.ts';
import type { Sniffed } from '../sniff.ts';
import { cellText, type ReadOptions, type Row, rowError, type Shape, scanTable } from '../table.ts';
import type { ListedTerm } from './types.ts';

const NAMED = {
  columns: {
    id: ['concept', 'concept id', 'name', 'label', 'category'],
    terms: ['term', 'seeds', 'seed', 'seed words', 'seed terms', 'words', 'word', 'members'],
    // Those of results.
    to: [],
    rank: [],
    forms: [],
    confidence: [],
    error: [],
  },
  required: [],
  list: 'terms',
} as const;

const TAGS: string[] = [...LANGUAGE_CODES, 'zh-Hant'];

/** The name of the column whose heading is a language. Indonesian's code alone would be the id's. */
const columnFor = (tag: string): string => `in ${tag}`;

/** The terms are in a column of their own, or in one for each language. */
function shapeFor(language: LanguageTag | undefined): Shape {
  const named = columnFinder(NAMED);
  const isWanted = language && namesLanguage(codeOf(language), [codeOf(language)]);
  return {
    columns: (heading) =>
      named(heading) ??
      (TAGS.includes(heading) ? columnFor(heading) : undefined) ??
      (heading === 'Indonesian' ? columnFor('id') : undefined) ??
      (isWanted?.(heading) ? columnFor(language!) : undefined),
    required: [['terms', ...TAGS.map(columnFor)]],
    list: 'terms',
  };
}

/** Whether a text file is a table, and not a term on each line. `top` is its first lines. */
export function isTable({ start, input }: Sniffed, top: string[], language?: LanguageTag): boolean {
  if (!start || /^(\{\s*["}]|\[\s*[{\]])/.test(start) || /\.(jsonl?|ndjson)(\.gz)?$/i.test(input.name)) return true;
  const columnOf = columnFinder(shapeFor(language));
  const rows = top
    .filter(Boolean)
    .map((line) => line.replace(/"[^"]*"/g, (cell) => cell.replace(/[",;|]/g, '')).split(/[\t,;|]/));
  const namesTerms = (cells: string[]): boolean => cells.some((cell) => /^(terms|in )/.test(columnOf(cell) ?? ''));
  const [first = []] = rows;
  if (/\.[ct]sv(\.gz)?$/i.test(input.name)) {
    const wide = rows.filter((cells) => cells.length > 1);
    return namesTerms(first) || wide.some(namesTerms) || (rows.length > 1 && wide.length === rows.length);
  }
  if (top.some((line) => line.includes('\t'))) return true;
  // Alone on its line, "seed" or "term" may be the first of a list.
  return rows.length > 1 && namesTerms(first) && (first.length > 1 || /s$/i.test(first[0]!));
}

/** A row for each concept or for each term, or results as JSON, CSV or a workbook. */
export async function* tableTerms(
  { name, input, start }: Sniffed,
  options: ReadOptions & { language?: LanguageTag },
): AsyncGenerator<ListedTerm[]> {
  const shape = { ...shapeFor(options.language), headerless: start ? undefined : 1 };
  let above: string | undefined;
  for await (const rows of scanTable(input, shape, options)) {
    yield rows.flatMap((row) => {
      if (row.fault) throw row.fault;
      const { cells } = row;
      if (cells[2] !== undefined) throw new InputError('no-header', `${name} has no header row that names "terms".`);
      if (cells.error !== undefined && cells.terms === undefined) return [];
      if (typeof cells.id === 'object') throw rowError(input, row, 'the id must be text or a number');
      const terms = termsOf(row);
      if (!terms) throw rowError(input, row, 'every term must be text');
      // A result may be empty, and a row with no id may hold a note.
      const mayBeEmpty = row.unit === 'row' ? cells.id === undefined : cells.to && cells.terms;
      if (terms.length === 0 && !mayBeEmpty) throw rowError(input, row, 'no terms');
      // Under a merged cell, the rows after the first have no id.
      const continued = row.unit === 'row' && (terms.length === 1 || cells.terms === undefined);
      const given = isExported(row) ? unguarded(cellText(row, 'id') ?? '') : cellText(row, 'id');
      above = given ?? (continued ? above : undefined);
      const id = above ?? defaultId(terms.map(({ term }) => term));
      return terms.map((term) => ({ ...term, id }));
    });
  }
}

function isExported({ cells: { to, rank, confidence } }: Row): boolean {
  return [to, rank, confidence].every((cell) => cell !== undefined);
}

type Found = Omit<ListedTerm, 'id'>;

/** Undefined if any is not text. */
function termsOf(row: Row): Found[] | undefined {
  const { terms, confidence, forms, 1: bare } = row.cells;
  const language = cellText(row, 'to');
  const plain = (term: string, tag?: string): Found => ({ term, forms: [], language: tag });
  if (typeof bare === 'string') return [plain(bare)];
  // In an export a cell is one term, whatever commas it holds.
  if (isExported(row) && typeof terms === 'string') {
    return [{ term: unguarded(terms), forms: unguarded(String(forms ?? '')).split('; '), language }];
  }
  if (terms === undefined) {
    return TAGS.flatMap((tag) => {
      const cell = cellText(row, columnFor(tag));
      return (cell === undefined ? [] : confidence === undefined ? listOf(cell) : [cell]).map((term) =>
        plain(term, tag),
      );
    });
  }
  const items: unknown[] = typeof terms === 'object' ? [terms].flat() : listOf(String(terms));
  const found = items.map((item) => {
    if (typeof item === 'string' || typeof item === 'number') return plain(String(item));
    const { term, forms: others } = (item ?? {}) as { term?: unknown; forms?: unknown };
    if (typeof term !== 'string' && typeof term !== 'number') return undefined;
    return { term: String(term), forms: Array.isArray(others) ? others.map(String) : [], language };
  });
  return found.every((term) => term !== undefined) ? found.filter(({ term }) => term.trim()) : undefined;
}

/** Without the apostrophe that keeps a spreadsheet from running the cell as a formula. */
function unguarded(cell: string): string {
  return cell.replace(/^'(?=[=+\-@＝＋－＠])/, '');
}
