import type { CandidateSignals, MemberSignals, SpellingSignals } from './signals.ts';

/** Log-odds for each signal. docs/ranked-method.md says how they were chosen. */
export const MEMBER: MemberSignals & SpellingSignals = {
  mass: 0.65,
  purity: 0.45,
  besideSeed: 0,
  bestList: 0.7,
  memberNeighbours: 0.4,
  likeAllSeeds: 0.8,
  likeAnySeed: -0.4,
  likeMembers: -0.7,
  likeBarred: -3,
  likeCore: 0.35,
  sameCues: 0.35,
  isCue: 1.3,
  labelled: 1.3,
  hasLabel: -0.2,
  seedLabel: 0.5,
  frequency: -0.55,
  sampled: -0.28,
  itemRate: -0.7,
  otherCase: -2,
  otherNumber: -0.6,
  notNoun: -0.8,
  unconfirmed: -1.6,
  familiar: 1,
  phrase: -0.5,
  sharedEnding: 0.65,
  memberHead: 0.9,
};

export const CANDIDATE: CandidateSignals & SpellingSignals = {
  mass: -0.5,
  purity: 0.5,
  besideSeed: 0.4,
  typical: 1,
  labelled: 2.5,
  alone: 1,
  cut: -0.7,
  otherCase: -2,
  otherNumber: -0.6,
  notNoun: -2.3,
  unconfirmed: -1.3,
  familiar: 1,
  phrase: -0.3,
  sharedEnding: 1.2,
  memberHead: 0.8,
};

/** From a term's score and place, and the strength of the whole concept's evidence, to log-odds of membership. */
export const CALIBRATION = { base: 1.6, score: 0.7, place: -0.3, strength: -1 };

export function weigh<Name extends string>(
  signals: Record<Name, number>,
  weights: Record<NoInfer<Name>, number>,
): number {
  let sum = 0;
  for (const name in signals) sum += signals[name] * weights[name];
  return sum;
}
