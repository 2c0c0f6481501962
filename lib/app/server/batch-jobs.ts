import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pMap from 'p-map';
import { LIMITS } from '../../common/limits.ts';
import { parseConcept } from '../../concept/concept.ts';
import { type Failure, failureOf, forStorage, isFailure, type Result } from '../../concept/result.ts';
import type { Backend, BatchJob } from '../api/backend.ts';
import { RequestError } from '../api/problem.ts';
import { busy, type JobOptions } from './concept-jobs.ts';
import type { Expand } from './expander.ts';
import { GRACE_MILLISECONDS } from './home-changes.ts';
import { openSpool, type Spool } from './spool.ts';

interface Batch {
  job: BatchJob;
  spool: Spool<Result | Failure>;
}

/** Each batch holds a file open. */
const MOST_BATCHES = 200;
const MOST_WAITING_CONCEPTS = 3 * LIMITS.batchConcepts;
const ENDED_BYTES = 4 * 2 ** 30;

/** `width` is how many of a batch's concepts are started at once. */
export function batchJobs(
  expand: Expand,
  width: number,
  { report, closing, removals }: JobOptions,
): Pick<Backend, 'startBatch' | 'getBatch' | 'batchOutcomes'> {
  const running = new Map<string, Batch>();
  const ended = new LRUCache<string, Batch>({
    max: MOST_BATCHES,
    maxSize: ENDED_BYTES,
    // Even the largest batch is kept until the next one ends.
    sizeCalculation: ({ spool }) => Math.min(spool.bytes + 1, ENDED_BYTES),
    dispose: ({ spool }) => spool.close(),
  });
  closing.addEventListener('abort', () => ended.clear());
  const outdated = new WeakSet<BatchJob>();
  removals?.addEventListener('removal', () => {
    ended.clear();
    for (const { job } of running.values()) outdated.add(job);
  });
  const find = (id: string): BatchJob | undefined => (running.get(id) ?? ended.get(id))?.job;

  async function outcomeOf(concept: unknown, batch: string): Promise<Result | Failure> {
    try {
      return forStorage(await expand(parseConcept(concept), { signal: closing, background: true, batch }));
    } catch (error) {
      closing.throwIfAborted();
      return { ...failureOf(concept, error), error: report(error) };
    }
  }

  async function work({ job, spool }: Batch, concepts: unknown[]): Promise<void> {
    const each = async (concept: unknown, index: number): Promise<void> => {
      const outcome = await outcomeOf(concept, job.id);
      if (job.status !== 'running') return;
      spool.put(index, outcome);
      job[isFailure(outcome) ? 'failed' : 'succeeded']++;
      // Known and malformed concepts never wait, and requests must get their turn.
      await nextTurn();
    };
    await pMap(concepts, each, { concurrency: width }).catch((error) => {
      if (!closing.aborted) job.error = report(error);
    });
    job.status = job.error ? 'failed' : 'done';
    running.delete(job.id);
    if (closing.aborted) spool.close();
    else ended.set(job.id, { job, spool });
    if (outdated.has(job)) setTimeout(() => ended.delete(job.id), GRACE_MILLISECONDS).unref();
  }

  return {
    async startBatch(id, digest, concepts) {
      const existing = find(id);
      if (existing) return existing;
      const waiting = [...running.values()].reduce((sum, { job }) => sum + job.total, concepts.length);
      if (running.size >= MOST_BATCHES || waiting > MOST_WAITING_CONCEPTS) throw busy('batches');
      const job: BatchJob = { id, status: 'running', digest, total: concepts.length, succeeded: 0, failed: 0 };
      const batch: Batch = { job, spool: openSpool(concepts.length) };
      running.set(id, batch);
      void work(batch, concepts);
      return job;
    },
    getBatch: async (id) => find(id),
    async batchOutcomes(id, start, end) {
      const spool = ended.get(id)?.spool;
      if (!spool) throw new RequestError(404, 'not-found', 'The batch has expired.');
      return Array.from({ length: Math.max(end - start, 0) }, (_, offset) => spool.get(start + offset));
    },
  };
}
