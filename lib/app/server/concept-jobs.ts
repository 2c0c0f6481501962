import type { ErrorReport } from '../../common/errors.ts';
import type { Result } from '../../concept/result.ts';
import type { Backend, ConceptJob } from '../api/backend.ts';
import { RequestError } from '../api/problem.ts';
import type { Expand } from './expander.ts';
import { GRACE_MILLISECONDS } from './home-changes.ts';
import { keepRecent } from './recent.ts';

export interface JobOptions {
  /** What the caller is told of an error. */
  report(error: unknown): ErrorReport;
  /** Aborts when the server closes. */
  closing: AbortSignal;
  /** Has a `removal` event when text leaves the home. Results quote it, and so go too. */
  removals?: EventTarget;
}

const MOST_RUNNING = 1000;
const ENDED_MEGABYTES = 16;

export function busy(what: string): RequestError {
  return new RequestError(429, 'busy', `The server has as many ${what} waiting as it can hold. Try again shortly.`);
}

export function conceptJobs(
  expand: Expand,
  { report, closing, removals }: JobOptions,
): Pick<Backend, 'startConcept' | 'getConcept' | 'cancelConcept'> {
  const running = new Map<string, { job: ConceptJob; controller: AbortController }>();
  // Kept apart, so that a flood of instant answers cannot push out a result that its client has yet to fetch.
  const [ended, instant] = [keepRecent<ConceptJob>(ENDED_MEGABYTES), keepRecent<ConceptJob>(ENDED_MEGABYTES)];
  closing.addEventListener('abort', () => {
    for (const { controller } of running.values()) controller.abort();
  });
  const outdated = new WeakSet<ConceptJob>();
  removals?.addEventListener('removal', () => {
    for (const kept of [ended, instant]) kept.clear();
    for (const { job } of running.values()) outdated.add(job);
  });

  const find = (id: string): ConceptJob | undefined => running.get(id)?.job ?? ended.get(id) ?? instant.get(id);

  function end(job: ConceptJob, outcome: Partial<ConceptJob>, kept = ended): ConceptJob {
    if (job.status !== 'running') return job;
    running.delete(job.id);
    kept.set(job.id, Object.assign(job, outcome));
    if (outdated.has(job)) setTimeout(kept.delete, GRACE_MILLISECONDS, job.id).unref();
    return job;
  }

  function start(job: ConceptJob): ConceptJob {
    const controller = new AbortController();
    const outcome = expand(job.concept, {
      signal: controller.signal,
      onProgress({ stage, round, queries }) {
        Object.assign(job, { stage, progress: { round, ...(queries !== undefined && { queries }) } });
      },
    });
    if (!(outcome instanceof Promise)) return end(job, done(outcome), instant);
    running.set(job.id, { job, controller });
    outcome.then(
      (result) => end(job, done(result)),
      (error) => controller.signal.aborted || end(job, { status: 'failed', error: report(error) }),
    );
    return job;
  }

  return {
    async startConcept(id, concept) {
      const existing = find(id);
      if (existing) return existing;
      if (running.size >= MOST_RUNNING) throw busy('concepts');
      return start({ id, status: 'running', concept, stage: 'translate', progress: { round: 0 } });
    },
    getConcept: async (id) => find(id),
    async cancelConcept(id) {
      running.get(id)?.controller.abort();
      const job = find(id);
      return job && end(job, { status: 'cancelled' });
    },
  };
}

function done(result: Result): Partial<ConceptJob> {
  return { status: 'done', stage: 'merge', progress: { round: result.spent.rounds }, result };
}
