import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import type { ConceptJob } from '../../lib/app/api/backend.ts';
import type { ErrorReport } from '../../lib/common/errors.ts';
import { LIMITS } from '../../lib/common/limits.ts';
import type { Result } from '../../lib/concept/result.ts';
import type { ConceptInput } from '../../lib/concept/schema.ts';
import type { Corrections } from '../../lib/sources/corrections/corrections.ts';
import { api, failure, reportOf } from '../api.ts';
import { conceptOf, type Query, readCut } from './address.ts';

export interface Finished {
  result: Result;
  /** The corrections that it was made with. */
  applied: Corrections;
  /** A wider search may find terms past its last. */
  more: boolean;
  /** The result that it replaced. */
  previous?: Result;
}

export interface Run {
  running: boolean;
  job?: ConceptJob;
  error?: ErrorReport;
  /** Stays while the next run is under way. */
  finished?: Finished;
  again(): void;
  /** Runs again, for twice as many terms. */
  widen(): void;
  cancel(): void;
}

/** Terms past the cut-off, at no cost. Asking for more widens the search, and the list is no longer the command's. */
const USUAL_TOP = 300;
const POLL_MILLISECONDS = 100;

/** Runs the query when first used, and again on request. `refresh` gives the corrections that a run will see. */
export function useRun(query: Query, refresh: () => Promise<Corrections>): Run {
  const [state, setState] = useState<Omit<Run, 'again' | 'widen' | 'cancel'>>({ running: true });
  const controller = useRef<AbortController | undefined>(undefined);

  const top = useRef(Math.min(Math.max(USUAL_TOP, readCut(location.search) ?? 0), LIMITS.top));

  const cancel = useCallback(() => {
    controller.current?.abort();
    setState(({ finished }) => ({ running: false, finished }));
  }, []);

  const again = useCallback(async () => {
    controller.current?.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    const onJob = (job: ConceptJob): void => setState((old) => ({ ...old, job }));
    setState(({ finished }) => ({ running: true, finished }));
    try {
      const applied = await refresh();
      const result = await (query.among ? check(query, signal, onJob) : search(query, top.current, signal, onJob));
      // Candidates merge and are filtered, so a search that has more to give may still fall short of `top`.
      const more = !query.among && result.terms.length >= top.current / 2 && result.terms.length < LIMITS.top;
      setState(({ finished }) => ({ running: false, finished: { result, applied, more, previous: finished?.result } }));
    } catch (error) {
      if (!signal.aborted) setState(({ finished }) => ({ running: false, finished, error: reportOf(error) }));
    }
  }, [query, refresh]);

  useEffect(() => {
    void again();
    return () => controller.current?.abort();
  }, [again]);

  const widen = (): void => {
    top.current = Math.min(2 * (state.finished?.result.terms.length ?? USUAL_TOP), LIMITS.top);
    void again();
  };
  return { ...state, again, widen, cancel };
}

type OnJob = (job: ConceptJob) => void;

async function search(query: Query, top: number, signal: AbortSignal, onJob: OnJob): Promise<Result> {
  const result = await expand({ ...conceptOf(query), top }, signal, onJob);
  if (result.cutoff <= top) return result;
  return expand({ ...conceptOf(query), top: top > USUAL_TOP ? result.cutoff : undefined }, signal, onJob);
}

async function check(query: Query, signal: AbortSignal, onJob: OnJob): Promise<Result> {
  const { candidates, notes } = await api.candidates(query.among!, query.to);
  const result = await expand({ ...conceptOf(query), among: candidates }, signal, onJob);
  return { ...result, notes: [...notes.map((message) => ({ code: 'passed-over', message })), ...result.notes] };
}

async function expand(concept: ConceptInput, signal: AbortSignal, onJob: OnJob): Promise<Result> {
  signal.throwIfAborted();
  let job = await api.start(concept);
  while (job.status === 'running' && !signal.aborted) {
    onJob(job);
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    job = await api.job(job.id);
  }
  if (job.status === 'running') await api.cancel(job.id);
  signal.throwIfAborted();
  if (job.result) return job.result;
  throw failure(job.error ?? { code: 'cancelled', message: 'The run was cancelled.' });
}
