import { obtain } from '../../../common/obtain.ts';
export type Role = 'seed' | 'core' | 'rest';

/** Terms, joined by a directed edge wherever one comes before another in a symmetric pattern (§3.3.1). */
export class PatternGraph {
  /** For each term, the terms after it, with the number of snippets that show the edge. */
  readonly #after = new Map<string, Map<string, number>>();
  readonly #before = new Map<string, Map<string, number>>();

  addEdge(from: string, to: string): void {
    if (from === to) return;
    increase(this.#after, from, to);
    increase(this.#before, to, from);
  }

  /** The terms joined to one in either direction, each with its number of edges. */
  neighbours(term: string): Map<string, number> {
    const all = new Map(this.#after.get(term));
    for (const [other, edges] of this.#before.get(term) ?? []) all.set(other, (all.get(other) ?? 0) + edges);
    return all;
  }

  /**
   * Core terms are joined in both directions to two seeds. The rest have more neighbours in the core, which includes
   * the seeds, than outside it (§3.3.3). Barred terms are neither.
   */
  roles(seeds: Set<string>, barred: Set<string>): Map<string, Role> {
    const roles = new Map<string, Role>([...seeds].map((seed) => [seed, 'seed']));
    const others = [...new Set([...this.#after.keys(), ...this.#before.keys()])].filter(
      (term) => !seeds.has(term) && !barred.has(term),
    );
    for (const term of others) {
      const after = [...(this.#after.get(term)?.keys() ?? [])];
      const mutual = after.filter((other) => seeds.has(other) && this.#before.get(term)?.has(other));
      if (mutual.length >= 2) roles.set(term, 'core');
    }
    const core = new Set(roles.keys());
    for (const term of others.filter((other) => !core.has(other))) {
      const neighbours = [...this.neighbours(term).keys()];
      if (neighbours.filter((other) => core.has(other)).length * 2 > neighbours.length) roles.set(term, 'rest');
    }
    return roles;
  }
}

function increase(edges: Map<string, Map<string, number>>, term: string, other: string): void {
  const own = obtain(edges, term, () => new Map<string, number>());
  own.set(other, (own.get(other) ?? 0) + 1);
}
