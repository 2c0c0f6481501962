import { fstatSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { readAt, writeAt } from '../text-file.ts';

// For each term, the offsets of the lists that hold it. A full-text index is several times slower to give them.
//
// The file is a row of runs, then a JSON footer, then the footer's checksum and length. A run is a hash table over one
// stretch of the lists: where each bucket starts, each one's checksum, and then the buckets. A posting is two numbers
// of 32 bits: the low bits of a term's id, whose high bits chose the bucket, and an offset within the stretch with a
// kind in its low bits.

const BUCKETS = 16_384;
const KINDS = 8;
const SUMS = BUCKETS + 1;
const DIRECTORY = SUMS + BUCKETS;
/** A run is sorted in memory, and its offsets must fit beside a kind. */
const FULL_RUN = { postings: 3_500_000, bytes: 2 ** 28 - 2 ** 26 };

interface Footer {
  /** Where each run lies in the file, the checksum of its directory, and the offset at which its stretch begins. */
  runs: { position: number; sum: number; base: number }[];
  /** Where each added file's lists begin. */
  starts: number[];
}

export class PostingWriter {
  readonly #file: number;
  readonly #most: number;
  readonly #runs: Footer['runs'] = [];
  /** The run so far, a block at a time. */
  #blocks: { buckets: Uint16Array; postings: Int32Array }[] = [];
  #count = 0;
  #base = 0;
  #position = 0;

  constructor(file: number, most = FULL_RUN.postings) {
    this.#file = file;
    this.#most = most;
  }

  /** Takes threes of an id, an offset that counts from `base`, and a kind. Offsets must rise, and be under 2²⁶. */
  add(threes: Float64Array, base: number): void {
    if (this.#count >= this.#most || base - this.#base >= FULL_RUN.bytes) {
      this.#writeRun();
      this.#base = base;
    }
    const count = threes.length / 3;
    const [buckets, postings] = [new Uint16Array(count), new Int32Array(2 * count)];
    for (let at = 0; at < count; at++) {
      buckets[at] = bucketOf(threes[3 * at]!);
      postings[2 * at] = threes[3 * at]!;
      postings[2 * at + 1] = (base - this.#base + threes[3 * at + 1]!) * KINDS + threes[3 * at + 2]!;
    }
    this.#blocks.push({ buckets, postings });
    this.#count += count;
  }

  finish(starts: number[]): void {
    this.#writeRun();
    const footer = Buffer.from(`${JSON.stringify({ runs: this.#runs, starts } satisfies Footer)}        `);
    const length = footer.length - 8;
    footer.writeUInt32LE(crc32(footer.subarray(0, length)), length);
    footer.writeUInt32LE(length, length + 4);
    writeAt(this.#file, footer, this.#position);
  }

  /** A counting sort, which keeps each bucket in the order of its offsets. */
  #writeRun(): void {
    const run = new Int32Array(DIRECTORY + 2 * this.#count);
    for (const { buckets } of this.#blocks) for (let at = 0; at < buckets.length; at++) run[buckets[at]! + 1]!++;
    for (let bucket = 0; bucket < BUCKETS; bucket++) run[bucket + 1]! += run[bucket]!;
    const next = run.slice(0, BUCKETS);
    for (const { buckets, postings } of this.#blocks) {
      for (let at = 0; at < buckets.length; at++) {
        const place = DIRECTORY + 2 * next[buckets[at]!]!++;
        run[place] = postings[2 * at]!;
        run[place + 1] = postings[2 * at + 1]!;
      }
    }
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      const [start, end] = [DIRECTORY + 2 * run[bucket]!, DIRECTORY + 2 * run[bucket + 1]!];
      if (end > start) run[SUMS + bucket] = crc32(run.subarray(start, end));
    }
    writeAt(this.#file, Buffer.from(run.buffer), this.#position);
    this.#runs.push({ position: this.#position, sum: crc32(run.subarray(0, DIRECTORY)), base: this.#base });
    this.#position += run.byteLength;
    this.#blocks = [];
    this.#count = 0;
  }
}

export interface Postings {
  starts: number[];
  runs: PostingRun[];
}

/** Gives the offsets of the lists that hold any of the terms, in rising order, for each of the kinds. */
export type PostingRun = (ids: number[], kinds: number[]) => number[][];

export function readPostings(file: number): Postings {
  const end = fstatSync(file).size - 8;
  const tail = readAt(file, Buffer.alloc(8), end);
  const length = Math.min(end, tail.readUInt32LE(4));
  const footer = readChecked(file, Buffer.alloc(length), end - length, tail.readInt32LE());
  const { runs, starts }: Footer = JSON.parse(footer.toString());
  return { starts, runs: runs.map((run) => readRun(file, run)) };
}

let scratch = new Int32Array(2 ** 16);

function readRun(file: number, { position, sum, base }: Footer['runs'][number]): PostingRun {
  const directory = readChecked(file, new Int32Array(DIRECTORY), position, sum);

  /** Puts the second halves of a term's postings in `scratch` from `end` on, and gives where they end. */
  function append(id: number, end: number): number {
    const first = directory[bucketOf(id)]!;
    const length = 2 * (directory[bucketOf(id) + 1]! - first);
    if (length === 0) return end;
    if (scratch.length < end + length) {
      const earlier = scratch.subarray(0, end);
      scratch = new Int32Array(2 * (end + length));
      scratch.set(earlier);
    }
    const place = position + 4 * DIRECTORY + 8 * first;
    readChecked(file, scratch.subarray(end, end + length), place, directory[SUMS + bucketOf(id)]!);
    return keepMatching(scratch, id | 0, end, end + length);
  }

  return (ids, kinds) => {
    let end = 0;
    let terms = 0;
    for (const id of ids) {
      const start = end;
      end = append(id, start);
      if (end > start) terms++;
    }
    if (terms > 1) scratch.subarray(0, end).sort();
    return kinds.map((kind) => offsetsOf(scratch, end, kind, base));
  };
}

function readChecked<Block extends Buffer | Int32Array>(
  file: number,
  block: Block,
  position: number,
  sum: number,
): Block {
  if ((crc32(readAt(file, block, position)) | 0) !== (sum | 0)) throw new Error('The list index is malformed.');
  return block;
}

function keepMatching(postings: Int32Array, check: number, start: number, end: number): number {
  let kept = start;
  for (let at = start; at < end; at += 2) if (postings[at] === check) postings[kept++] = postings[at + 1]!;
  return kept;
}

/** A common term has thousands, so they are counted first and the array never grows. */
function offsetsOf(places: Int32Array, end: number, kind: number, base: number): number[] {
  const isWanted = (at: number): boolean =>
    (places[at]! & (KINDS - 1)) === kind && (at === 0 || places[at] !== places[at - 1]);
  let count = 0;
  for (let at = 0; at < end; at++) if (isWanted(at)) count++;
  const offsets = new Array<number>(count);
  for (let at = 0, next = 0; next < count; at++) if (isWanted(at)) offsets[next++] = base + ((places[at]! / KINDS) | 0);
  return offsets;
}

function bucketOf(id: number): number {
  return (id / 2 ** 32) & (BUCKETS - 1);
}
