import type { Concept } from '../../concept/concept.ts';

/** Up to this `top`, which the page asks for, a list is the same as with none. */
const USUAL_TOP = 300;

/** How many times the usual number of candidates a request needs. */
export function widthOf({ top = 0 }: Pick<Concept, 'top'>): number {
  return top > USUAL_TOP ? (1.5 * top) / USUAL_TOP : 1;
}
