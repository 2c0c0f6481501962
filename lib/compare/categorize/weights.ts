// Written by training/categorize.ts.

export const WEIGHTS = {
  /** The synsets' share of the score, once a category has many examples. The rest is the embedded vectors'. */
  synsets: 0.95,
  /** With this many examples of a category, the synsets have half of that share. */
  examples: 20,
  /** What the terms that `expand` finds weigh at most beside the seeds. */
  grown: 1.5,
};
