import { forStorage } from '../lib/concept/result.ts';
import { merge } from '../lib/expand/stages.ts';
import type { Job } from '../lib/expand/types.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import { putJson } from './aws/bucket.ts';
import { remember } from './jobs/known.ts';
import { enter } from './jobs/records.ts';
import type { Shared } from './jobs/shares.ts';
import { stage } from './jobs/task.ts';
import { load, loadParts, type Step, save } from './jobs/work.ts';

export const handler = stage(async ({ shares, ...step }: Shared): Promise<Step & { again: boolean }> => {
  const record = await enter(step.run, 'merge', step.round);
  const [job, extractions] = await Promise.all([
    load<Job>(step, 'split'),
    loadParts(step, 'extractions', shares.length),
  ]);
  const merged = await merge(job, extractions, openLexicon());
  if ('job' in merged) {
    await save(step, 'job', merged.job);
    return { run: step.run, round: step.round + 1, again: true };
  }
  const { result } = merged;
  await putJson(record.result, forStorage(result));
  if (!result.partial) await remember(record.fingerprint, record.result);
  return { ...step, again: false };
});
