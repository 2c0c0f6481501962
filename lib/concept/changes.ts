import type { Result } from './result.ts';

/** How a concept's list differs from that of an earlier run. */
export interface Change extends Pick<Result, 'id' | 'from' | 'to'> {
  /** No earlier run had this concept, so all its terms are gained. */
  new?: true;
  gained: string[];
  lost: string[];
}

/** Undefined if the terms are the same, or if the result is partial, which is no evidence of a loss. */
export function changeOf({ id, from, to, terms, partial }: Result, earlier: string[] | undefined): Change | undefined {
  const [before, now] = [new Set(earlier), new Set(terms.map(({ term }) => term))];
  const gained = [...now].filter((term) => !before.has(term));
  const lost = [...before].filter((term) => !now.has(term));
  if (partial || gained.length + lost.length === 0) return undefined;
  return { id, from, to, ...(earlier === undefined && { new: true }), gained, lost };
}
