// Written by training/alignment/fit.ts.

/** Log-odds for each signal. */
export const WEIGHTS: Record<string, number> = {
  base: -10.2,
  overlap: -0.954,
  cosine: 20.4,
  leastTranslated: 6.21,
  mostTranslated: 0.994,
  leastAlike: -5.29,
  mostAlike: -3.77,
  baseIfBrief: 1.35,
  overlapIfBrief: 1.97,
  cosineIfBrief: -10.1,
  leastTranslatedIfBrief: 1.05,
  mostTranslatedIfBrief: -2.06,
  leastAlikeIfBrief: 3.12,
  mostAlikeIfBrief: 2.62,
};

export const DEFAULT_MIN_SCORE = 0.05;
