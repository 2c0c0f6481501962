import type { LanguageCode } from '../../text/language.ts';
import type { Shape } from './types.ts';

/** The header must be among this many first rows. Those above it are a title or notes. */
export const HEADER_ROWS = 50;

export const HEADING_WORDS = ['source', 'target', 'term', 'word', 'translation'];

const AROUND_LANGUAGE = new RegExp(`(?<![a-z])(${HEADING_WORDS.join('|')})s?(?![a-z])|[()[\\]]`, 'gi');
const REGION = /(?<=^\W*[a-z]{2})([-_]([a-z]{2}|\d{3}|hans|hant|latn|cyrl))+\W*$/i;

export interface Header {
  /** The index of the first row of data. */
  start: number;
  /** The column at each position, where there are headings. */
  columns: (string | undefined)[];
  /** The headings, unless the table has none. */
  named?: string[];
}

/** Finds the column that a heading or JSON key names. */
export function columnFinder({ columns, list }: Shape): (heading: string) => string | undefined {
  if (typeof columns === 'function') return (heading) => columns(heading.trim());
  const known = new Map([
    ...Object.entries(columns).flatMap(([column, others]) =>
      others.map((other) => [headingKey(other), column] as const),
    ),
    ...Object.keys(columns).map((column) => [headingKey(column), column] as const),
  ]);
  return (heading) => {
    const key = headingKey(heading);
    return known.get(key) ?? (known.get(key.replace(/\d{1,3}$/, '')) === list ? list : undefined);
  };
}

/** Tells a heading such as "Term [de-AT]", "Deutsch" or "German". The name may be in English or in one of `locales`. */
export function namesLanguage(code: LanguageCode, locales: LanguageCode[]): (heading: string) => boolean {
  const names = ['en', ...locales].map((locale) => new Intl.DisplayNames(locale, { type: 'language' }).of(code)!);
  const keys = [code, ...names].map(headingKey);
  return (heading) =>
    keys.includes(headingKey(heading.slice(0, 200).replace(AROUND_LANGUAGE, ' ').replace(REGION, '')));
}

export function findHeader(rows: string[][], shape: Shape): Header | undefined {
  const columnOf = columnFinder(shape);
  let best: Header | undefined;
  for (const [index, cells] of rows.entries()) {
    const columns = cells.map(columnOf);
    // Further down a bare list, "seed" is one of its terms.
    const listed = shape.headerless === 1 && filled(cells) === 1 && rows.slice(0, index).some(filled);
    if (!listed && shape.required.every((choices) => [choices].flat().some((column) => columns.includes(column)))) {
      best = { start: index + 1, columns, named: cells.map((cell) => cell.trim()) };
      // A title may be a column's name too, such as "Seeds".
      if (filled(cells) > 1) return best;
    } else if (best && filled(cells) > 0) return best;
    // Below another table's header, "de" is a value and no choice of column.
    else if (shape.required.some(Array.isArray) && columns.filter(Boolean).length > 1) return undefined;
  }
  const start = best ? -1 : rows.findIndex((cells) => filled(cells) >= (shape.headerless ?? Infinity));
  return start < 0 ? best : { start, columns: [] };
}

export function filled(cells: string[]): number {
  return cells.filter((cell) => cell.trim()).length;
}

export function headingKey(heading: string): string {
  return heading
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
