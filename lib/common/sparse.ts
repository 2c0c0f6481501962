/** A vector that is mostly zeros: the places that are not, in no order, and their weights. */
export interface Sparse {
  ids: ArrayLike<number>;
  weights: ArrayLike<number>;
}

export const ZERO: Sparse = { ids: [], weights: [] };

/** Adds up vectors of positive weights. It is emptied as its sum is taken, so one serves for many sums. */
export class Tally {
  readonly #sums: Float64Array;
  #ids: number[] = [];

  constructor(dimensions: number) {
    this.#sums = new Float64Array(dimensions);
  }

  add(id: number, weight: number): void {
    if (!(weight > 0)) return;
    if (this.#sums[id] === 0) this.#ids.push(id);
    this.#sums[id]! += weight;
  }

  addAll({ ids, weights }: Sparse, scale = 1): void {
    for (let i = 0; i < ids.length; i++) this.add(ids[i]!, weights[i]! * scale);
  }

  /** The dot product of the sum so far with a vector. */
  dot({ ids, weights }: Sparse): number {
    let product = 0;
    for (let i = 0; i < ids.length; i++) product += weights[i]! * this.#sums[ids[i]!]!;
    return product;
  }

  clear(): void {
    for (const id of this.#ids) this.#sums[id] = 0;
    this.#ids = [];
  }

  /** `weigh` gives each place its final weight, and zero to leave it out. */
  take(weigh?: (sum: number, id: number) => number): { ids: number[]; weights: number[] } {
    const ids: number[] = [];
    const weights: number[] = [];
    for (const id of this.#ids) {
      const weight = weigh ? weigh(this.#sums[id]!, id) : this.#sums[id]!;
      if (!(weight > 0)) continue;
      ids.push(id);
      weights.push(weight);
    }
    this.clear();
    return { ids, weights };
  }
}

export function lengthOf({ weights }: Sparse): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i]! * weights[i]!;
  return Math.sqrt(sum);
}

export function scaled(vector: Sparse, factor: number): Sparse {
  const weights: number[] = [];
  for (let i = 0; i < vector.weights.length; i++) weights.push(vector.weights[i]! * factor);
  return { ids: vector.ids, weights };
}

/** Moves each weight to its new place, and leaves out those whose place is negative. */
export function narrowed(vector: Sparse, places: Int32Array): Sparse {
  const ids: number[] = [];
  const weights: number[] = [];
  for (let i = 0; i < vector.ids.length; i++) {
    if (!(places[vector.ids[i]!]! >= 0)) continue;
    ids.push(places[vector.ids[i]!]!);
    weights.push(vector.weights[i]!);
  }
  return { ids, weights };
}

/** At length 1, so that a dot product is a cosine. */
export function unit(vector: Sparse): Sparse {
  return scaled(vector, 1 / lengthOf(vector));
}

/** The `most` places that score highest, by their weights unless `scores` are given. */
export function heaviest(vector: Sparse, most: number, scores = vector.weights): Sparse {
  if (vector.ids.length <= most) return vector;
  // A typed array sorts many times faster than any comparison function.
  const floor = new Float64Array(scores).sort()[scores.length - most]!;
  const ids: number[] = [];
  const weights: number[] = [];
  let ties = most;
  for (let i = 0; i < scores.length; i++) if (scores[i]! > floor) ties--;
  for (let i = 0; i < scores.length; i++) {
    if (scores[i]! < floor || (scores[i] === floor && ties-- <= 0)) continue;
    ids.push(vector.ids[i]!);
    weights.push(vector.weights[i]!);
  }
  return { ids, weights };
}

/** The places of the `most` highest positive scores, best first. The earlier place wins a tie. */
export function highest(scores: ArrayLike<number>, most: number): number[] {
  const places: number[] = [];
  const trim = (): void => {
    places.sort((a, b) => scores[b]! - scores[a]! || a - b).splice(most);
  };
  let floor = 0;
  for (let place = 0; place < scores.length; place++) {
    if (!(scores[place]! > floor) || places.push(place) <= 2 * most) continue;
    trim();
    floor = scores[places.at(-1)!]!;
  }
  trim();
  return places;
}

/** Vectors filed by dimension, so that another is multiplied with them all in time that follows what they share. */
export class Postings {
  readonly #size: number;
  readonly #starts: Uint32Array;
  readonly #rows: Uint16Array;
  readonly #weights: Float32Array | Uint8Array;

  /** Holds up to 65,536 vectors. Each is asked for twice, so that they need not all be held. */
  constructor(
    size: number,
    vectorAt: (row: number) => Sparse,
    dimensions: number,
    Weights: typeof Float32Array | typeof Uint8Array = Float32Array,
  ) {
    const starts = new Uint32Array(dimensions + 2);
    for (let row = 0; row < size; row++) {
      const { ids, weights } = vectorAt(row);
      for (let i = 0; i < ids.length; i++) if (weights[i] !== 0) starts[ids[i]! + 2]!++;
    }
    for (let id = 2; id < starts.length; id++) starts[id]! += starts[id - 1]!;
    this.#size = size;
    this.#starts = starts;
    this.#rows = new Uint16Array(starts.at(-1)!);
    this.#weights = new Weights(this.#rows.length);
    for (let row = 0; row < size; row++) {
      const { ids, weights } = vectorAt(row);
      for (let i = 0; i < ids.length; i++) {
        if (weights[i] === 0) continue;
        const place = starts[ids[i]! + 1]!++;
        this.#rows[place] = row;
        this.#weights[place] = weights[i]!;
      }
    }
  }

  /** The dot product with each vector, in their order. */
  times({ ids, weights }: Sparse): Float32Array {
    const products = new Float32Array(this.#size);
    const [starts, rows, own] = [this.#starts, this.#rows, this.#weights];
    for (let i = 0; i < ids.length; i++) {
      const weight = weights[i]!;
      const end = starts[ids[i]! + 1]!;
      for (let place = starts[ids[i]!]!; place < end; place++) products[rows[place]!]! += weight * own[place]!;
    }
    return products;
  }
}

export function rounded(score: number): number {
  return Math.round(score * 1000) / 1000;
}
