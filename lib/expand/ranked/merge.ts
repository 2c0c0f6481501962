import type { Lexicon } from '../../lexicon/types.ts';
import type { Findings, Job } from '../types.ts';
import { Context } from './context.ts';
import { findings } from './findings.ts';
import { analyseLists, type Extraction, type ListAnalysis, nextProbes, withExtractions } from './lists/index.ts';
import type { RankedState } from './state.ts';
import { planUsage } from './usage/ask.ts';

/** By then the lists have shown the surest members, and the query still needs no round of its own. */
const ROUNDS_BEFORE_USAGE = 3;

/** Ranks all the lists found so far, and either probes the best candidates or stops. */
export function merge(
  job: Job<RankedState>,
  extractions: Extraction[],
  lexicon: Lexicon,
): { state: RankedState } | { findings: Findings } {
  const analyses = job.state.searches.map((search) => analyseLists(withExtractions(search, extractions), lexicon));
  const state = nextRound(job, analyses, lexicon);
  return state ? { state } : { findings: findings(new Context(job, analyses, lexicon)) };
}

/** Undefined when there is nothing more to ask. */
export function nextRound(job: Job<RankedState>, analyses: ListAnalysis[], lexicon: Lexicon): RankedState | undefined {
  const searches = nextProbes(job, analyses, lexicon);
  const isDue = !job.state.usage && (!searches || job.rounds >= ROUNDS_BEFORE_USAGE);
  const usage = isDue ? planUsage(job, analyses, lexicon) : undefined;
  if (!searches && !usage) return undefined;
  return { ...job.state, searches: searches ?? analyses.map(({ search }) => search), ...(usage && { usage }) };
}
