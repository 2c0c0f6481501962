import { heaviest, type Sparse } from '../../common/sparse.ts';
import { GROUPS_PER_WORD, type Seeds } from './groups.ts';
import { BREAK, RARE } from './word-stream.ts';

/** The number that stands for the first word in a text, after `BREAK` and `RARE`. */
export const FIRST = RARE + 1;

/** Content words on each side. The nearer count for more. */
const WINDOW = 3;
/** For a common word, an even sample of this many places says as much as all of them. */
const MOST_PLACES = 2500;
/** Added to both counts, so that a single meeting with a rare group says little. */
const PRIOR = 0.5;
const LEAST_RATIO = 1.3;

/**
 * Makes a function that gives a word's context vector. A group's term frequency is the logarithm of how much commoner it
 * is around the word than everywhere. One word is counted at a time, so no table of all pairs is ever held.
 */
export function contextCounter(
  text: Uint16Array,
  counts: Uint32Array,
  seeds: Seeds,
): (word: number, most: number) => Sparse {
  const placesOf = locate(text, counts);
  const { groups, shares, frequencies } = seeds;
  const near = new Uint32Array(FIRST + counts.length);
  const neighbours = new Uint16Array(near.length + 1);
  const met = new Float32Array(frequencies.length);
  const touched = new Uint16Array(frequencies.length);
  return (word, most) => {
    const distinct = countNeighbours(text, placesOf(word), near, neighbours);
    let size = 0;
    let total = 0;
    for (let i = 0; i < distinct; i++) {
      const other = neighbours[i]! - FIRST;
      const weight = near[neighbours[i]!]! / WINDOW;
      near[neighbours[i]!] = 0;
      if (other < 0 || other === word) continue;
      const end = (other + 1) * GROUPS_PER_WORD;
      for (let link = other * GROUPS_PER_WORD; link < end && shares[link]! > 0; link++) {
        const group = groups[link]!;
        if (met[group] === 0) touched[size++] = group;
        met[group]! += weight * shares[link]!;
        total += weight * shares[link]!;
      }
    }
    const ids: number[] = [];
    const weights: number[] = [];
    const support: number[] = [];
    for (let i = 0; i < size; i++) {
      const group = touched[i]!;
      const count = met[group]!;
      met[group] = 0;
      const ratio = (count + PRIOR) / (total * frequencies[group]! + PRIOR);
      if (ratio < LEAST_RATIO) continue;
      const weight = Math.log(ratio);
      ids.push(group);
      weights.push(weight);
      support.push(weight * Math.sqrt(count));
    }
    return heaviest({ ids, weights }, most, support);
  };
}

/** Adds each neighbour's nearness to `near`, lists it once in `neighbours`, and says how many that makes. */
function countNeighbours(text: Uint16Array, places: Uint32Array, near: Uint32Array, neighbours: Uint16Array): number {
  let size = 0;
  for (let i = 0; i < places.length; i++) {
    for (let step = -1; step <= 1; step += 2) {
      for (
        let weight = WINDOW, at = places[i]! + step;
        weight > 0 && at >= 0 && at < text.length;
        weight--, at += step
      ) {
        const other = text[at]!;
        if (other === BREAK) break;
        // No branch here, as the processor could not foresee it.
        neighbours[size] = other;
        size += (near[other]! - 1) >>> 31;
        near[other]! += weight;
      }
    }
  }
  return size;
}

/** Where each word stands in the text. */
function locate(text: Uint16Array, counts: Uint32Array): (word: number) => Uint32Array {
  const strides = counts.map((count) => Math.ceil(count / MOST_PLACES));
  const starts = new Uint32Array(counts.length + 1);
  for (const [word, count] of counts.entries()) starts[word + 1] = starts[word]! + Math.ceil(count / strides[word]!);
  const ends = starts.slice();
  const waits = new Uint32Array(counts.length);
  const places = new Uint32Array(starts.at(-1)!);
  for (let place = 0; place < text.length; place++) {
    const word = text[place]! - FIRST;
    if (word < 0 || waits[word]!-- > 0) continue;
    waits[word] = strides[word]! - 1;
    places[ends[word]!++] = place;
  }
  return (word) => places.subarray(starts[word], ends[word]);
}
