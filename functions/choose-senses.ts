import { withProposals } from '../lib/expand/proposals.ts';
import { chooseSenses } from '../lib/expand/stages.ts';
import type { Job } from '../lib/expand/types.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import type { Exchange } from '../lib/sources/search/types.ts';
import { enter } from './jobs/records.ts';
import { stage } from './jobs/task.ts';
import { load, loadParts, type Step, save } from './jobs/work.ts';
import type { Answered } from './queries/fan-out.ts';

export const handler = stage(async (step: Answered): Promise<Step> => {
  await enter(step.run, 'choose-senses', 0);
  const [job, counts] = await Promise.all([
    load<Job>(step, 'translated'),
    loadParts<Exchange>(step, 'answers', step.parts),
  ]);
  // The model's answer is the last part.
  const heard = job.llm === undefined ? job : withProposals(job, counts.pop()!.answer);
  await save(step, 'job', chooseSenses(heard, counts, openLexicon()));
  return { run: step.run, round: 1 };
});
