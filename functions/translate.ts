import { translate } from '../lib/expand/stages.ts';
import { correctionFileName } from '../lib/sources/corrections/files.ts';
import { conceptOf, enter } from './jobs/records.ts';
import { stage } from './jobs/task.ts';
import { type Step, save } from './jobs/work.ts';
import { withHome } from './sources/home.ts';
import { withResources } from './sources/resources.ts';

export const handler = stage(async ({ run }: { run: string }, signal): Promise<Step> => {
  const record = await enter(run, 'translate', 0);
  const job = await withHome(record.home, async (home) => {
    const concept = await conceptOf(record);
    const corrections = [undefined, concept.id].map((id) => `corrections/${correctionFileName(concept, id)}`);
    await home.fetch((path) => corrections.includes(path) || path.startsWith('dictionaries/'));
    return withResources(home, (resources) => translate(concept, resources, signal));
  });
  const step = { run, round: 0 };
  await save(step, 'translated', job);
  return step;
});
