import type { Lexicon } from '../../lexicon/types.ts';
import type { Findings, Job } from '../types.ts';
import { Context } from './context.ts';
import { findings } from './findings.ts';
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
  return searches ? { state: { ...job.state, searches } } : { findings: findings(new Context(job, analyses, lexicon)) };
}
