import { LIMITS } from '../../common/limits.ts';
import { oneLine } from '../../common/printable.ts';
import { splitTypedList } from '../../concept/concept.ts';

/** A cell may list alternatives, and every two make a pair. */
const MOST_ALTERNATIVES = 50;

/** Most cells are one term, with nothing to split or tidy. */
const TIDY_TERM = /^[\p{L}\d'-]+(?: [\p{L}\d'-]+){0,9}$/u;

/** What follows a term in brackets says which sense or gender is meant: "bank (river)", "Marille {f} [österr.]". */
const REMARKS = /(?<=\S)(?: (?:\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\})){1,5}$/;

export function isTerm(text: string): boolean {
  return text.length > 0 && text.length <= LIMITS.termCharacters && !/[\p{Cc}\p{Cs}]/u.test(text);
}

/** The terms that a glossary's cell lists. `whole` is false if there are none, or any had to be left out. */
export function termsIn(cell: unknown): { terms: string[]; whole: boolean } {
  if (typeof cell === 'string' && TIDY_TERM.test(cell) && isTerm(cell)) return { terms: [cell], whole: true };
  const texts = [cell].flat().filter((text) => ['string', 'number'].includes(typeof text));
  const listed = splitTypedList(texts.map(String))
    .map((term) => oneLine(term).normalize('NFC').replace(REMARKS, ''))
    .filter(Boolean);
  const terms = listed.filter(isTerm).slice(0, MOST_ALTERNATIVES);
  return { terms, whole: terms.length > 0 && terms.length === listed.length };
}
