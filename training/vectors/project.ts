import { add, covariance, eigen, Matrix, products, ridge, sample, spectral } from './matrix.ts';

/** Keeps directions in which siblings hardly differ from being stretched without end. */
const SHRINKAGE = 0.3;
const SAMPLE = 40_000;
/** A large class counts as one of this size. */
const FAIR_GROUP = 20;
const SMOOTHING = 0.3;
/** A part that is only predicted from the other says less. */
const PREDICTED = 0.7;

/**
 * Linear discriminant analysis: keeps the directions in which groups of siblings differ from one another and agree
 * within. Plain vectors measure relatedness, and these are nearer to likeness.
 */
export function discriminant(vectors: Matrix, groups: number[][], dimensions: number): Matrix {
  const members = groups
    .map((group) =>
      sample(
        group.filter((row) => vectors.has(row)),
        FAIR_GROUP,
      ),
    )
    .filter((group) => group.length > 1);
  const some = sample(members, SAMPLE / 4);
  const deviations = vectors.pick(some.flat());
  let start = 0;
  for (const group of some) {
    for (const at of group.keys())
      for (const row of group) add(deviations.row(start + at), vectors.row(row), -1 / group.length);
    start += group.length;
  }
  const within = covariance(deviations);
  const usual =
    within.data.filter((_, at) => at % (within.rows + 1) === 0).reduce((sum, value) => sum + value) / within.rows;
  const whitening = spectral(within, (value) => (value / usual + SHRINKAGE) ** -0.5);
  const total = covariance(vectors.pick(sample(vectors.present(), SAMPLE)));
  const principal = eigen(products(products(whitening, total), whitening)).vectors;
  return products(vectors, products(principal.pick([...Array(dimensions).keys()]), whitening)).normalise();
}

/** The two parts side by side. A row that has only one gets the other by regression. */
export function joinParts(first: Matrix, second: Matrix): Matrix {
  const both = sample(
    first.present().filter((row) => second.has(row)),
    SAMPLE,
  );
  const joined = new Matrix(first.rows, first.columns + second.columns);
  for (const [own, other, start] of [
    [first, second, 0],
    [second, first, first.columns],
  ] as const) {
    const predicted = products(other, ridge(other.pick(both), own.pick(both))).normalise();
    for (let row = 0; row < own.rows; row++) {
      const part = joined.row(row).subarray(start, start + own.columns);
      if (own.has(row)) part.set(own.row(row));
      else add(part, predicted.row(row), PREDICTED);
    }
  }
  return joined.normalise();
}

/** Draws each vector a little towards those of its groups. */
export function smooth(vectors: Matrix, groups: number[][]): Matrix {
  const pull = new Matrix(vectors.rows, vectors.columns);
  const counts = new Uint16Array(vectors.rows);
  for (const group of groups) {
    const mean = new Float32Array(vectors.columns);
    for (const row of group) add(mean, vectors.row(row), 1 / (group.length + 1));
    for (const row of group) {
      add(pull.row(row), mean, 1);
      counts[row]!++;
    }
  }
  for (const row of vectors.present()) add(vectors.row(row), pull.row(row), SMOOTHING / Math.max(1, counts[row]!));
  return vectors.normalise();
}
