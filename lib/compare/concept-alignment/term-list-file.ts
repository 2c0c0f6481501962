import { InputError } from '../../common/errors.ts';
import { nameOf } from '../../formats/input/bytes.ts';
import { type ListOptions, readListedTerms } from '../../formats/input/lists/read.ts';
import type { TableInput } from '../../formats/input/types.ts';
import { parseTermLists, type TermList } from './term-lists.ts';

/** Reads concepts, each with an `id` and `terms`, from a table, a termbase, plain lines, or any of wordkin's exports. */
export async function readTermLists(input: TableInput, options: ListOptions = {}): Promise<TermList[]> {
  const terms = await readListedTerms(input, options);
  if (terms.length === 0) throw new InputError('no-concepts', `${nameOf(input)} has no concepts.`);
  return parseTermLists(terms.map(({ id, term }) => ({ id, terms: [term] })));
}
