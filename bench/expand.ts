/**
 * The default method's speed, and how many terms it finds with no corpus. Run `npm run build` first.
 *
 *     node bench/expand.ts [--only process|batch|languages] [CONCEPTS]
 *
 * The batch uses the corpora in WORDKIN_HOME. CONCEPTS is a file as `wordkin batch` reads it; those
 * without a target go into German. Set BENCH_NODE to run the processes with another Node.
 */
import { parseArgs } from 'node:util';
import { openWordkin, type Wordkin } from '../lib/app/wordkin.ts';
import type { ConceptInput, Evidence } from '../lib/concept/schema.ts';
import { readConcepts } from '../lib/formats/input/concepts.ts';
import { LANGUAGE_CODES } from '../lib/text/language.ts';
import { drawConcepts } from './concepts.ts';
import { COSTS, heading, median, row, runCommand, scratchFolder, scratchHome } from './report.ts';

const RUNS = 7;
const CONCEPTS = 100;

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
const concepts = await conceptsOf(positionals[0]);
const withCorpora = scratchHome();
const empty = scratchFolder();

const mean = (numbers: number[]): number => numbers.reduce((a, b) => a + b) / numbers.length;

async function conceptsOf(path?: string): Promise<ConceptInput[]> {
  if (!path) return drawConcepts(CONCEPTS, 'de', 'en');
  return (await readConcepts(path, { defaults: { to: 'de' } })).map((concept) => {
    if ('error' in concept) throw new Error(concept.error.message);
    return concept;
  });
}

/** Milliseconds by the clock, and of CPU. */
async function timed(wordkin: Wordkin, concept: ConceptInput): Promise<[number, number]> {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await wordkin.expand(concept);
  const { user, system } = process.cpuUsage(cpu);
  return [performance.now() - start, (user + system) / 1000];
}

function medians(runs: number[][], digits: number[]): string[] {
  return digits.map((places, column) => median(runs.map((run) => run[column]!)).toFixed(places));
}

function wholeProcess(): void {
  const run = (): number[] =>
    Object.values(runCommand(empty, 'expand', '--from', 'en', '--to', 'fr', 'guitar', 'flute', 'piano'));
  heading('`expand` process, embedded data', ...COSTS);
  row('First run, which fills the caches', ...medians([run()], [2, 1, 0]));
  row(`Later runs, median of ${RUNS}`, ...medians(Array.from({ length: RUNS }, run), [2, 1, 0]));
}

async function batch(): Promise<void> {
  heading(`Median of ${concepts.length} concepts in a batch`, 'Milliseconds', 'CPU');
  for (const [name, home, evidence] of [
    ['Embedded data', empty, undefined],
    ['Corpora, `text` evidence', withCorpora, ['text' as const]],
    ['Corpora, all evidence', withCorpora, undefined],
  ] satisfies [string, string, Evidence[] | undefined][]) {
    const wordkin = await openWordkin({ home });
    const runs: number[][] = [];
    for (const concept of concepts) runs.push(await timed(wordkin, { ...concept, evidence }));
    wordkin.close();
    row(name, ...medians(runs, [0, 0]));
  }
}

async function languages(): Promise<void> {
  const wordkin = await openWordkin({ home: empty });
  // Each concept runs 45 times, so few are taken unless a file asks for more.
  const english = positionals[0] ? concepts.filter(({ from }) => from === 'en') : drawConcepts(3, 'en', 'de');
  const means: number[] = [];
  heading('From English, embedded data', 'Mean terms', 'Fewest');
  for (const to of LANGUAGE_CODES.filter((code) => code !== 'en')) {
    const counts: number[] = [];
    for await (const outcome of wordkin.batch(english.map(({ from, seeds }) => ({ from, to, seeds })))) {
      counts.push('error' in outcome ? 0 : outcome.terms.length);
    }
    means.push(mean(counts));
    row(to, mean(counts).toFixed(1), Math.min(...counts));
  }
  row('Mean of the languages', mean(means).toFixed(1), '');
  row('Lowest of the languages', Math.min(...means).toFixed(1), '');
  wordkin.close();
}

for (const [name, part] of Object.entries({ process: wholeProcess, batch, languages })) {
  if ((values.only ?? name) === name) await part();
}
