export interface Belief<Value> {
  value: Value;
  share: number;
}

/** Adds up the weights of equal values and scales them to a sum of one, likeliest first. */
export function believe<Value>(weights: Iterable<readonly [Value, number]>): Belief<Value>[] {
  const sums = new Map<Value, number>();
  for (const pair of weights) sums.set(pair[0], (sums.get(pair[0]) ?? 0) + pair[1]);
  const beliefs: Belief<Value>[] = [];
  sums.forEach((share, value) => void beliefs.push({ value, share }));
  return scaled(beliefs);
}

export function reweigh<Value>(beliefs: Belief<Value>[], factor: (value: Value) => number): Belief<Value>[] {
  return scaled(beliefs.map(({ value, share }) => ({ value, share: share * factor(value) })));
}

function scaled<Value>(beliefs: Belief<Value>[]): Belief<Value>[] {
  let total = 0;
  for (const { share } of beliefs) total += share;
  for (const belief of beliefs) belief.share = total > 0 ? belief.share / total : 1 / beliefs.length;
  return beliefs.length > 1 ? beliefs.sort((a, b) => b.share - a.share) : beliefs;
}
