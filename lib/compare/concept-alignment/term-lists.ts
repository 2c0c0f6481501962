import { InputError, quote } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { obtain } from '../../common/obtain.ts';
import { cleanTerms } from '../../concept/concept.ts';

/** A concept of a vocabulary: its members, or its names. */
export interface TermList {
  id: string;
  terms: string[];
}

/** Cleans the terms, joins the lists that share an id, and refuses an empty list. */
export function parseTermLists(lists: { id: string | number; terms: string[] }[]): TermList[] {
  const byId = new Map<string, string[][]>();
  for (const { id, terms } of lists) obtain(byId, String(id), () => []).push(terms);
  let count = 0;
  return Array.from(byId, ([id, parts]) => {
    if (id.length > LIMITS.idCharacters) {
      throw new InputError('limit', `The id ${quote(id)} is over the limit of ${LIMITS.idCharacters} characters.`);
    }
    const terms = cleanTerms(parts.flat(), `terms in ${quote(id)}`, LIMITS.top);
    if (terms.length === 0) throw new InputError('no-terms', `The concept ${quote(id)} has no terms.`);
    count += terms.length;
    checkSize(byId.size, count);
    return { id, terms };
  });
}

function checkSize(concepts: number, terms: number): void {
  const { alignConcepts, alignTerms } = LIMITS;
  if (concepts <= alignConcepts && terms <= alignTerms) return;
  throw new InputError('limit', `A vocabulary is over the limit of ${alignConcepts} concepts or ${alignTerms} terms.`);
}
