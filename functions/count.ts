import { questionOf } from '../lib/expand/proposals.ts';
import { count } from '../lib/expand/stages.ts';
import type { Job } from '../lib/expand/types.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import { task } from './jobs/task.ts';
import { load } from './jobs/work.ts';
import { fanOut, type Waiting } from './queries/fan-out.ts';

export const handler = task(async (step: Waiting) => {
  const job = await load<Job>(step, 'translated');
  await fanOut(step, 'count', count(job, openLexicon()), job.search, questionOf(job));
});
