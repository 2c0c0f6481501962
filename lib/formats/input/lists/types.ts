import { defaultId } from '../../../concept/id.ts';

/** A term of a list, as a file gives it. */
export interface ListedTerm {
  /** Its concept: the file's name for it, or else the concept's first terms. */
  id: string;
  term: string;
  /** Other forms of it, where the format tells them from terms. */
  forms: string[];
  /** It comes from a query, which does not tell them apart. */
  mayBeForm?: boolean;
  /** Where the file says. It is a `LanguageTag`, unless wordkin lacks the language. */
  language?: string;
}

/** The terms of one concept. */
export function listed(id: string | undefined, terms: string[], language?: string): ListedTerm[] {
  const name = id ?? defaultId(terms);
  return terms.map((term) => ({ id: name, term, forms: [], language }));
}
