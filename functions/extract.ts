import { extract, type Partition } from '../lib/expand/stages.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import { enter } from './jobs/records.ts';
import { stage } from './jobs/task.ts';
import { load, type Step, save } from './jobs/work.ts';

export const handler = stage(async ({ share, ...step }: Step & { share: number }) => {
  await enter(step.run, 'extract', step.round);
  const partitions = await load<Partition[]>(step, `partitions-${share}`);
  const extractions = partitions.map((partition) => extract(partition, openLexicon()));
  await save(step, `extractions-${share}`, extractions);
});
