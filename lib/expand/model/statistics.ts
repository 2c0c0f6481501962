// NaN is a missing value. These pass over it, and give it when nothing else is left.

export function weightedMean<Item>(
  items: Item[],
  value: (item: Item) => number,
  weight: (item: Item) => number,
): number {
  let sum = 0;
  let total = 0;
  for (const item of items) {
    const each = value(item);
    if (Number.isNaN(each)) continue;
    sum += weight(item) * each;
    total += weight(item);
  }
  return sum / total;
}

export function mean(values: number[]): number {
  return weightedMean(
    values,
    (value) => value,
    () => 1,
  );
}

export function median(values: number[]): number {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort((a, b) => a - b);
  return sorted[sorted.length >> 1] ?? Number.NaN;
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function logit(probability: number): number {
  return Math.log(probability / (1 - probability));
}

export function greatest(values: number[]): number {
  let best = Number.NaN;
  for (const value of values) if (value > best || Number.isNaN(best)) best = value;
  return best;
}

export function least(values: number[]): number {
  let best = Number.NaN;
  for (const value of values) if (value < best || Number.isNaN(best)) best = value;
  return best;
}
