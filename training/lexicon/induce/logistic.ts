import { logistic } from '../../../lib/expand/model/statistics.ts';
import { fitLogistic } from '../../lists/regression.ts';
import { sum } from '../links.ts';

const PENALTY = 1;

/** Logistic regression with an intercept. Gives the chance that something with these features is right. */
export function fitChance(examples: { features: number[]; right: boolean }[]): (features: number[]) => number {
  const rows = examples.map(({ features, right }) => ({
    signals: [Object.fromEntries([1, ...features].entries())],
    member: right,
  }));
  const [intercept, ...weights] = Object.values(fitLogistic([rows], PENALTY, false));
  return (features) => logistic(intercept! + sum(features.map((value, place) => value * weights[place]!)));
}
