import type { Lexicon } from '../../lexicon/types.ts';
import type { Job } from '../types.ts';
import { candidateGroups, count } from './count.ts';
import { miningQueries } from './mine.ts';

/** What the paper's method is about to spend on a rationed or paid source, known once the seeds are translated. */
export function paperCost(job: Job, lexicon: Lexicon): string | undefined {
  const { price, name } = job.search;
  if (!price) return undefined;
  const counts = count(job).length;
  const members = candidateGroups(job).map((group) => group[0]!);
  const queries = counts + miningQueries(members, { ...job, queries: counts }, lexicon).length;
  const seconds = Math.ceil((60 * queries) / price.queriesPerMinute);
  const time = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  const money = price.dollarsPerQuery ? ` and $${(queries * price.dollarsPerQuery).toFixed(2)}` : '';
  return `The paper method will send up to ${queries} queries to ${name}: about ${time}${money}, less what is cached.`;
}
