import { InputError } from '../../lib/common/errors.ts';
import { createItem, getItem, updateItem } from '../aws/table.ts';
import { idOf, type RunRecord, STILL_RUNNING, unlessOverdue } from '../jobs/runs.ts';

export interface BatchRecord extends RunRecord {
  digest: string;
  total: number;
  succeeded: number;
  failed: number;
  /** Where in the bucket its report goes. */
  folder: string;
  /** Its concepts are those of the files in the bucket. */
  scheduled?: boolean;
  /** The folder of the scheduled run that it is compared with. */
  previous?: string;
}

/** One invocation writes the report, and must read every result in its time. */
const MOST_CONCEPTS = 25_000;
/** A day more than the state machine's own timeout. */
const LONGEST_DAYS = 8;

/** The item that names the folder of the last scheduled run. */
export const LAST_RUN_KEY = 'last run';

export const batchKey = (id: string): string => `batch ${id}`;
export const requestKey = (run: string): string => `batches/${run}/request.json`;

export function checkBatchSize(concepts: number): void {
  if (concepts > MOST_CONCEPTS) {
    throw new InputError('limit', `${concepts} concepts are over the limit of ${MOST_CONCEPTS} for one run on AWS.`);
  }
}

/** Returns the batch that has the id already, if any. */
export function createBatch(batch: Omit<BatchRecord, 'succeeded' | 'failed'>): Promise<BatchRecord> {
  return createItem('JOB_TABLE', batchKey(idOf(batch.run)), { ...batch, succeeded: 0, failed: 0 });
}

export async function readBatch(id: string): Promise<BatchRecord | undefined> {
  const record = await getItem<BatchRecord>('JOB_TABLE', batchKey(id));
  return record && unlessOverdue(record, LONGEST_DAYS);
}

/** Progress, which a fault may leave a little out. The report counts again. */
export async function tally(run: string, counter: 'succeeded' | 'failed'): Promise<void> {
  await updateItem('JOB_TABLE', batchKey(idOf(run)), {
    update: `ADD #${counter} :one`,
    when: STILL_RUNNING,
    values: { one: 1, running: 'running', run },
  });
}
