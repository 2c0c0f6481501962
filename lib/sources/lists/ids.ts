import { hashOf, secondHashOf } from '../../common/random.ts';

// Terms are known by number, so that thousands of lists can be ranked without making a string of any.
// Indexes store these numbers: a change to either hash needs a new `RECORD_VERSION`.

/** A key's number, of 53 bits: so many that no two of a corpus's keys are likely to share one. */
export function idOf(key: string, start = 0): number {
  return (hashOf(key, start) >>> 11) * 2 ** 32 + (secondHashOf(key, start, key.length) >>> 0);
}

export const ABSENT = -1;

/** A map from ids to places, of a fixed size. A `Map` would box each id. */
export class IdTable {
  readonly #ids: Float64Array;
  readonly #places: Int32Array;

  constructor(most: number) {
    const size = 2 ** Math.ceil(Math.log2(1.25 * most + 2));
    this.#ids = new Float64Array(size);
    this.#places = new Int32Array(size);
  }

  get(id: number): number {
    return this.#places[this.#slotOf(id)]! - 1;
  }

  /** Gives the id's place, which becomes `place` if it had none. */
  obtain(id: number, place: number): number {
    const slot = this.#slotOf(id);
    if (this.#places[slot] === 0) {
      this.#ids[slot] = id;
      this.#places[slot] = place + 1;
    }
    return this.#places[slot]! - 1;
  }

  #slotOf(id: number): number {
    const mask = this.#ids.length - 1;
    let slot = id & mask;
    while (this.#places[slot] !== 0 && this.#ids[slot] !== id) slot = (slot + 1) & mask;
    return slot;
  }
}
