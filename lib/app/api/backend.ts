import type { ErrorReport } from '../../common/errors.ts';
import type { Concept } from '../../concept/concept.ts';
import type { Failure, Result } from '../../concept/result.ts';
import type { Stage } from '../../expand/types.ts';

export const STATUSES = ['running', 'done', 'failed', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

/** One concept's run, as the API shows it. */
export interface ConceptJob {
  id: string;
  status: Status;
  concept: Concept;
  /** The stage that it is in, or ended in. */
  stage: Stage;
  /** The mining round, and during `count` and `mine` how many queries were asked and have been answered. */
  progress: { round: number; queries?: number; answered?: number };
  /** When `done`. */
  result?: Result;
  /** When `failed`. */
  error?: ErrorReport;
}

export interface BatchJob {
  id: string;
  /** `done` once every concept has an outcome, even if some are failures. */
  status: Status;
  /** A hash of the request, by which a reused `Idempotency-Key` is told from a retry. */
  digest: string;
  total: number;
  succeeded: number;
  failed: number;
  /** Why the batch as a whole failed. */
  error?: ErrorReport;
}

/** Where the routes' work is done: in this process, or by the state machine. An unknown id gives undefined. */
export interface Backend {
  /** Returns the job that already has `id`, if there is one. A concept whose result is known comes back `done`. */
  startConcept(id: string, concept: Concept): Promise<ConceptJob>;
  getConcept(id: string): Promise<ConceptJob | undefined>;
  /** A job that has ended is returned as it is. */
  cancelConcept(id: string): Promise<ConceptJob | undefined>;
  /** Returns the batch that already has `id`, if there is one. The concepts are unchecked: a bad one fails alone. */
  startBatch(id: string, digest: string, concepts: unknown[]): Promise<BatchJob>;
  getBatch(id: string): Promise<BatchJob | undefined>;
  /** The outcomes of a `done` batch's concepts from `start` up to `end`, in the order of the request. */
  batchOutcomes(id: string, start: number, end: number): Promise<(Result | Failure)[]>;
}
