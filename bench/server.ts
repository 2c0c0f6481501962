// Holds `wordkin serve` under 50 concurrent clients on loopback. It fails on any error, or if memory keeps growing.
//
//   node bench/server.ts [SECONDS]
//
// The hold lasts 120 seconds by default, on generated text. The server runs the build, so run `npm run build` first.
// Set BENCH_NODE to run it with another Node.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hash } from '../lib/common/random.ts';
import { addCorpus } from '../lib/sources/corpus/corpora.ts';
import { scratchFolder, startServer } from './report.ts';

const SECONDS = Number(process.argv[2] ?? 120);
const CLIENTS = 50;
const [CONCEPTS, MEMBERS, SENTENCES] = [300, 30, 30_000];
const SYLLABLES = [...'bdfgklmnprtz'].flatMap((consonant) => [...'aiou'].map((vowel) => consonant + vowel));
/** The most that the last quarter's memory may be over the third's. The caches fill before that. */
const FLAT = 1.1;

const pick = (seed: string, among: number): number => (hash(seed) >>> 4) % among;
const word = (concept: number, member: number): string =>
  `Q${[0, 1, 2].map((part) => SYLLABLES[pick(`${part} ${concept} ${member} word`, SYLLABLES.length)]).join('')}x`;
const members = (seed: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => word(pick(seed, CONCEPTS), pick(`${at} ${seed}`, MEMBERS)));
const subject = (seed: string) => ({ from: 'de', to: 'de', seeds: members(seed, 3) });
const concept = (seed: string) => ({ ...subject(seed), evidence: ['text'] });
const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;

const home = scratchFolder();
const sentences = Array.from({ length: SENTENCES }, (_, at) => {
  const [last, ...others] = members(`sentence ${at}`, 4);
  return `Dort gibt es ${others.join(', ')} und ${last}.`;
});
writeFileSync(join(home, 'text.txt'), sentences.join('\n'));
await addCorpus([join(home, 'text.txt')], { language: 'de', home });

const { url, child: server } = await startServer(home);

async function send(method: string, path: string, body?: unknown, wait = false): Promise<string> {
  const response = await fetch(url + path, {
    method,
    body: JSON.stringify(body),
    headers: wait ? { Prefer: 'wait' } : {},
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} /${path}: ${text}`);
  return text;
}

async function finish(collection: string, body: unknown): Promise<string> {
  let job = JSON.parse(await send('POST', collection, body, true));
  while (job.status === 'running') job = JSON.parse(await send('GET', `${collection}/${job.id}`, undefined, true));
  const { terms } = job.result ?? job.results?.[0] ?? {};
  if (job.failed || !(terms?.length > 3)) throw new Error(`No list: ${JSON.stringify(job).slice(0, 300)}`);
  return job.id;
}

/** What a client does, and how many in 20 of its turns. */
const KINDS: [string, number, (seed: string) => Promise<unknown>][] = [
  ['A known concept', 9, (seed) => finish('concepts', concept(`known ${pick(seed, 5)}`))],
  [
    'A known concept, then its CSV',
    2,
    async () => send('GET', `concepts/${await finish('concepts', concept('known 0'))}?format=csv`),
  ],
  ['The list of languages', 3, () => send('GET', 'languages')],
  [
    'Saving a correction',
    2,
    (seed) => send('POST', 'corrections', { ...subject(`own ${pick(seed, 50)}`), accept: [word(0, pick(seed, 20))] }),
  ],
  [
    'Starting a concept and cancelling it',
    1,
    async (seed) => send('DELETE', `concepts/${JSON.parse(await send('POST', 'concepts', concept(seed))).id}`),
  ],
  ['A new concept, with its time in the queue', 2, (seed) => finish('concepts', concept(seed))],
  [
    'A batch of 5 known concepts',
    1,
    () => finish('batches', { concepts: [0, 1, 2, 3, 4].map((at) => concept(`known ${at}`)) }),
  ],
];

for (let at = 0; at < 5; at++) await finish('concepts', concept(`known ${at}`));
const turns = KINDS.flatMap((kind) => Array.from({ length: kind[1] }, () => kind));
const times = new Map(KINDS.map(([name]) => [name, [] as number[]]));
const errors: string[] = [];
const memory: number[] = [];
const end = Date.now() + SECONDS * 1000;

async function client(number: number): Promise<void> {
  for (let turn = 0; Date.now() < end; turn++) {
    const [name, , act] = turns[pick(`${turn} ${number} kind`, turns.length)]!;
    const start = performance.now();
    await act(`${number} ${turn} turn`).catch((error) => errors.push(String(error)));
    times.get(name)!.push(performance.now() - start);
  }
}

async function watchMemory(): Promise<void> {
  while (Date.now() < end) {
    memory.push(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1024);
    await sleep(1000);
  }
}

await Promise.all([watchMemory(), ...Array.from({ length: CLIENTS }, (_, number) => client(number))]);

const quarters = [0, 1, 2, 3].map((at) =>
  quantile(memory.slice((at * memory.length) / 4, ((at + 1) * memory.length) / 4), 0.5),
);
console.log(`| ${CLIENTS} clients for ${SECONDS} s | Done | Median | 99th percentile |\n|---|--:|--:|--:|`);
for (const [name, each] of times) {
  console.log(
    `| ${name} | ${each.length} | ${quantile(each, 0.5).toFixed(0)} ms | ${quantile(each, 0.99).toFixed(0)} ms |`,
  );
}
console.log('\n| Errors | Median memory in each quarter | Peak |\n|--:|---|--:|');
console.log(`| ${errors.length} | ${quarters.map(Math.round).join(', ')} MB | ${Math.round(Math.max(...memory))} MB |`);
for (const error of errors.slice(0, 5)) console.error(error);
process.exit(errors.length > 0 || quarters[3]! > quarters[2]! * FLAT ? 1 : 0);
