// Fits the score of `align`: `node training/alignment/fit.ts`.

import { writeFileSync } from 'node:fs';
import { Describer } from '../../lib/compare/concept-alignment/describe.ts';
import { Matcher } from '../../lib/compare/concept-alignment/matcher.ts';
import { logistic } from '../../lib/expand/model/statistics.ts';
import { weigh } from '../../lib/expand/ranked/lists/model.ts';
import { mean } from '../../lib/expand/ranked/lists/statistics.ts';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { fitLogistic } from '../lists/regression.ts';
import { alignmentTrials } from './trials.ts';

const PENALTY = 0.1;
const CUTOFFS = [0.005, 0.01, 0.02, 0.03, 0.05, 0.08, 0.125, 0.2];
/** Users' vocabularies are of any size, so the cut-off is also tried with every fifth, and every 25th, wrong concept. */
const THINNINGS = [1, 5, 25];
/** The share of concepts that are taken to have no counterpart. */
const ABSENT = 0.25;

const lexicon = openLexicon();
const groups = alignmentTrials(false).flatMap(({ from, to, source, target }) => {
  const [describer, matcher] = [new Describer(lexicon, from), new Matcher(new Describer(lexicon, to), target)];
  return source.map(({ id, terms }) => {
    const described = terms.map((term) => describer.term(term));
    return matcher
      .candidates(described, 3)
      .map(({ concept, signals }) => ({ concept, signals: [signals], member: target[concept]!.id === id }));
  });
});
const weights = fitLogistic(groups, PENALTY, false);

// The right match should be kept, and there should be none once that concept is removed.
const merits = CUTOFFS.map((cutoff) => {
  const outcomes = groups.flatMap((rows) => {
    const kept = rows.filter(({ signals }) => logistic(weigh(signals[0]!, weights)) >= cutoff);
    const silences = THINNINGS.map((step) => kept.every(({ concept, member }) => member || concept % step > 0));
    return silences.map((silent) => ABSENT * Number(silent) + (1 - ABSENT) * Number(kept.some(({ member }) => member)));
  });
  return mean(outcomes);
});

writeFileSync(
  new URL('../../lib/compare/concept-alignment/weights.ts', import.meta.url),
  `// Written by training/alignment/fit.ts.

/** Log-odds for each signal. */
export const WEIGHTS: Record<string, number> = {
${Object.entries(weights)
  .map(([name, weight]) => `  ${name}: ${weight},\n`)
  .join('')}};

export const DEFAULT_MIN_SCORE = ${CUTOFFS[merits.indexOf(Math.max(...merits))]};
`,
);
