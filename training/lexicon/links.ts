import type { Credit } from '../../lib/common/credit.ts';
import { keyOf } from '../../lib/lexicon/key.ts';
import type { Sense } from '../../lib/lexicon/types.ts';
import { LANGUAGE_CODES, type LanguageCode } from '../../lib/text/language.ts';
import type { Irregular } from './wordnet.ts';

/** One source's word that a term has a sense. */
export interface Claim {
  term: string;
  source: Credit;
  /** The chance that it is right. */
  trust: number;
  /** How strongly it suggests that this is the usual word for the sense. */
  vote: number;
  /** Whether the source marks the term as obscene, or a slur, in this sense. */
  vulgar?: boolean;
}

/** Every claim that a key has a sense. */
export interface Link {
  claims: Claim[];
  weight: number;
  vulgar?: boolean;
}

/** Every claim about one language, by key and then by sense. */
export class Links {
  readonly language: LanguageCode;
  readonly byKey = new Map<string, Map<Sense, Link>>();
  readonly irregular: Irregular[] = [];
  /** Sources that were used and make no claim. */
  readonly alsoFrom = new Set<Credit>();
  readonly #keys = new Map<string, string>();

  constructor(language: LanguageCode) {
    this.language = language;
  }

  add(sense: Sense, claim: Claim): void {
    const key = this.#keyOf(claim.term);
    const senses = this.byKey.get(key) ?? new Map<Sense, Link>();
    const claims = senses.get(sense)?.claims ?? [];
    claims.push(claim);
    this.byKey.set(key, senses.set(sense, { claims, weight: weightOf(claims) }));
  }

  sensesOf(term: string): Map<Sense, Link> | undefined {
    return this.byKey.get(this.#keyOf(term));
  }

  #keyOf(term: string): string {
    let key = this.#keys.get(term);
    if (key === undefined) {
      key = keyOf(term, this.language);
      this.#keys.set(term, key);
    }
    return key;
  }
}

export type AllLinks = Record<LanguageCode, Links>;

export function emptyLinks(): AllLinks {
  return Object.fromEntries(LANGUAGE_CODES.map((code) => [code, new Links(code)])) as AllLinks;
}

/** A link is wrong only if every source is. A source that repeats itself is less sure than two that agree. */
export function weightOf(claims: Claim[]): number {
  if (claims.length === 1) return claims[0]!.trust;
  let doubt = 1;
  const heard = new Set<Credit>();
  for (const { source, trust } of claims.toSorted((a, b) => b.trust - a.trust)) {
    doubt *= 1 - (heard.has(source) ? trust / 3 : trust);
    heard.add(source);
  }
  return 1 - doubt;
}

export function votesFor({ claims }: Link): number {
  return claims.reduce((total, { vote }) => total + vote, 0);
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
