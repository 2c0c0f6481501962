import { packArchive, type Sections } from '../../lib/lexicon/archive.ts';
import { keyOf, shortenSpelling } from '../../lib/lexicon/key.ts';
import { packStrings } from '../../lib/lexicon/strings.ts';
import { packLists } from '../../lib/lexicon/tables.ts';
import { CODE_BYTES, LEVELS, type VectorsMeta } from '../../lib/lexicon/vectors.ts';
import { add, covariance, type Matrix, products, sample } from './matrix.ts';
import { CREDITS } from './pretrained.ts';

const VECTORS_PER_CLUSTER = 256;
const SAMPLE_PER_CLUSTER = 40;
const ITERATIONS = 6;
const BLOCK = 2048;

/** `vectors` has a row for each sense, and then one for each name. The names are in the order of their keys. */
export function packVectors(vectors: Matrix, names: string[], senses: VectorsMeta['senses']): Buffer {
  const present = vectors.present();
  const variances = covariance(vectors.pick(sample(present, 20_000)));
  const scales = Array.from({ length: vectors.columns }, (_, at) =>
    Number(Math.sqrt(variances.row(at)[at]!).toPrecision(4)),
  );
  const centres = kMeans(vectors, present);
  const clusters = clustersOf(vectors, present, centres);
  const sections: Sections = {
    ...packLists('clusters', clusters),
    ...packStrings(
      'names',
      names.map((name) => keyOf(name, 'en')),
    ),
    ...packStrings(
      'spellings',
      names.map((name) => shortenSpelling(name, keyOf(name, 'en'))),
    ),
    centres: quantise(centres, scales),
  };
  for (const [cluster, rows] of clusters.entries()) sections[`c${cluster}`] = quantise(vectors.pick(rows), scales);
  const meta: VectorsMeta = { senses, scales, meanings: vectors.rows, credits: CREDITS };
  return packArchive(meta, sections);
}

function quantise({ rows, columns, data }: Matrix, scales: number[]): Uint8Array {
  const codes = new Uint8Array(rows * CODE_BYTES);
  for (let at = 0; at < data.length; at++) {
    const value = data[at]! / scales[at % columns]!;
    let level = 0;
    while (level < LEVELS.length - 1 && 2 * value > LEVELS[level]! + LEVELS[level + 1]!) level++;
    codes[at >> 1]! |= at % 2 ? level : level << 4;
  }
  return codes;
}

function kMeans(vectors: Matrix, rows: number[]): Matrix {
  const count = Math.ceil(rows.length / VECTORS_PER_CLUSTER);
  const some = sample(rows, count * SAMPLE_PER_CLUSTER);
  const centres = vectors.pick(sample(rows, count));
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    for (const [cluster, members] of clustersOf(vectors, some, centres).entries()) {
      for (const row of members) add(centres.row(cluster), vectors.row(row), 1);
    }
    centres.normalise();
  }
  return centres;
}

function clustersOf(vectors: Matrix, rows: number[], centres: Matrix): number[][] {
  const clusters = Array.from({ length: centres.rows }, (): number[] => []);
  for (let start = 0; start < rows.length; start += BLOCK) {
    const some = rows.slice(start, start + BLOCK);
    const cosines = products(vectors.pick(some), centres);
    for (const [at, row] of some.entries()) {
      const own = cosines.row(at);
      clusters[own.reduce((best, value, cluster) => (value > own[best]! ? cluster : best), 0)]!.push(row);
    }
  }
  return clusters;
}
