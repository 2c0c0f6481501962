import { logistic } from './statistics.ts';

/** Feature values by name, in groups. A group that is absent, or a value that is NaN, is missing evidence. */
export type Features = Record<string, Record<string, number> | undefined>;

/** Gradient-boosted trees as they are stored. The nodes of all trees lie in one set of columns. */
export interface StoredTrees {
  /** Each is `group.name`. */
  features: string[];
  bias: number;
  roots: number[];
  /** -1 at a leaf. */
  feature: number[];
  threshold: number[];
  /** The child for values up to the threshold. The other comes just after it. */
  left: number[];
  /** 1 where a missing value goes right. */
  missing: number[];
  /** The log-odds that a node adds. An inner node has the mean of its leaves. */
  value: number[];
}

/** Trees are walked this many at a time, which lets the processor overlap their steps. */
const ABREAST = 4;

export class Trees {
  readonly #bias: number;
  readonly #groups: { group: string; names: string[]; places: number[] }[];
  /** For each feature, its place in `#groups`. */
  readonly #groupOf: number[];
  /** Those of one depth lie together, and the last few are filled up with a leaf of no value. */
  readonly #roots: Int32Array;
  readonly #depths: Uint8Array;
  /** Where in `#row` a node's value is. A leaf leads to itself, so a walk needs no test for its end. */
  readonly #slot: Int32Array;
  readonly #threshold: Float32Array;
  readonly #left: Int32Array;
  readonly #value: Float32Array;
  /** Each feature twice: with a missing value as the least of all, and as the greatest. */
  readonly #row: Float32Array;

  constructor({ features, bias, roots, feature, threshold, left, missing, value }: StoredTrees) {
    this.#bias = bias;
    const parts = features.map((full) => full.split('.') as [string, string]);
    const groups = [...new Set(parts.map(([group]) => group))];
    this.#groupOf = parts.map(([group]) => groups.indexOf(group));
    this.#groups = groups.map((group) => {
      const places = [...parts.keys()].filter((place) => parts[place]![0] === group);
      return { group, places, names: places.map((place) => parts[place]![1]) };
    });
    const size = value.length + 1;
    this.#slot = new Int32Array(size);
    this.#threshold = new Float32Array(size).fill(Infinity);
    this.#left = new Int32Array(size);
    this.#value = new Float32Array(size);
    this.#value.set(value);
    const heights = new Uint8Array(size);
    for (let node = size - 1; node >= 0; node--) {
      const isInner = feature[node]! >= 0;
      this.#left[node] = isInner ? left[node]! : node;
      if (!isInner) continue;
      this.#slot[node] = 2 * feature[node]! + missing[node]!;
      this.#threshold[node] = threshold[node]!;
      heights[node] = 1 + Math.max(heights[left[node]!]!, heights[left[node]! + 1]!);
    }
    this.#roots = new Int32Array(ABREAST * Math.ceil(roots.length / ABREAST)).fill(size - 1);
    this.#roots.set(roots.toSorted((a, b) => heights[b]! - heights[a]!));
    this.#depths = Uint8Array.from(this.#roots, (root) => heights[root]!);
    this.#row = new Float32Array(2 * features.length);
  }

  probability(features: Features): number {
    this.#read(features);
    return this.#evaluate();
  }

  /** From values in the order of the stored features. */
  probabilityOf(values: Float32Array): number {
    for (let place = 0; place < this.#groupOf.length; place++) this.#put(place, values[place] ?? Number.NaN);
    return this.#evaluate();
  }

  /** The log-odds that each group's features added, by the change in value at each split on the way to the leaves. */
  contributions(features: Features): Record<string, number> {
    this.#read(features);
    const [row, slot, left, value] = [this.#row, this.#slot, this.#left, this.#value];
    const sums = new Float64Array(this.#groups.length);
    for (let node of this.#roots) {
      while (left[node] !== node) {
        const child = left[node]! + Number(row[slot[node]!]! > this.#threshold[node]!);
        sums[this.#groupOf[slot[node]! >> 1]!]! += value[child]! - value[node]!;
        node = child;
      }
    }
    return Object.fromEntries(this.#groups.flatMap(({ group }, at) => (features[group] ? [[group, sums[at]!]] : [])));
  }

  #evaluate(): number {
    const row = this.#row;
    const slot = this.#slot;
    const threshold = this.#threshold;
    const left = this.#left;
    const value = this.#value;
    const roots = this.#roots;
    let logOdds = this.#bias;
    for (let tree = 0; tree < roots.length; tree += ABREAST) {
      let a = roots[tree]!;
      let b = roots[tree + 1]!;
      let c = roots[tree + 2]!;
      let d = roots[tree + 3]!;
      for (let depth = this.#depths[tree]!; depth > 0; depth--) {
        a = left[a]! + +(row[slot[a]!]! > threshold[a]!);
        b = left[b]! + +(row[slot[b]!]! > threshold[b]!);
        c = left[c]! + +(row[slot[c]!]! > threshold[c]!);
        d = left[d]! + +(row[slot[d]!]! > threshold[d]!);
      }
      logOdds += value[a]! + value[b]! + value[c]! + value[d]!;
    }
    return logistic(logOdds);
  }

  #read(features: Features): void {
    for (const { group, names, places } of this.#groups) {
      const values = features[group];
      for (let at = 0; at < names.length; at++) this.#put(places[at]!, values?.[names[at]!] ?? Number.NaN);
    }
  }

  #put(place: number, value: number): void {
    const isMissing = Number.isNaN(value);
    this.#row[2 * place] = isMissing ? -Infinity : value;
    this.#row[2 * place + 1] = isMissing ? Infinity : value;
  }
}
