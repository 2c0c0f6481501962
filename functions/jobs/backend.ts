import type { Backend, BatchJob, ConceptJob } from '../../lib/app/api/backend.ts';
import { putJson } from '../aws/bucket.ts';
import { startExecution, stopExecution } from '../aws/executions.ts';
import { outcomesOf } from '../batches/outcomes.ts';
import { type BatchRecord, checkBatchSize, createBatch, readBatch, requestKey } from '../batches/records.ts';
import { currentHome } from '../sources/manifest.ts';
import { admit } from './admit.ts';
import { endJob } from './end.ts';
import { answeredQueries, conceptOf, type JobRecord, readJob, resultOf, stageAt } from './records.ts';
import { idOf, newRun } from './runs.ts';

/** A record is written before its execution starts, so a repeat of the request starts one that was missed. */
export const cloudBackend: Backend = {
  async startConcept(id, concept) {
    const job = await admit(id, concept, await currentHome());
    if (job.status === 'running') await startExecution('CONCEPT_MACHINE', job.run, { run: job.run });
    return showJob(job);
  },
  async getConcept(id) {
    const job = await readJob(id);
    return job && showJob(job);
  },
  async cancelConcept(id) {
    const job = await readJob(id);
    // A cancelled job goes through it again, in case the last request broke off.
    if (job?.status !== 'running' && job?.status !== 'cancelled') return job && showJob(job);
    const ended = await endJob(job.run, { status: 'cancelled' });
    if (ended?.status === 'cancelled') await stopExecution('CONCEPT_MACHINE', job.run);
    return ended && showJob(ended);
  },
  async startBatch(id, digest, concepts) {
    checkBatchSize(concepts.length);
    const run = newRun(id);
    await putJson(requestKey(run.run), concepts);
    const batch = await createBatch({ ...run, digest, total: concepts.length, folder: `batches/${run.run}/` });
    if (batch.status === 'running') await startExecution('BULK_MACHINE', batch.run, {});
    return showBatch(batch);
  },
  async getBatch(id) {
    const batch = await readBatch(id);
    return batch && showBatch(batch);
  },
  async batchOutcomes(id, start, end) {
    const outcomes = [];
    for await (const { outcome } of outcomesOf((await readBatch(id))!.run, start, end)) outcomes.push(outcome);
    return outcomes;
  },
};

async function showJob(job: JobRecord): Promise<ConceptJob> {
  const { status, queries, error } = job;
  const { stage, round } = stageAt(job.position);
  return {
    id: idOf(job.run),
    status,
    concept: await conceptOf(job),
    stage,
    progress: { round, ...(queries !== undefined && { queries, answered: answeredQueries(job) }) },
    ...(status === 'done' && { result: await resultOf(job) }),
    ...(error && { error }),
  };
}

function showBatch({ run, status, digest, total, succeeded, failed, error }: BatchRecord): BatchJob {
  return { id: idOf(run), status, digest, total, succeeded, failed, ...(error && { error }) };
}
