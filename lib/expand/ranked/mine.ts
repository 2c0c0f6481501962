import type { Query } from '../../sources/search/types.ts';
import type { LanguageCode } from '../../text/language.ts';
import type { Job } from '../types.ts';
import type { Probe } from './lists/search.ts';
import type { RankedState } from './state.ts';

export function mine({ state }: Job<RankedState>): Query[] {
  const lists = state.searches.flatMap(({ language, probes }) =>
    probes.filter(({ answered }) => !answered).map((probe) => probeQuery(language, probe)),
  );
  return state.usage && state.usage.answer === undefined ? [...lists, state.usage.query] : lists;
}

export function probeQuery(language: LanguageCode, { forms, wanted, label, free }: Probe): Query {
  return {
    language,
    match: { kind: 'listed', forms, ...(label && { as: 'label' }) },
    snippets: wanted,
    ...(free && { free }),
  };
}
