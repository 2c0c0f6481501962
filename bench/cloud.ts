// Counts and prices what the deployment does for a concept, and runs a batch, all on stand-ins on loopback.
// `node bench/cloud.ts [--batch CONCEPTS] [--home FOLDER]`. With a home, its corpora are uploaded first.
import { parseArgs } from 'node:util';
import type { ConceptInput } from '../lib/concept/schema.ts';
import { type Cloud, startCloud } from '../test/aws/stand-ins/cloud.ts';
import { packaged } from '../test/aws/stand-ins/packaged.ts';
import { ROOT, serverlessPackage } from '../test/aws/stand-ins/template.ts';
import { drawConcepts } from './concepts.ts';
import { heading, row } from './report.ts';

const { values } = parseArgs({ options: { batch: { type: 'string', default: '50' }, home: { type: 'string' } } });
const SAMPLE = 8;

/** Dollars a million in us-east-1, before free tiers. */
const PRICES: Record<string, number> = {
  transitions: 25,
  invocations: 0.2,
  'GB-seconds': 16.67,
  'queue requests': 0.4,
  'write units': 0.625,
  'read units': 0.125,
  's3:PutObject': 5,
  's3:ListBucket': 5,
  's3:GetObject': 0.4,
  'events:PutEvents': 1,
  'API requests': 1,
};

/** Lambda gives a whole core at 1,769 MB. */
const CORE_SHARE = 512 / 1769;
const REQUEST_MS = 25;

/** What `work` used, divided by `each`. A function's time is estimated from its CPU time and its requests. */
async function usage(
  { world, stack, idle }: Cloud,
  each: number,
  work: () => Promise<unknown>,
): Promise<Map<string, number>> {
  const before = new Map(world.used);
  await work();
  await idle();
  const used = new Map([...world.used].map(([name, amount]) => [name, (amount - (before.get(name) ?? 0)) / each]));
  const of = (name: string): number => used.get(name) ?? 0;
  const ms = stack.functions.map(
    ({ name }) => of(`CPU ms of ${name}`) / CORE_SHARE + of(`requests by ${name}`) * REQUEST_MS,
  );
  used
    .set(
      'GB-seconds',
      ms.reduce((sum, each) => sum + each / 2000, 0),
    )
    .set('API requests', of('invocations of api'));
  return used.set(
    'dollars',
    Object.entries(PRICES).reduce((sum, [name, price]) => sum + (of(name) * price) / 1e6, 0),
  );
}

async function expand({ client, idle }: Cloud, concept: ConceptInput): Promise<void> {
  let job = await client.startConcept(concept);
  if (job.status === 'running') job = await idle().then(() => client.getConcept(job.id));
  if (job.status !== 'done') throw new Error(`${concept.seeds}: ${job.error?.message}`);
}

async function drain(outcomes: AsyncIterable<object>): Promise<{ all: number; failed: number }> {
  const counts = { all: 0, failed: 0 };
  for await (const outcome of outcomes) {
    counts.all++;
    if ('error' in outcome || 'partial' in outcome) counts.failed++;
  }
  return counts;
}

const template = await serverlessPackage(ROOT);
const all = drawConcepts(Math.max(Number(values.batch), 2 * SAMPLE + 1), 'de', 'en');
const cloud = await startCloud({ template, runtime: packaged });
try {
  if (values.home) await cloud.upload('--home', values.home);
  await expand(cloud, all[2 * SAMPLE]!);
  const inTurn = async (): Promise<void> => {
    for (const concept of all.slice(0, SAMPLE)) await expand(cloud, concept);
  };
  const [wide] = drawConcepts(1, 'de', 'en', 200);
  const columns = {
    Cold: await usage(cloud, SAMPLE, inTurn),
    Known: await usage(cloud, SAMPLE, inTurn),
    'Cold, in a batch': await usage(cloud, SAMPLE, async () => {
      await cloud.client.startBatch(all.slice(SAMPLE, 2 * SAMPLE));
    }),
    '200 seeds': await usage(cloud, 1, () => expand(cloud, wide!)),
    '200 seeds, paper': await usage(cloud, 1, () => expand(cloud, { ...wide!, method: 'paper' })),
  };
  heading('For each concept', ...Object.keys(columns));
  for (const name of ['messages', ...Object.keys(PRICES), 'dollars']) {
    row(name, ...Object.values(columns).map((used) => (used.get(name) ?? 0).toFixed(name === 'dollars' ? 6 : 1)));
  }

  heading('Function', 'Load, ms', 'Peak memory, MB', 'CPU for a cold concept, ms');
  for (const { name } of cloud.stack.functions.filter((lambda) => cloud.world.count(`invocations of ${lambda.name}`))) {
    const figures = [
      cloud.world.count(`load ms of ${name}`),
      cloud.world.count(`peak MB of ${name}`),
      columns.Cold.get(`CPU ms of ${name}`) ?? 0,
    ];
    row(name, ...figures.map(Math.round));
  }
} finally {
  await cloud.close();
}

// The handlers share this process here, since twenty concepts at once would take a hundred processes.
const batchCloud = await startCloud({ template });
try {
  if (values.home) await batchCloud.upload('--home', values.home);
  await (await import('../lib/sources/corpus/wordnet-text.ts')).buildEmbeddedIndex(
    `${batchCloud.scratch}/wordnet-text`,
  );
  heading('Batch', 'Concepts', 'Failed or partial', 'Seconds', 'CPU seconds', 'Transitions');
  for (const name of ['Cold', 'Known']) {
    const [start, cpu, transitions] = [performance.now(), process.cpuUsage(), batchCloud.world.count('transitions')];
    const counts = await drain(batchCloud.client.batch(all.slice(0, Number(values.batch))));
    const { user, system } = process.cpuUsage(cpu);
    const seconds = [(performance.now() - start) / 1e3, (user + system) / 1e6].map((time) => time.toFixed(1));
    row(name, counts.all, counts.failed, ...seconds, batchCloud.world.count('transitions') - transitions);
  }
} finally {
  await batchCloud.close();
}
