import { obtain } from '../../common/obtain.ts';
import { heaviest, type Sparse, Tally, unit, ZERO } from '../../common/sparse.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { fold } from '../../text/fold.ts';
import type { LanguageCode } from '../../text/language.ts';
import { wordsOf } from '../../text/tokens.ts';
import type { Side } from '../similar/space.ts';
import { DIMENSIONS, SynsetVectors } from '../similar/synset-vectors.ts';

/** What a term or a whole concept means, and how it is used. Each vector has length 1, or is empty. */
export interface Vectors {
  synsets: Sparse;
  contexts: Sparse;
}

/** A sense's number or a folded spelling, and how surely a term stands for it. Terms that share one are translations. */
export type Links = Map<number | string, number>;

/** Bounds the memory that a large vocabulary takes. */
const MOST_REMEMBERED = 20_000;

/** In a concept's vector. The rest are faint, and would only slow the comparison. */
const MOST_PLACES = 300;

/** Describes the terms of one language. */
export class Describer {
  readonly #language: LanguageCode;
  readonly #synsets: SynsetVectors;
  readonly #side?: Side;
  readonly #tally = new Tally(DIMENSIONS);
  readonly #remembered = new Map<string, Vectors>();

  constructor(lexicon: Lexicon, language: LanguageCode, side?: Side) {
    this.#language = language;
    this.#synsets = new SynsetVectors(lexicon, language);
    this.#side = side;
  }

  /** `spellings` are keys in the target language that are known to translate the term. */
  links(term: string, spellings: string[] = []): Links {
    const shares = this.#synsets.words.sensesOf(term);
    const links: Links = new Map(shares.map(({ sense, share }) => [sense, (share / shares[0]!.share) ** 0.25]));
    // A name is spelled alike in many languages, but the German "Gift" is no gift.
    links.set(fold(term, this.#language), shares.length > 0 ? 0.4 : 1);
    for (const spelling of spellings) links.set(spelling, Infinity);
    return links;
  }

  term(term: string): Vectors {
    if (this.#remembered.size >= MOST_REMEMBERED) this.#remembered.clear();
    return obtain(this.#remembered, term, () => {
      const { words } = this.#synsets;
      const parts = wordsOf(term, words.language).flatMap(({ text }) => (words.isContent(text) ? text : []));
      const known = this.#synsets.ofTerm(term);
      const synsets = known.ids.length > 0 ? known : this.#sum(parts.map((part) => this.#synsets.ofWord(part)));
      const whole = this.#context(term);
      const pieces = (): string[] => (parts.length === 1 ? words.partsOf(term).slice(-1) : parts);
      return {
        synsets,
        contexts: whole.ids.length > 0 || !this.#side ? whole : this.#sum(pieces().map((part) => this.#context(part))),
      };
    });
  }

  /** What a concept's terms have in common outweighs each one's other senses. */
  concept(terms: string[]): Vectors {
    const members = terms.map((term) => this.term(term));
    return {
      synsets: this.#sum(members.map(({ synsets }) => synsets)),
      contexts: this.#sum(members.map(({ contexts }) => contexts)),
    };
  }

  #context(word: string): Sparse {
    const number = this.#side?.find(word);
    return number === undefined ? ZERO : this.#side!.vector(number);
  }

  #sum(vectors: Sparse[]): Sparse {
    for (const vector of vectors) this.#tally.addAll(vector);
    const { ids, weights } = unit(heaviest(this.#tally.take(), MOST_PLACES));
    return { ids: Uint32Array.from(ids), weights: Float32Array.from(weights) };
  }
}
