import { obtain } from '../../common/obtain.ts';
import { highest, Postings, rounded, Tally } from '../../common/sparse.ts';
import { DIMENSIONS } from '../similar/synset-vectors.ts';
import type { Describer, Links, Vectors } from './describe.ts';
import type { TermList } from './term-lists.ts';

export interface TermPair {
  source: string;
  target: string;
  score: number;
  /** `dictionary`: they translate each other. `similar`: they are alike in meaning or use. */
  basis: 'dictionary' | 'similar';
}

export interface Match {
  id: string;
  /** From 0 to 1. */
  score: number;
  /** `exact` and `close` concepts share nearly all or much of their terms. `related` ones have terms of one kind. */
  relation: 'exact' | 'close' | 'related';
  /** Best first. */
  pairs: TermPair[];
}

/** A term of a target concept. */
interface Holder {
  concept: number;
  term: number;
  trust: number;
}

/** For each of a source concept's terms, and each of a target concept's, its surest translation in the other. */
interface Overlap {
  sources: Map<number, { term: number; trust: number }>;
  targets: Map<number, number>;
}

/** Two words that share only a rare sense of each are no translations. */
const LEAST_TRUST = 0.25;
const MOST_PAIRS = 10;
/** Pairs that no dictionary has are sought among this many of each concept's terms. */
const COMPARED_TERMS = 20;
/** Likeness without one shared term never makes a sure match. */
const MOST_FROM_LIKENESS = 0.8;
const CONTEXT_SHARE = 0.3;

/** Matches concepts to those of one vocabulary, by the translations that they share and the likeness of their terms. */
export class Matcher {
  readonly #source: Describer;
  readonly #target: Describer;
  readonly #concepts: TermList[];
  readonly #holders = new Map<number | string, Holder[]>();
  readonly #synsets: Postings;
  readonly #contexts: Postings;
  readonly #vectors: Vectors[];
  readonly #probes = { synsets: new Tally(DIMENSIONS), contexts: new Tally(DIMENSIONS) };

  constructor(source: Describer, target: Describer, concepts: TermList[]) {
    this.#source = source;
    this.#target = target;
    this.#concepts = concepts;
    for (const [concept, { terms }] of concepts.entries()) {
      for (const [term, text] of terms.entries()) {
        for (const [link, trust] of target.links(text))
          obtain(this.#holders, link, () => []).push({ concept, term, trust });
      }
    }
    const vectors = concepts.map(({ terms }) => target.concept(terms));
    this.#vectors = vectors;
    this.#synsets = new Postings(vectors.length, (row) => vectors[row]!.synsets, DIMENSIONS);
    this.#contexts = new Postings(vectors.length, (row) => vectors[row]!.contexts, DIMENSIONS);
  }

  /** `links` has an item for each term. */
  matches(terms: string[], links: Links[], most: number, least: number): Match[] {
    const own = this.#source.concept(terms);
    const [synsets, contexts] = [this.#synsets.times(own.synsets), this.#contexts.times(own.contexts)];
    const scores = synsets.map((cosine, concept) => likeness(own, this.#vectors[concept]!, cosine, contexts[concept]!));
    const overlaps = this.#overlaps(links);
    const shares = new Map<number, number>();
    for (const [concept, { sources, targets }] of overlaps) {
      let shared = 0;
      for (const { trust } of sources.values()) shared += trust;
      for (const trust of targets.values()) shared += trust;
      // Dice's coefficient, with each term counted by the trust in its translation.
      const share = shared / (terms.length + this.#concepts[concept]!.terms.length);
      shares.set(concept, share);
      scores[concept] = 1 - (1 - share) * (1 - scores[concept]!);
    }
    return highest(scores, most)
      .filter((concept) => rounded(scores[concept]!) >= least)
      .map((concept) => {
        const { id, terms: others } = this.#concepts[concept]!;
        const share = shares.get(concept) ?? 0;
        const relation = share >= 0.85 ? 'exact' : share >= 0.5 ? 'close' : 'related';
        return {
          id,
          score: rounded(scores[concept]!),
          relation,
          pairs: this.#pairs(terms, others, overlaps.get(concept)),
        };
      });
  }

  #overlaps(links: Links[]): Map<number, Overlap> {
    const overlaps = new Map<number, Overlap>();
    for (const [source, own] of links.entries()) {
      for (const [link, weight] of own) {
        for (const holder of this.#holders.get(link) ?? []) {
          const [term, trust] = [holder.term, Math.min(1, weight * holder.trust)];
          if (trust < LEAST_TRUST) continue;
          const { sources, targets } = obtain(overlaps, holder.concept, () => ({
            sources: new Map(),
            targets: new Map(),
          }));
          if (trust > (sources.get(source)?.trust ?? 0)) sources.set(source, { term, trust });
          if (trust > (targets.get(term) ?? 0)) targets.set(term, trust);
        }
      }
    }
    return overlaps;
  }

  #pairs(terms: string[], others: string[], overlap?: Overlap): TermPair[] {
    const pairs = Array.from(
      overlap?.sources ?? [],
      ([source, { term, trust }]): TermPair => ({
        source: terms[source]!,
        target: others[term]!,
        score: rounded(trust),
        basis: 'dictionary',
      }),
    );
    const candidates = others.slice(0, COMPARED_TERMS).map((term) => this.#target.term(term));
    const { synsets, contexts } = this.#probes;
    for (const [index, source] of terms.slice(0, COMPARED_TERMS).entries()) {
      if (overlap?.sources.has(index)) continue;
      const own = this.#source.term(source);
      synsets.addAll(own.synsets);
      contexts.addAll(own.contexts);
      const scores = candidates.map((other) =>
        likeness(own, other, synsets.dot(other.synsets), contexts.dot(other.contexts)),
      );
      synsets.clear();
      contexts.clear();
      const [best] = highest(scores, 1);
      const score = best === undefined ? 0 : rounded(scores[best]!);
      if (score >= 0.1) pairs.push({ source, target: others[best!]!, score, basis: 'similar' });
    }
    return pairs.sort((a, b) => b.score - a.score).slice(0, MOST_PAIRS);
  }
}

/** Joins the two cosines, where both sides have both vectors. */
function likeness(a: Vectors, b: Vectors, synsets: number, contexts: number): number {
  const used = a.contexts.ids.length > 0 && b.contexts.ids.length > 0;
  return MOST_FROM_LIKENESS * (used ? (1 - CONTEXT_SHARE) * synsets + CONTEXT_SHARE * contexts : synsets);
}
