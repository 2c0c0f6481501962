import { logistic } from '../../lib/expand/model/statistics.ts';
import type { StoredTrees } from '../../lib/expand/model/trees.ts';
import { BINS, binned, MISSING } from './bins.ts';
import type { Dataset } from './dataset.ts';

/** Gradient boosting for log loss, over histograms, growing each tree at its best leaf. */
export interface Settings {
  trees: number;
  leaves: number;
  rate: number;
  /** The share of the runs, and of the features, that each tree sees. */
  rows: number;
  columns: number;
  /** Added to a leaf's weight, which draws the values of small leaves to zero. */
  penalty: number;
  leastWeight: number;
  /** The features that may only lower the result as they grow. */
  falling: RegExp;
}

interface Leaf {
  node: number;
  rows: Int32Array;
  /** The gradient and hessian for each feature and bin. */
  histogram: Float64Array;
  bounds: [number, number];
  split?: Split;
}

interface Split {
  gain: number;
  column: number;
  bin: number;
  missing: number;
  values: [number, number];
}

export function boost(data: Dataset, chosen: Int32Array, settings: Settings): StoredTrees {
  const { bins, edges } = binned(data, chosen);
  const [width, count] = [data.names.length, chosen.length];
  const labels = Float32Array.from(chosen, (row) => data.labels[row]!);
  const weights = Float32Array.from(chosen, (row) => data.weights[row]!);
  const share =
    weights.reduce((sum, weight, row) => sum + weight * labels[row]!, 0) /
    weights.reduce((sum, weight) => sum + weight);
  const bias = Math.log(share / (1 - share));
  const fitted: StoredTrees = {
    features: data.names,
    bias,
    roots: [],
    feature: [],
    threshold: [],
    left: [],
    missing: [],
    value: [],
  };
  const scores = new Float64Array(count).fill(bias);
  const [gradients, hessians] = [new Float64Array(count), new Float64Array(count)];
  const falling = data.names.map((name) => settings.falling.test(name));
  const random = seeded(1);

  for (let tree = 0; tree < settings.trees; tree++) {
    const columns = Int32Array.from([...data.names.keys()].filter(() => random() < settings.columns));
    const sampled: number[] = [];
    for (let row = 0; row < count; row++) {
      const chance = logistic(scores[row]!);
      const error = chance - labels[row]!;
      // Rows that are nearly right say little, so few of them are drawn, and those weigh more.
      const drawn = settings.rows * Math.min(1, weights[row]! * (0.06 + 3 * Math.abs(error)));
      if (random() >= drawn) continue;
      gradients[row] = (weights[row]! * error * settings.rows) / drawn;
      hessians[row] = (weights[row]! * chance * (1 - chance) * settings.rows) / drawn;
      sampled.push(row);
    }
    const histogramOf = (rows: Int32Array): Float64Array => sums(rows, columns, bins, width, gradients, hessians);
    const open = (rows: Int32Array, histogram: Float64Array, value: number, bounds: Leaf['bounds']): Leaf => {
      const node = fitted.value.push(round(settings.rate * value)) - 1;
      for (const list of [fitted.threshold, fitted.left, fitted.missing]) list.push(0);
      fitted.feature.push(-1);
      return { node, rows, histogram, bounds, split: bestSplit(histogram, columns, falling, bounds, settings) };
    };

    const all = Int32Array.from(sampled);
    const leaves = [open(all, histogramOf(all), 0, [-Infinity, Infinity])];
    const root = leaves[0]!.node;
    fitted.roots.push(root);
    const splits = new Int32Array(8 * settings.leaves).fill(-1);
    while (leaves.length < settings.leaves) {
      leaves.sort((a, b) => (a.split?.gain ?? 0) - (b.split?.gain ?? 0));
      if (!leaves.at(-1)!.split) break;
      const { node, rows, histogram, bounds, split } = leaves.pop()!;
      const { column, bin, missing, values } = split!;
      fitted.feature[node] = column;
      fitted.threshold[node] = edges[column]![bin] ?? 1e9;
      fitted.missing[node] = missing;
      fitted.left[node] = fitted.value.length;
      splits.set([column, bin, missing, fitted.left[node] - root], 4 * (node - root));
      const sides = divide(rows, bins, width, split!);
      const smaller = Number(sides[1]!.length < sides[0]!.length);
      const part = histogramOf(sides[smaller]!);
      for (let at = 0; at < part.length; at++) histogram[at]! -= part[at]!;
      const middle = (values[0] + values[1]) / 2;
      for (const side of [0, 1]) {
        const within: Leaf['bounds'] = !falling[column]
          ? bounds
          : side === 0
            ? [middle, bounds[1]]
            : [bounds[0], middle];
        leaves.push(open(sides[side]!, side === smaller ? part : histogram, values[side]!, within));
      }
    }
    addLeaves(scores, bins, width, splits, Float64Array.from(fitted.value.slice(root)));
  }
  return fitted;
}

