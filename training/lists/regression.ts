import { Matrix, solve } from 'ml-matrix';
import { obtain } from '../../lib/common/obtain.ts';
import { logistic } from '../../lib/expand/model/statistics.ts';
import type { Weights } from '../../lib/expand/ranked/lists/model.ts';

export interface Row {
  signals: Record<string, number>[];
  member: boolean;
}

const STEPS = 7;

const packed = new WeakMap<Row, Float64Array>();

/** All rows of one fit have their signals in the same order. */
function valuesOf(row: Row): Float64Array {
  return obtain(packed, row, () => new Float64Array(([] as number[]).concat(...row.signals.map(Object.values))));
}

/**
 * Logistic regression with an L2 penalty, by Newton's method. With `ranking`, each group has an intercept of its own,
 * so that the weights are spent on ordering its rows and not on how many members it has.
 */
export function fitLogistic(groups: Row[][], penalty: number, ranking: boolean): Weights {
  const usable = groups.filter((rows) => !ranking || new Set(rows.map(({ member }) => member)).size === 2);
  const names = usable.find(({ length }) => length > 0)![0]!.signals.flatMap(Object.keys);
  const size = names.length;
  const blocks = usable.map((rows) => ({
    rows,
    values: rows.map(valuesOf),
    intercept: 0,
    centre: new Float64Array(size),
  }));
  const weights = new Float64Array(size);
  const centred = new Float64Array(size);

  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => -penalty * weight);
    const curvature = names.map((_, i) => new Float64Array(size).fill(penalty, i, i + 1));
    for (const block of blocks) {
      const { rows, values, centre } = block;
      const chances = values.map((row) => logistic(dot(row, weights) + block.intercept));
      if (ranking) {
        // Centring by the rows' variances eliminates the intercept from the system.
        const total = chances.reduce((sum, chance) => sum + chance * (1 - chance), 1e-3);
        centre.fill(0);
        for (const [at, chance] of chances.entries()) {
          for (let i = 0; i < size; i++) centre[i]! += (values[at]![i]! * chance * (1 - chance)) / total;
          block.intercept += (Number(rows[at]!.member) - chance) / Math.max(1, total);
        }
      }
      for (const [at, chance] of chances.entries()) {
        const [row, error] = [values[at]!, Number(rows[at]!.member) - chance];
        for (let i = 0; i < size; i++) {
          centred[i] = row[i]! - centre[i]!;
          gradient[i]! += error * centred[i]!;
          const [line, scaled] = [curvature[i]!, chance * (1 - chance) * centred[i]!];
          for (let j = 0; j <= i; j++) line[j]! += scaled * centred[j]!;
        }
      }
    }
    const symmetric = new Matrix(names.map((_, i) => names.map((_, j) => curvature[Math.max(i, j)]![Math.min(i, j)]!)));
    const change = Float64Array.from(solve(symmetric, Matrix.columnVector([...gradient])).to1DArray());
    for (let i = 0; i < size; i++) weights[i]! += change[i]!;
    for (const block of blocks) block.intercept -= dot(block.centre, change);
  }
  return Object.fromEntries(names.map((name, i) => [name, Number(weights[i]!.toPrecision(3))]));
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}
