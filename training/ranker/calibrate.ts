import { logistic } from '../../lib/expand/model/statistics.ts';
import type { StoredTrees } from '../../lib/expand/model/trees.ts';

export interface Scaling {
  slope: number;
  shift: number;
}

/** Platt scaling: the line through some log-odds under which they best predict their labels, by Newton's method. */
export function fitScaling(logOdds: number[], labels: number[], counts: number[]): Scaling {
  let [slope, shift] = [1, 0];
  for (let step = 0; step < 8; step++) {
    let [bySlope, byShift, xx, x1, ones] = [0, 0, 1e-6, 0, 1e-6];
    for (const [row, x] of logOdds.entries()) {
      const chance = logistic(slope * x + shift);
      const error = counts[row]! * (chance - labels[row]!);
      const curvature = counts[row]! * chance * (1 - chance);
      bySlope += error * x;
      byShift += error;
      xx += curvature * x * x;
      x1 += curvature * x;
      ones += curvature;
    }
    const determinant = xx * ones - x1 * x1;
    slope -= (ones * bySlope - x1 * byShift) / determinant;
    shift -= (xx * byShift - x1 * bySlope) / determinant;
  }
  return { slope, shift };
}

export function scaled(trees: StoredTrees, { slope, shift }: Scaling): StoredTrees {
  return {
    ...trees,
    bias: slope * trees.bias + shift,
    value: trees.value.map((value) => Math.round(slope * value * 1e4) / 1e4),
  };
}