function sums(
  rows: Int32Array,
  columns: Int32Array,
  bins: Uint8Array,
  width: number,
  gradients: Float64Array,
  hessians: Float64Array,
): Float64Array {
  const histogram = new Float64Array(columns.length * BINS * 2);
  for (let nth = 0; nth < rows.length; nth++) {
    const row = rows[nth]!;
    const gradient = gradients[row]!;
    const hessian = hessians[row]!;
    for (let at = 0; at < columns.length; at++) {
      const place = (at * BINS + bins[row * width + columns[at]!]!) * 2;
      histogram[place]! += gradient;
      histogram[place + 1]! += hessian;
    }
  }
  return histogram;
}

function sideOf(own: number, bin: number, missing: number): number {
  return own === MISSING ? missing : +(own > bin);
}

/** Reorders the rows, and gives those that go left and those that go right. */
function divide(rows: Int32Array, bins: Uint8Array, width: number, { column, bin, missing }: Split): Int32Array[] {
  const right = new Int32Array(rows.length);
  let lefts = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    right[at - lefts] = row;
    rows[lefts] = row;
    lefts += 1 - sideOf(bins[row * width + column]!, bin, missing);
  }
  return [rows.subarray(0, lefts), right.subarray(0, rows.length - lefts)];
}

/** `splits` has four numbers for each node of one tree: its column or -1, its bin, its missing side and its left child. */
function addLeaves(
  scores: Float64Array,
  bins: Uint8Array,
  width: number,
  splits: Int32Array,
  values: Float64Array,
): void {
  for (let row = 0; row < scores.length; row++) {
    let at = 0;
    while (splits[at]! >= 0)
      at = 4 * (splits[at + 3]! + sideOf(bins[row * width + splits[at]!]!, splits[at + 1]!, splits[at + 2]!));
    scores[row]! += values[at / 4]!;
  }
}

function bestSplit(
  histogram: Float64Array,
  columns: Int32Array,
  falling: boolean[],
  [low, high]: Leaf['bounds'],
  { penalty, leastWeight }: Settings,
): Leaf['split'] {
  const leafValue = (gradient: number, hessian: number): number =>
    Math.min(high, Math.max(low, -gradient / (hessian + penalty)));
  const gainOf = (gradient: number, hessian: number, value: number): number =>
    -value * (2 * gradient + (hessian + penalty) * value);
  let [gradient, hessian] = [0, 0];
  for (let bin = 0; bin < BINS; bin++) {
    gradient += histogram[2 * bin]!;
    hessian += histogram[2 * bin + 1]!;
  }
  const before = gainOf(gradient, hessian, leafValue(gradient, hessian));
  let best: Leaf['split'];
  for (const [at, column] of columns.entries()) {
    const start = at * BINS * 2;
    const absent = histogram[start + 2 * MISSING + 1]! > 1e-9;
    for (const missing of absent ? [0, 1] : [1]) {
      let leftGradient = missing ? 0 : histogram[start + 2 * MISSING]!;
      let leftHessian = missing ? 0 : histogram[start + 2 * MISSING + 1]!;
      for (let bin = 0; bin < MISSING; bin++) {
        if (bin > 0 && histogram[start + 2 * bin + 1]! < 1e-9) continue;
        leftGradient += histogram[start + 2 * bin]!;
        leftHessian += histogram[start + 2 * bin + 1]!;
        if (leftHessian < leastWeight) continue;
        if (hessian - leftHessian < leastWeight) break;
        const left = leafValue(leftGradient, leftHessian);
        const right = leafValue(gradient - leftGradient, hessian - leftHessian);
        const gain =
          gainOf(leftGradient, leftHessian, left) +
          gainOf(gradient - leftGradient, hessian - leftHessian, right) -
          before;
        if (gain <= (best?.gain ?? 1e-6) || (falling[column] && right > left)) continue;
        best = {
          gain,
          column,
          bin,
          missing: absent ? missing : Number(2 * leftHessian < hessian),
          values: [left, right],
        };
      }
    }
  }
  return best;
}

function round(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

/** Lehmer's generator. */
export function seeded(seed: number): () => number {
  let state = (seed % 2147483646) + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
