import { translate } from '../lib/expand/stages.ts';
import { enter } from './jobs/records.ts';
import { stage } from './jobs/task.ts';
import { type Step, save } from './jobs/work.ts';
import { correctedConcept } from './sources/corrections.ts';
import { withHome } from './sources/home.ts';
import { withResources } from './sources/resources.ts';

export const handler = stage(async ({ run }: { run: string }, signal): Promise<Step> => {
  const record = await enter(run, 'translate', 0);
  const job = await withHome(record.home, async (home) => {
    const concept = await correctedConcept(record, home);
    await home.fetch((path) => path.startsWith('dictionaries/'));
    return withResources(home, (resources) => translate(concept, resources, signal));
  });
  const step = { run, round: 0 };
  await save(step, 'translated', job);
  return step;
});
