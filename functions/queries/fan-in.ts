import type { SQSBatchResponse, SQSEvent, SQSRecord } from 'aws-lambda';
import type { ModelAnswer } from '../../lib/sources/llm/types.ts';
import type { Answer } from '../../lib/sources/search/types.ts';
import { resumeTask } from '../aws/executions.ts';
import { logger, measure } from '../aws/observe.ts';
import { type JobRecord, markAnswered, runningJob } from '../jobs/records.ts';
import { save, sweep, sweepIfEnded } from '../jobs/work.ts';
import type { Answered, QueryMessage } from './fan-out.ts';

/**
 * Stores a message's answers, counts it in, and resumes the machine if it was the last.
 * Each write is safe to repeat and the message is deleted only after all three, so a worker may die at any point.
 */
export async function settle(
  message: QueryMessage,
  answer: (job: JobRecord) => Promise<(Answer | ModelAnswer)[]>,
): Promise<void> {
  const { run, round, token, position, part, parts, queries } = message;
  const job = await runningJob(run);
  if (!job) return sweep(run);
  if (job.position !== position) return;
  if (!job.answered?.has(`${part}:${queries.length}`)) {
    const answers = await answer(job);
    const failed = answers.filter(({ failure }) => failure !== undefined).length;
    if (failed > 0) measure('FailedQueries', failed);
    const exchanges = queries.map((query, index) => ({ query, answer: answers[index] }));
    await save(message, `answers-${part}`, exchanges, { once: true });
  }
  const counted = await markAnswered(run, position, part, queries.length);
  if (!counted) return sweepIfEnded(run);
  if (counted.answered!.size === parts) await resumeTask(token, { run, round, parts } satisfies Answered);
}

/** Handles each message alone, and names those that the queue should deliver again. */
export async function eachMessage(
  { Records }: SQSEvent,
  handle: (message: QueryMessage, record: SQSRecord) => Promise<void>,
): Promise<SQSBatchResponse> {
  const batchItemFailures: SQSBatchResponse['batchItemFailures'] = [];
  await Promise.all(
    Records.map(async (record) => {
      try {
        await handle(JSON.parse(record.body), record);
      } catch (error) {
        logger.warn('A message failed', { error, messageId: record.messageId });
        batchItemFailures.push({ itemIdentifier: record.messageId });
      }
    }),
  );
  return { batchItemFailures };
}
