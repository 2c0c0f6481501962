/** Log-odds for each named signal. */
export type Weights = Record<string, number>;

/** Logistic regressions, fitted by training/lists/fit.ts. The first three rank the terms of one concept. */
export interface ListModel {
  /** Probed terms by their likeness to the seeds alone, before anything is believed. */
  first: Weights;
  probed: Weights;
  unprobed: Weights;
  /** From a term's place in a ranking to how far it vouches for its neighbours. */
  belief: Weights;
  /** From a term's place and the strength of its concept's evidence to the odds that it is a member. */
  probedOdds: Weights;
  unprobedOdds: Weights;
}

/** A signal that has no weight counts for nothing. */
export function weigh(signals: Record<string, number>, weights: Weights): number {
  let sum = 0;
  for (const name in signals) sum += signals[name]! * (weights[name] ?? 0);
  return sum;
}
