import type { Concept } from '../concept/concept.ts';
import type { Result } from '../concept/result.ts';
import type { Exchange, Query } from '../sources/search/types.ts';
import { paperCost } from './paper/cost.ts';
import { questionOf, withProposals } from './proposals.ts';
import { chooseSenses, count, extract, merge, mine, partition, translate } from './stages.ts';
import type { Resources, Stage } from './types.ts';

/** Sent as each stage starts. */
export interface Progress {
  id: string;
  stage: Stage;
  /** The mining round, from 1. Zero before mining. */
  round: number;
  /** For `count` and `mine`: how many queries are about to be asked. */
  queries?: number;
  /** Sent once, before the paper method asks a rationed or paid source anything: what that will cost. */
  cost?: string;
}

export interface RunOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Calls with one `batch` share a language model's cap on tokens. */
  batch?: string;
}

/** Drives the stages in one process, as the state machine does in the cloud. */
export async function run(
  concept: Concept,
  resources: Resources,
  { signal, onProgress, batch }: RunOptions = {},
): Promise<Result> {
  const { lexicon, search } = resources;
  const enter = (stage: Stage, round: number, queries?: number): void => {
    const cost = stage === 'count' && concept.method === 'paper' ? paperCost(job, lexicon) : undefined;
    onProgress?.({ id: concept.id, stage, round, ...(queries !== undefined && { queries }), ...(cost && { cost }) });
    signal?.throwIfAborted();
  };
  const ask = async (stage: Stage, round: number, queries: Query[]): Promise<Exchange[]> => {
    enter(stage, round, queries.length);
    const answers = queries.length > 0 ? await search.answer(queries, signal) : [];
    // Local answers never wait, and a timer or signal handler must get its turn to abort.
    await new Promise((resolve) => setImmediate(resolve));
    return queries.map((query, index) => ({ query, answer: answers[index]! }));
  };

  enter('translate', 0);
  let job = await translate(concept, resources, signal);
  const counts = await ask('count', 0, count(job, lexicon));
  const question = questionOf(job);
  if (question) job = withProposals(job, await resources.llm!.ask(question, { signal, batch }));
  enter('choose-senses', 0);
  job = chooseSenses(job, counts, lexicon);
  for (let round = 1; ; round++) {
    const mined = await ask('mine', round, mine(job, lexicon));
    enter('partition', round);
    const split = partition(job, mined, lexicon);
    enter('extract', round);
    const extractions = split.partitions.map((part) => extract(part, lexicon));
    enter('merge', round);
    const merged = await merge(split.job, extractions, lexicon);
    if ('result' in merged) return merged.result;
    job = merged.job;
  }
}
