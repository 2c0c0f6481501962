import type { Result } from '../../lib/concept/result.ts';
import { mean } from '../../lib/expand/model/statistics.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { isMember, labelKey, type TrainingConcept } from '../concepts.ts';

export interface Judged {
  confidence: number;
  right: boolean;
}

const SHOWN = 40;

/** Percentages, but for `right` and `sureTerms`, which are terms for each concept. Each list is best first. */
export function listFigures(lists: Judged[][], cutoff: number) {
  const shown = lists.flatMap((list) => list.slice(0, SHOWN));
  const sure = shown.filter(({ confidence }) => confidence >= 0.9);
  const kept = lists.map((list) => list.filter(({ confidence }) => confidence >= cutoff));
  const countRight = (some: Judged[]): number => some.filter(({ right }) => right).length;
  const excess = new Float64Array(10);
  for (const { confidence, right } of shown)
    excess[Math.min(9, Math.floor(10 * confidence))]! += confidence - Number(right);
  return {
    first20: 100 * mean(lists.map((list) => countRight(list.slice(0, 20)) / 20)),
    precision: 100 * mean(kept.map((list) => countRight(list) / list.length)),
    right: mean(kept.map(countRight)),
    sure: (100 * countRight(sure)) / sure.length,
    sureTerms: sure.length / lists.length,
    calibration: (100 * excess.reduce((sum, value) => sum + Math.abs(value), 0)) / shown.length,
  };
}

/** The same for whole results, with the must-have members found and the seeds translated right. */
export function resultFigures(runs: { result: Result; concept: TrainingConcept }[], cutoff: number) {
  const judged = runs.map(({ result: { terms, translations, to }, concept }) => {
    const language = to as LanguageCode;
    const keys = new Set(terms.slice(0, SHOWN + translations.length).map(({ term }) => labelKey(term, language)));
    return {
      found: terms
        .filter(({ origin }) => origin !== 'translation')
        .map(({ term, confidence }) => ({ confidence, right: isMember(term, concept, language) })),
      core: mean(
        concept.core[language]!.map((synonyms) => Number(synonyms.some((word) => keys.has(labelKey(word, language))))),
      ),
      seeds: mean(translations.map(({ term }) => Number(term !== null && isMember(term, concept, language)))),
    };
  });
  return {
    ...listFigures(
      judged.map(({ found }) => found),
      cutoff,
    ),
    core: 100 * mean(judged.map(({ core }) => core)),
    seeds: 100 * mean(judged.map(({ seeds }) => seeds)),
  };
}

export function shown(figures: Record<string, number>): string {
  return Object.entries(figures)
    .map(([name, value]) => `${name} ${value.toFixed(1)}`)
    .join(', ');
}
