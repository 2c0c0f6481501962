import { mine } from '../lib/expand/stages.ts';
import type { Job } from '../lib/expand/types.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import { task } from './jobs/task.ts';
import { load, previous } from './jobs/work.ts';
import { fanOut, type Waiting } from './queries/fan-out.ts';

export const handler = task(async (step: Waiting) => {
  const job = await load<Job>(previous(step), 'job');
  await fanOut(step, 'mine', mine(job, openLexicon()), job.search);
});
