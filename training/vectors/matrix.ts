import { EigenvalueDecomposition, Matrix as Square } from 'ml-matrix';

/** Rows of one length. A row of zeros stands for a missing vector. */
export class Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float32Array;

  constructor(rows: number, columns: number, data: Float32Array = new Float32Array(rows * columns)) {
    this.rows = rows;
    this.columns = columns;
    this.data = data;
  }

  row(index: number): Float32Array {
    return this.data.subarray(index * this.columns, (index + 1) * this.columns);
  }

  has(index: number): boolean {
    return this.row(index).some((value) => value !== 0);
  }

  /** The rows that are not missing. */
  present(): number[] {
    return Array.from({ length: this.rows }, (_, index) => index).filter((index) => this.has(index));
  }

  pick(indexes: number[]): Matrix {
    const picked = new Matrix(indexes.length, this.columns);
    for (const [at, index] of indexes.entries()) picked.row(at).set(this.row(index));
    return picked;
  }

  transposed(): Matrix {
    const { rows, columns, data } = this;
    const result = new Matrix(columns, rows);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) result.data[column * rows + row] = data[row * columns + column]!;
    }
    return result;
  }

  normalise(): this {
    for (let index = 0; index < this.rows; index++) normalise(this.row(index));
    return this;
  }

  /** Normalises the rows that are present, takes their mean from them, and normalises again. */
  centre(): this {
    const present = this.normalise().present();
    const mean = new Float32Array(this.columns);
    for (const index of present) add(mean, this.row(index), 1 / present.length);
    for (const index of present) add(this.row(index), mean, -1);
    return this.normalise();
  }
}

export function add(sum: Float32Array, vector: Float32Array, weight: number): void {
  for (let at = 0; at < sum.length; at++) sum[at]! += weight * vector[at]!;
}

export function lengthOf(vector: Float32Array): number {
  let square = 0;
  for (let at = 0; at < vector.length; at++) square += vector[at]! ** 2;
  return Math.sqrt(square);
}

export function normalise(vector: Float32Array): Float32Array {
  const length = lengthOf(vector);
  for (let at = 0; length > 0 && at < vector.length; at++) vector[at]! /= length;
  return vector;
}

/** The product of every row of `left` with every row of `right`. Eight sums at once keep the processor busy. */
export function products(left: Matrix, right: Matrix): Matrix {
  const result = new Matrix(left.rows, right.rows);
  const [a, b, out, width] = [left.data, right.data, result.data, left.columns];
  const [lastLeft, lastRight] = [left.rows - 1, right.rows - 1];
  for (let i = 0; i < left.rows; i += 2) {
    const i1 = Math.min(i + 1, lastLeft);
    for (let j = 0; j < right.rows; j += 4) {
      const j1 = Math.min(j + 1, lastRight);
      const j2 = Math.min(j + 2, lastRight);
      const j3 = Math.min(j + 3, lastRight);
      let [s0, s1, s2, s3, t0, t1, t2, t3] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let k = 0; k < width; k++) {
        const x = a[i * width + k]!;
        const y = a[i1 * width + k]!;
        const b0 = b[j * width + k]!;
        const b1 = b[j1 * width + k]!;
        const b2 = b[j2 * width + k]!;
        const b3 = b[j3 * width + k]!;
        s0 += x * b0;
        s1 += x * b1;
        s2 += x * b2;
        s3 += x * b3;
        t0 += y * b0;
        t1 += y * b1;
        t2 += y * b2;
        t3 += y * b3;
      }
      const [first, second] = [i * right.rows, i1 * right.rows];
      out[first + j] = s0;
      out[first + j1] = s1;
      out[first + j2] = s2;
      out[first + j3] = s3;
      out[second + j] = t0;
      out[second + j1] = t1;
      out[second + j2] = t2;
      out[second + j3] = t3;
    }
  }
  return result;
}

const BLOCK = 512;

/** `leftᵀ right`, divided by the number of rows. */
export function covariance(left: Matrix, right = left): Matrix {
  const sum = new Matrix(left.columns, right.columns);
  for (let start = 0; start < left.rows; start += BLOCK) {
    const some = Array.from({ length: Math.min(BLOCK, left.rows - start) }, (_, at) => start + at);
    add(sum.data, products(left.pick(some).transposed(), right.pick(some).transposed()).data, 1 / left.rows);
  }
  return sum;
}

/** Of a symmetric matrix, largest first. The vectors are the rows. */
export function eigen(symmetric: Matrix): { values: number[]; vectors: Matrix } {
  const size = symmetric.rows;
  const solved = new EigenvalueDecomposition(Square.from1DArray(size, size, symmetric.data), { assumeSymmetric: true });
  const vectors = new Matrix(size, size, Float32Array.from(solved.eigenvectorMatrix.transpose().to1DArray()));
  const order = Array.from({ length: size }, (_, at) => size - 1 - at);
  return { values: order.map((at) => solved.realEigenvalues[at]!), vectors: vectors.pick(order) };
}

/** A symmetric matrix with `change` applied to its eigenvalues: its inverse, say, or its inverse root. */
export function spectral(symmetric: Matrix, change: (value: number) => number): Matrix {
  const { values, vectors } = eigen(symmetric);
  const scaled = new Matrix(vectors.rows, vectors.columns);
  for (const [at, value] of values.entries()) add(scaled.row(at), vectors.row(at), change(value));
  return products(scaled.transposed(), vectors.transposed());
}

/** The rotation that takes `from`'s rows nearest to `to`'s (orthogonal Procrustes), for use with `products`. */
export function procrustes(from: Matrix, to: Matrix): Matrix {
  const cross = covariance(to, from);
  const inverseRoot = spectral(products(cross, cross), (value) => Math.max(value, 1e-14) ** -0.5);
  return products(inverseRoot, cross.transposed());
}

/** The linear map that best predicts `to` from `from` (ridge regression), for use with `products`. */
export function ridge(from: Matrix, to: Matrix): Matrix {
  const penalty = 0.05 / from.columns;
  return products(
    covariance(to, from),
    spectral(covariance(from), (value) => 1 / (value + penalty)),
  );
}

/** At most `most` of the items, evenly spread. */
export function sample<Item>(items: Item[], most: number): Item[] {
  const step = Math.max(1, items.length / most);
  return Array.from({ length: Math.min(most, items.length) }, (_, at) => items[Math.floor(at * step)]!);
}
