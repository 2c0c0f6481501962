import type { Hit } from '../../sources/matching/term-matcher.ts';
import type { Occurrences } from '../../sources/search/types.ts';

export interface TermCount extends Occurrences {
  term: string;
}

/** Adds up a list's matches, a document at a time. */
export class Tally {
  readonly #terms: string[];
  readonly #counts = new Map<number, TermCount & { last: number }>();
  #document = 0;

  constructor(terms: string[]) {
    this.#terms = terms;
  }

  addDocument(hits: Hit[]): void {
    this.#document++;
    for (const { term } of hits) {
      const counts = this.#counts.get(term) ?? { term: this.#terms[term]!, count: 0, documents: 0, last: 0 };
      if (counts.count++ === 0) this.#counts.set(term, counts);
      if (counts.last !== this.#document) counts.documents++;
      counts.last = this.#document;
    }
  }

  /** The terms that occur, commonest first, and of equals the first in the list. */
  found(): TermCount[] {
    return [...this.#counts]
      .sort(([a, one], [b, other]) => other.count - one.count || a - b)
      .map(([, { term, count, documents }]) => ({ term, count, documents }));
  }

  /** Those, and then the others. */
  all(): TermCount[] {
    const absent = this.#terms.filter((_, term) => !this.#counts.has(term));
    return [...this.found(), ...absent.map((term) => ({ term, count: 0, documents: 0 }))];
  }
}
