import type { ListGraph, Node } from './list-graph.ts';

/** A sparse vector of at most unit length: the square roots of the shares of a term's co-occurrences. */
export interface Profile {
  /** It has the places of these from `from` up to `to`. */
  at: Int32Array;
  value: Float64Array;
  from: number;
  to: number;
  /** Its product with itself. */
  square: number;
}

/** Lists met in other terms' samples were chosen for those terms' sake, so they say less about this one. */
export const SECOND_HAND = 0.4;

/** Profiles share their arrays, as making a typed array costs more than filling it. */
const SHARED_PLACES = 8192;

/** Collects weights by index, and turns them into one profile after another. */
export class ProfileBuilder {
  readonly #sums: Float64Array;
  readonly #touched: Int32Array;
  #count = 0;
  #at = new Int32Array(0);
  #value = new Float64Array(0);
  #used = 0;

  constructor(size: number) {
    this.#sums = new Float64Array(size);
    this.#touched = new Int32Array(size);
  }

  add(index: number, weight: number): void {
    if (this.#sums[index] === 0) this.#touched[this.#count++] = index;
    this.#sums[index]! += weight;
  }

  get largest(): number {
    let most = 0;
    for (let i = 0; i < this.#count; i++) most = Math.max(most, this.#sums[this.#touched[i]!]!);
    return most;
  }

  /** `doubt` shortens a profile that rests on little evidence. */
  finish(doubt: number): Profile {
    if (this.#used + this.#count > this.#at.length) {
      this.#at = new Int32Array(Math.max(SHARED_PLACES, this.#count));
      this.#value = new Float64Array(this.#at.length);
      this.#used = 0;
    }
    const from = this.#used;
    let total = 0;
    for (let i = 0; i < this.#count; i++) total += this.#sums[this.#touched[i]!]!;
    for (let i = 0; i < this.#count; i++) {
      const index = this.#touched[i]!;
      this.#at[from + i] = index;
      this.#value[from + i] = Math.sqrt(this.#sums[index]! / (total + doubt));
      this.#sums[index] = 0;
    }
    this.#used += this.#count;
    this.#count = 0;
    return { at: this.#at, value: this.#value, from, to: this.#used, square: total / (total + doubt) };
  }
}

/** The terms that a term is listed with. It is its own neighbour, so that meeting in a list counts as likeness too. */
export function neighbourProfile(
  node: Node,
  { mentions, groups }: ListGraph,
  builder: ProfileBuilder,
  secondHand = SECOND_HAND,
): Profile {
  for (const mention of node.mentions) {
    const group = mentions.group[mention]!;
    const trust = mentions.own[mention] ? 1 : secondHand;
    if (trust === 0) continue;
    const strength = (groups.weight[group]! * mentions.weight[mention]! * trust) / Math.sqrt(groups.size[group]!);
    for (let other = groups.starts[group]!; other < groups.starts[group + 1]!; other++) {
      if (other !== mention) builder.add(mentions.term[other]!, strength * mentions.weight[other]!);
    }
  }
  const self = builder.largest;
  if (self > 0) builder.add(node.index, self);
  return builder.finish(2);
}

/** The words that stand around a term's lists. */
export function cueProfile(node: Node, { mentions, groups }: ListGraph, builder: ProfileBuilder): Profile {
  for (const mention of node.mentions) {
    const group = mentions.group[mention]!;
    const strength = groups.weight[group]! * mentions.weight[mention]! * (mentions.own[mention] ? 1 : SECOND_HAND);
    for (let at = groups.cueStarts[group]!; at < groups.cueStarts[group + 1]!; at++)
      builder.add(groups.cues[at]!, strength);
  }
  return builder.finish(3);
}

export function dot({ at, value, from, to }: Profile, vector: Float64Array): number {
  let sum = 0;
  for (let i = from; i < to; i++) sum += value[i]! * vector[at[i]!]!;
  return sum;
}

export function addTo(vector: Float64Array, { at, value, from, to }: Profile, amount: number): void {
  for (let i = from; i < to; i++) vector[at[i]!]! += amount * value[i]!;
}
