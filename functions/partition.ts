import pMap from 'p-map';
import { partition } from '../lib/expand/stages.ts';
import type { Job } from '../lib/expand/types.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import type { Exchange } from '../lib/sources/search/types.ts';
import { enter } from './jobs/records.ts';
import { type Shared, shareOut } from './jobs/shares.ts';
import { stage } from './jobs/task.ts';
import { load, loadParts, previous, save } from './jobs/work.ts';
import type { Answered } from './queries/fan-out.ts';

export const handler = stage(async ({ parts, ...step }: Answered): Promise<Shared> => {
  await enter(step.run, 'partition', step.round);
  const [job, mined] = await Promise.all([
    load<Job>(previous(step), 'job'),
    loadParts<Exchange>(step, 'answers', parts),
  ]);
  const split = partition(job, mined, openLexicon());
  const shares = shareOut(split.partitions);
  await save(step, 'split', split.job);
  await pMap(shares, (share, index) => save(step, `partitions-${index}`, share), { concurrency: 8 });
  return { ...step, shares: [...shares.keys()] };
});
