import { WordkinError } from '../../lib/common/errors.ts';
import type { Concept } from '../../lib/concept/concept.ts';
import type { Result } from '../../lib/concept/result.ts';
import { STAGES, type Stage } from '../../lib/expand/types.ts';
import { getJson } from '../aws/bucket.ts';
import { type Packed, unpack } from '../aws/packed.ts';
import { getItem, updateItem } from '../aws/table.ts';
import { idOf, type RunRecord, STILL_RUNNING, unlessOverdue } from './runs.ts';

export interface JobRecord extends RunRecord {
  concept: Packed;
  /** The concept's own id, which an event carries and which replaces that of a known result. */
  label: string;
  /** Under which its result becomes known. */
  fingerprint: string;
  /** The version of the user's data that every stage uses. */
  home: string;
  /** The run of the batch that it belongs to. */
  batch?: string;
  /** The key of its result, once it is done. */
  result: string;
  /** Rises with every stage, so that a late or repeated write cannot turn the job back. */
  position: number;
  queries?: number;
  /** `part:queries` for each message that has been answered. Adding to a set is safe to repeat. */
  answered?: Set<string>;
  /** Why a worker last failed, for the queries that end as dead letters. */
  trouble?: string;
}

/** A day for the state machine's own timeout, and one for the wait to start. */
const LONGEST_DAYS = 2;

export const jobKey = (id: string): string => `job ${id}`;

export function positionOf(stage: Stage, round: number): number {
  return round * STAGES.length + STAGES.indexOf(stage);
}

export function stageAt(position: number): { stage: Stage; round: number } {
  return { stage: STAGES[position % STAGES.length]!, round: Math.floor(position / STAGES.length) };
}

export function answeredQueries({ answered = new Set() }: JobRecord): number {
  return [...answered].reduce((sum, entry) => sum + Number(entry.split(':')[1]), 0);
}

export async function readJob(id: string): Promise<JobRecord | undefined> {
  const record = await getItem<JobRecord>('JOB_TABLE', jobKey(id));
  return record && unlessOverdue(record, LONGEST_DAYS);
}

export async function runningJob(run: string): Promise<JobRecord | undefined> {
  const record = await readJob(idOf(run));
  return record?.run === run && record.status === 'running' ? record : undefined;
}

export function conceptOf(record: JobRecord): Promise<Concept> {
  return unpack(record.concept);
}

export async function resultOf(record: JobRecord): Promise<Result> {
  return { ...(await getJson<Result>(record.result)), id: record.label };
}

/** Records that a stage has begun. Throws if the job has ended, as when it was cancelled. */
export async function enter(run: string, stage: Stage, round: number, queries?: number): Promise<JobRecord> {
  const moved = await updateItem<JobRecord>('JOB_TABLE', jobKey(idOf(run)), {
    update:
      queries === undefined
        ? 'SET #position = :position REMOVE #queries, #answered, #trouble'
        : 'SET #position = :position, #queries = :queries',
    when: `${STILL_RUNNING} AND #position < :position`,
    values: { running: 'running', run, position: positionOf(stage, round), queries },
  });
  const record = moved ?? (await runningJob(run));
  if (!record) throw new WordkinError('ended', 'The job has already ended.');
  return record;
}

/** Undefined when the job has moved on or ended. */
export function markAnswered(
  run: string,
  position: number,
  part: number,
  queries: number,
): Promise<JobRecord | undefined> {
  return updateItem<JobRecord>('JOB_TABLE', jobKey(idOf(run)), {
    update: 'ADD #answered :part',
    when: `${STILL_RUNNING} AND #position = :position`,
    values: { running: 'running', run, position, part: new Set([`${part}:${queries}`]) },
  });
}
