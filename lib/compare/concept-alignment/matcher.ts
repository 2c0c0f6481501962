import { obtain } from '../../common/obtain.ts';
import { heaviest, highest, Postings, rounded, ZERO } from '../../common/sparse.ts';
import { logistic } from '../../expand/model/statistics.ts';
import { weigh } from '../../expand/ranked/lists/model.ts';
import { cosine } from '../../lexicon/similarity.ts';
import { DIMENSIONS } from '../../lexicon/vectors.ts';
import { type Describer, meaningOf, type Piece } from './describe.ts';
import { COMPARED_TERMS, LEAST_TRUST, signalsOf } from './signals.ts';
import type { TermList } from './term-lists.ts';
import { WEIGHTS } from './weights.ts';

export interface TermPair {
  source: string;
  target: string;
  score: number;
  /** `dictionary`: they translate each other. `similar`: they are alike in meaning or use. */
  basis: 'dictionary' | 'similar';
}

export interface Match {
  id: string;
  /** From 0 to 1: the chance that the two are one concept, among a few hundred others. */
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

export interface Candidate {
  concept: number;
  signals: Record<string, number>;
  overlap?: Overlap;
}

const MOST_PAIRS = 10;
/** Unrelated terms seldom have a higher cosine. */
const LEAST_PAIR = 0.3;
/** How many target concepts are looked at closely. The fewer a concept's terms, the less its vector says. */
const SHORTLIST = { least: 4, more: 40 };
/** The shortlist is drawn up from a vector's largest dimensions, in a fraction of the time. */
const QUICK_DIMENSIONS = 96;
const ALL_DIMENSIONS = Array.from({ length: DIMENSIONS }, (_, dimension) => dimension);

/** Matches concepts to those of one vocabulary, by the translations that they share and the likeness of their terms. */
export class Matcher {
  readonly #target: Describer;
  readonly #concepts: TermList[];
  readonly #holders = new Map<number | string, Holder[]>();
  readonly #vectors: (Float32Array | undefined)[] = [];
  readonly #postings: Postings;

  constructor(target: Describer, concepts: TermList[]) {
    this.#target = target;
    this.#concepts = concepts;
    for (const concept of concepts.keys()) {
      const terms = this.#termsOf(concept);
      this.#vectors.push(meaningOf(terms));
      for (const [term, { links }] of terms.entries()) {
        for (const [link, trust] of links) obtain(this.#holders, link, () => []).push({ concept, term, trust });
      }
    }
    const rows = this.#vectors.map((weights) => (weights ? { ids: ALL_DIMENSIONS, weights } : ZERO));
    this.#postings = new Postings(rows.length, (row) => rows[row]!, DIMENSIONS);
  }

  /** `terms` describes each of `texts`. */
  matches(texts: string[], terms: Piece[], most: number, least: number): Match[] {
    const candidates = this.candidates(terms, most);
    const scores = candidates.map(({ signals }) => logistic(weigh(signals, WEIGHTS)));
    return highest(scores, most)
      .filter((place) => rounded(scores[place]!) >= least)
      .map((place) => ({
        id: this.#concepts[candidates[place]!.concept]!.id,
        score: rounded(scores[place]!),
        relation: relationOf(candidates[place]!.signals),
        pairs: this.#pairs(texts, terms, candidates[place]!),
      }));
  }

  /** The target concepts that are worth scoring, with at least `fewest` if so many are alike at all. */
  candidates(terms: Piece[], fewest: number): Candidate[] {
    const vector = meaningOf(terms);
    const whole = vector ? { ids: ALL_DIMENSIONS, weights: vector } : ZERO;
    const rough = this.#postings.times(heaviest(whole, QUICK_DIMENSIONS, vector?.map(Math.abs)));
    const overlaps = this.#overlaps(terms);
    const shares = new Map<number, number>();
    for (const [concept, { sources, targets }] of overlaps) {
      let shared = 0;
      for (const { trust } of sources.values()) shared += trust;
      for (const trust of targets.values()) shared += trust;
      // Dice's coefficient, with each term counted by the trust in its translation.
      shares.set(concept, shared / (terms.length + this.#concepts[concept]!.terms.length));
      rough[concept] = Math.max(0, rough[concept]!) + shares.get(concept)!;
    }
    return highest(rough, Math.max(fewest, SHORTLIST.least + Math.floor(SHORTLIST.more / terms.length ** 2))).map(
      (concept) => {
        const target = { terms: this.#termsOf(concept, COMPARED_TERMS), vector: this.#vectors[concept] };
        const signals = signalsOf({ terms, vector }, target, shares.get(concept) ?? 0);
        return { concept, signals, overlap: overlaps.get(concept) };
      },
    );
  }

  #termsOf(concept: number, most?: number): Piece[] {
    return this.#concepts[concept]!.terms.slice(0, most).map((text) => this.#target.term(text));
  }

  #overlaps(terms: Piece[]): Map<number, Overlap> {
    const overlaps = new Map<number, Overlap>();
    for (const [source, { links }] of terms.entries()) {
      for (const [link, weight] of links) {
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

  #pairs(texts: string[], terms: Piece[], { concept, overlap }: Candidate): TermPair[] {
    const others = this.#concepts[concept]!.terms;
    const pairs = Array.from(
      overlap?.sources ?? [],
      ([source, { term, trust }]): TermPair => ({
        source: texts[source]!,
        target: others[term]!,
        score: rounded(trust),
        basis: 'dictionary',
      }),
    );
    const vectors = this.#termsOf(concept, COMPARED_TERMS).map(({ meaning }) => meaning);
    for (const [index, term] of terms.slice(0, COMPARED_TERMS).entries()) {
      const own = overlap?.sources.has(index) ? undefined : term.meaning;
      const scores = vectors.map((other) => (own && other ? cosine(own, other) : 0));
      const [best = 0] = highest(scores, 1);
      const score = rounded(scores[best]!);
      if (score >= LEAST_PAIR) pairs.push({ source: texts[index]!, target: others[best]!, score, basis: 'similar' });
    }
    return pairs.sort((a, b) => b.score - a.score).slice(0, MOST_PAIRS);
  }
}

/** Names that translate each other only word by word are close, and never exact. */
function relationOf({ overlap = 0, leastTranslated = 0 }: Candidate['signals']): Match['relation'] {
  if (overlap >= 0.85) return 'exact';
  return overlap >= 0.5 || leastTranslated >= 0.75 ? 'close' : 'related';
}
