import type { ListGraph, Node } from './list-graph.ts';

/** A sparse vector of at most unit length: the square roots of a term's shares of company. */
export interface Profile {
  at: Int32Array;
  value: Float64Array;
  /** Its product with itself. */
  square: number;
}

/** Lists met in other terms' samples were chosen for those terms' sake, so they say less about this one. */
const SECOND_HAND = 0.15;

/** Collects weights by index, and turns them into one profile after another. */
export class ProfileBuilder {
  readonly #sums: Float64Array;
  readonly #touched: number[] = [];

  constructor(size: number) {
    this.#sums = new Float64Array(size);
  }

  add(index: number, weight: number): void {
    if (this.#sums[index] === 0) this.#touched.push(index);
    this.#sums[index]! += weight;
  }

  get largest(): number {
    return this.#touched.reduce((most, index) => Math.max(most, this.#sums[index]!), 0);
  }

  /** `doubt` shortens a profile that rests on little evidence. */
  finish(doubt: number): Profile {
    const at = new Int32Array(this.#touched);
    const value = new Float64Array(at.length);
    let total = 0;
    for (let i = 0; i < at.length; i++) total += this.#sums[at[i]!]!;
    for (let i = 0; i < at.length; i++) {
      value[i] = Math.sqrt(this.#sums[at[i]!]! / (total + doubt));
      this.#sums[at[i]!] = 0;
    }
    this.#touched.length = 0;
    return { at, value, square: total / (total + doubt) };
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
      if (other !== mention) builder.add(mentions.node[other]!, strength * mentions.weight[other]!);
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

export function dot({ at, value }: Profile, vector: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < at.length; i++) sum += value[i]! * vector[at[i]!]!;
  return sum;
}

export function addTo(vector: Float64Array, { at, value }: Profile, amount: number): void {
  for (let i = 0; i < at.length; i++) vector[at[i]!]! += amount * value[i]!;
}
