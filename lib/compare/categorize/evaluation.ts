import { obtain } from '../../common/obtain.ts';
import { rounded } from '../../common/sparse.ts';
import { categoryNamer } from './categories.ts';
import type { Model } from './model.ts';

export interface Evaluation {
  documents: number;
  accuracy: number;
  /** The mean F1 of the categories that were expected or given. */
  macroF1: number;
  categories: { category: string; documents: number; precision: number; recall: number; f1: number }[];
}

/** Compares the labels that a model gives with those that are known. */
export class Evaluator {
  readonly #counts = new Map<string, { expected: number; given: number; right: number }>();
  readonly #name: (category: string) => string;

  constructor({ profiles }: Pick<Model, 'profiles'>) {
    this.#name = categoryNamer(profiles.map(({ category }) => category));
  }

  add(expected: string, given: string | null): void {
    const countsOf = (category: string) => obtain(this.#counts, category, () => ({ expected: 0, given: 0, right: 0 }));
    countsOf(this.#name(expected)).expected++;
    if (given !== null) countsOf(given).given++;
    if (given === this.#name(expected)) countsOf(given).right++;
  }

  /** Undefined when no document had a known label. */
  result(): Evaluation | undefined {
    const rows = [...this.#counts].sort(([a], [b]) => a.localeCompare(b, 'en'));
    if (rows.length === 0) return undefined;
    const sum = (value: (counts: (typeof rows)[number][1]) => number): number =>
      rows.reduce((total, [, counts]) => total + value(counts), 0);
    const f1 = ({ expected, given, right }: (typeof rows)[number][1]): number => (2 * right) / (expected + given);
    const documents = sum(({ expected }) => expected);
    return {
      documents,
      accuracy: rounded(sum(({ right }) => right) / documents),
      macroF1: rounded(sum(f1) / rows.length),
      categories: rows.map(([category, counts]) => ({
        category,
        documents: counts.expected,
        precision: rounded(counts.right / (counts.given || 1)),
        recall: rounded(counts.right / (counts.expected || 1)),
        f1: rounded(f1(counts)),
      })),
    };
  }
}
