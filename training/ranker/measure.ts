import type { Wordkin } from '../../lib/app/wordkin.ts';
import { CUTOFF } from '../../lib/expand/model/index.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { HELD_OUT, readTrainingConcepts } from '../concepts.ts';
import { resultFigures } from './figures.ts';
import { trialOf } from './trials.ts';

/** Long enough to hold the cut-off of nearly every concept. */
const TOP = 100;

/** The default method's figures, from three seeds, on the concepts that no model was fitted on. */
export async function measureHeldOut(
  wordkin: Wordkin,
  from: LanguageCode,
  to: LanguageCode,
): Promise<ReturnType<typeof resultFigures>> {
  const runs: Parameters<typeof resultFigures>[0] = [];
  for (const concept of readTrainingConcepts().filter(({ fold }) => fold === HELD_OUT)) {
    const { request } = trialOf(concept, [from, to], 'held out', { seeds: 3 });
    runs.push({ concept, result: await wordkin.expand({ ...request, top: TOP }) });
  }
  return resultFigures(runs, CUTOFF);
}
