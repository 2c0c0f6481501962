import type { Concept } from '../../lib/concept/concept.ts';
import { pack } from '../aws/packed.ts';
import { createItem } from '../aws/table.ts';
import { fingerprintOf, recall } from './known.ts';
import { type JobRecord, jobKey, positionOf } from './records.ts';
import { newRun } from './runs.ts';

/** Creates a job, which is done at once if its result is known. Returns the job that has `id` already, if any. */
export async function admit(id: string, concept: Concept, home: string, batch?: string): Promise<JobRecord> {
  const run = newRun(id);
  const fingerprint = await fingerprintOf(concept, home);
  const known = await recall(fingerprint);
  return createItem<JobRecord>('JOB_TABLE', jobKey(id), {
    ...run,
    concept: await pack(concept, `requests/${run.run}.json`),
    label: concept.id,
    fingerprint,
    home,
    batch,
    result: known ?? `results/${run.run}.json`,
    position: positionOf(known ? 'merge' : 'translate', 0),
    ...(known && { status: 'done', announced: true }),
  });
}
