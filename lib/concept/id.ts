import { LIMITS } from '../common/limits.ts';

/** A concept with no id of its own is known by its first terms. */
export function defaultId(terms: string[]): string {
  return terms.slice(0, 3).join(', ').slice(0, LIMITS.idCharacters);
}
