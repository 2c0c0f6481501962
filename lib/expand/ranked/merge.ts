import type { Lexicon } from '../../lexicon/types.ts';
import type { Findings, Job } from '../types.ts';
import { findings } from './combine/findings.ts';
import { analyseLists, type Extraction, nextProbes, withExtractions } from './lists/index.ts';
import type { RankedState } from './state.ts';

/** Ranks all the lists found so far, and either probes the best candidates or stops. */
export function merge(
  job: Job<RankedState>,
  extractions: Extraction[],
  lexicon: Lexicon,
): { state: RankedState } | { findings: Findings } {
  const analyses = job.state.searches.map((search) => analyseLists(withExtractions(search, extractions), lexicon));
  const searches = nextProbes(job, analyses, lexicon);
  return searches ? { state: { ...job.state, searches } } : { findings: findings(job, analyses, lexicon) };
}
