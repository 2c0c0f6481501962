import { InputError } from '../../common/errors.ts';
import { nameOf } from '../../formats/input/bytes.ts';
import { listOf } from '../../formats/input/fields.ts';
import { cellText, type ReadOptions, readTable, rowError, type TableInput } from '../../formats/input/table.ts';
import { checkSize, parseTermLists, type TermList } from './term-lists.ts';

const SHAPE = {
  columns: {
    id: ['concept', 'concept id', 'name', 'label', 'category'],
    terms: ['term', 'seeds', 'seed', 'seed words', 'seed terms', 'words', 'word', 'members'],
  },
  required: ['terms'],
  list: 'terms',
} as const;

/** Reads concepts with an `id` and `terms`: a row for each concept or for each term, or what `batch` writes. */
export async function readTermLists(input: TableInput, options: ReadOptions = {}): Promise<TermList[]> {
  const lists: TermList[] = [];
  let [named, count] = [false, 0];
  for await (const row of readTable(input, SHAPE, options)) {
    const { terms: cell = [] } = row.cells;
    const terms = (Array.isArray(cell) ? cell : typeof cell === 'object' ? [cell] : listOf(String(cell))).map(textOf);
    if (!terms.every((term) => term !== undefined)) throw rowError(input, row, 'every term must be text');
    if (!terms.some((term) => term.trim())) throw rowError(input, row, 'no terms');
    const given = cellText(row, 'id');
    if (given === undefined && row.cells.id !== undefined)
      throw rowError(input, row, 'the id must be text or a number');
    // Under a merged cell, the rows after the first have no id.
    const continued: boolean = given === undefined && named && row.unit === 'row' && terms.length === 1;
    lists.push({ id: continued ? lists.at(-1)!.id : (given ?? terms.slice(0, 3).join(', ')), terms });
    named = continued || given !== undefined;
    count += terms.length;
    checkSize(0, count);
  }
  if (lists.length === 0) throw new InputError('no-concepts', `${nameOf(input)} has no concepts.`);
  return parseTermLists(lists);
}

function textOf(item: unknown): string | undefined {
  const term = (item as { term?: unknown } | null)?.term ?? item;
  return typeof term === 'string' || typeof term === 'number' ? String(term) : undefined;
}
