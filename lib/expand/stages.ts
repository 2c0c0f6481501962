import type { Concept } from '../concept/concept.ts';
import type { Result } from '../concept/result.ts';
import type { MethodName } from '../concept/schema.ts';
import type { Lexicon } from '../lexicon/types.ts';
import { sizeOf } from '../sources/search/answers.ts';
import { describeQuery, queryKey } from '../sources/search/query.ts';
import type { Exchange, Query } from '../sources/search/types.ts';
import { countQueries, deepened, isCountable, toCount, withCounts } from './counts.ts';
import { METHODS } from './methods.ts';
import { modelFor } from './proposals.ts';
import { withGlossary } from './ranked/glossary/entries.ts';
import { buildResult } from './result.ts';
import { translateSeeds } from './translate/translate.ts';
import type { Job, Resources } from './types.ts';

/** A share of the snippets, which can be extracted on any machine. */
export interface Partition {
  method: MethodName;
  content: unknown;
}

export async function translate(concept: Concept, resources: Resources, signal?: AbortSignal): Promise<Job> {
  const llm = modelFor(concept, resources);
  const job = { ...(await translateSeeds(concept, resources, signal)), llm };
  job.countable = await isCountable(job, resources.search, signal);
  return concept.method === 'ranked' ? withGlossary(job, resources, signal) : job;
}

/** The queries that sense choice needs. There may be none. */
export function count(job: Job, lexicon: Lexicon): Query[] {
  return METHODS[job.concept.method].count(job, lexicon);
}

export function chooseSenses(job: Job, counts: Exchange[], lexicon: Lexicon): Job {
  const ordered = inOrder(counts);
  const charged = charge(job, ordered);
  return { ...charged, state: METHODS[job.concept.method].chooseSenses(charged, ordered, lexicon) };
}

/** This round's snippet queries. There may be none. */
export function mine(job: Job, lexicon: Lexicon): Query[] {
  if (job.counting) return countQueries(job, job.counting.findings);
  return METHODS[job.concept.method].mine(job, lexicon);
}

export function partition(job: Job, mined: Exchange[], lexicon: Lexicon): { job: Job; partitions: Partition[] } {
  if (job.counting) return { job: { ...job, counting: withCounts(job, job.counting.findings, mined) }, partitions: [] };
  const { method } = job.concept;
  const ordered = inOrder(mined);
  const charged = charge(job, ordered);
  const { state, partitions } = METHODS[method].partition(charged, ordered, lexicon);
  return { job: { ...charged, state }, partitions: partitions.map((content) => ({ method, content })) };
}

export function extract({ method, content }: Partition, lexicon: Lexicon): unknown {
  return METHODS[method].extract(content, lexicon);
}

/** Takes the extractions in the order of their partitions. A job in return goes back to `mine`. */
export async function merge(
  job: Job,
  extractions: unknown[],
  lexicon: Lexicon,
): Promise<{ job: Job } | { result: Result }> {
  if (job.counting)
    return job.counting.done ? { result: await buildResult(job, job.counting.findings, lexicon) } : { job };
  const advanced = { ...job, rounds: job.rounds + 1 };
  const merged = METHODS[job.concept.method].merge(deepened(advanced), extractions, lexicon);
  if ('state' in merged) return { job: { ...advanced, state: merged.state } };
  if (job.countable) return { job: { ...advanced, state: null, counting: toCount(job, merged.findings) } };
  return { result: await buildResult(advanced, merged.findings, lexicon) };
}

/** Answers arrive in any order, and no result may depend on it. */
function inOrder(exchanges: Exchange[]): Exchange[] {
  const byKey = new Map(exchanges.map((exchange) => [queryKey(exchange.query), exchange]));
  return [...byKey.keys()].sort().map((key) => byKey.get(key)!);
}

function charge(job: Job, exchanges: Exchange[]): Job {
  const failures = exchanges.flatMap(({ query, answer }) =>
    answer.failure === undefined ? [] : `${describeQuery(query)}: ${answer.failure}`,
  );
  return {
    ...job,
    failures: [...job.failures, ...failures],
    queries: job.queries + exchanges.length,
    snippets: exchanges.reduce((sum, { answer }) => sum + sizeOf(answer), job.snippets),
  };
}
