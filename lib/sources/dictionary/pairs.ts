import { LIMITS } from '../../common/limits.ts';
import { splitTypedList } from '../../concept/concept.ts';
import { nameOf } from '../../formats/input/bytes.ts';
import {
  cellText,
  type ReadOptions,
  type Row,
  rowError,
  type Shape,
  scanTable,
  type TableInput,
} from '../../formats/input/table.ts';
import { openLexicon } from '../../lexicon/open.ts';
import { codeOf, type LanguageCode, languageOf, resolveLanguage } from '../../text/language.ts';
import { checkColumns } from './column-check.ts';
import type { Languages, Pair } from './types.ts';

/** A block of a file's pairs, and the numbers of its rows that gave none. */
export interface Block {
  pairs: Pair[];
  skipped: number[];
}

type Column = 'source' | 'target';

/** A cell may list alternatives, and every two make a pair. */
const MOST_ALTERNATIVES = 50;

/** Most cells are one term, with nothing to split or tidy. */
const TIDY_TERM = /^[\p{L}\d'-]+(?: [\p{L}\d'-]+){0,9}$/u;

/** The pairs of a table: its first two columns, or those that the header names. */
export async function* tablePairs(
  input: TableInput,
  languages: Languages,
  options: ReadOptions,
): AsyncGenerator<Block> {
  const { from, to } = languages;
  const shape: Shape<Column> = {
    columns: {
      source: [...headingsOf(from), 'source term', 'term', 'word'],
      target: [...headingsOf(to), 'target term', 'translation', 'translations'],
    },
    required: ['source', 'target'],
    headerless: ['source', 'target'],
  };
  let order: Column[] | undefined;
  let checked = false;
  for await (const rows of scanTable(input, shape, options)) {
    const block: Block = { pairs: [], skipped: [] };
    for (const row of rows) {
      if (row.fault) throw row.fault;
      if (!order) {
        const heading = orderUnder(input, row, languages);
        order = heading ?? ['source', 'target'];
        if (heading) continue;
      }
      const [sources, targets] = [termsIn(row.cells[order[0]!]), termsIn(row.cells[order[1]!])];
      if (sources.length === 0 || targets.length === 0) block.skipped.push(row.number);
      for (const source of sources) for (const target of targets) block.pairs.push([source, target]);
    }
    if (!checked) checkColumns(nameOf(input), block.pairs, languages, openLexicon());
    checked ||= block.pairs.length > 0;
    yield block;
  }
}

export function isTerm(text: string): boolean {
  return text.length > 0 && text.length <= LIMITS.termCharacters && !/[\p{Cc}\p{Cs}]/u.test(text);
}

function termsIn(cell: unknown): string[] {
  if (typeof cell === 'string' && TIDY_TERM.test(cell)) return isTerm(cell) ? [cell] : [];
  const texts = (Array.isArray(cell) ? cell : [cell]).filter((text) => ['string', 'number'].includes(typeof text));
  return splitTypedList(texts.map(String))
    .map((term) =>
      term
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .normalize('NFC'),
    )
    .filter(isTerm)
    .slice(0, MOST_ALTERNATIVES);
}

function headingsOf(code: LanguageCode): string[] {
  const { name } = languageOf(code);
  const own = new Intl.DisplayNames(code, { type: 'language' }).of(code)!;
  return [code, name, own, `${name} term`, `${name} word`, `${code}-${new Intl.Locale(code).maximize().region}`];
}

/** If a first row names two languages in some other way, such as "de-AT, en-GB", the order that it gives the columns. */
function orderUnder(input: TableInput, row: Row<Column>, { from, to }: Languages): Column[] | undefined {
  const [left, right] = [languageNamed(cellText(row, 'source')), languageNamed(cellText(row, 'target'))];
  if (!left || !right || left === right) return undefined;
  if (left === from && right === to) return ['source', 'target'];
  if (left === to && right === from) return ['target', 'source'];
  throw rowError(input, row, `the columns are headed ${left} and ${right}, but --from and --to say ${from} and ${to}`);
}

function languageNamed(heading = ''): LanguageCode | undefined {
  try {
    return codeOf(resolveLanguage(heading));
  } catch {
    return undefined;
  }
}
