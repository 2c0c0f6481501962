// Times the table readers, the export formats, and whole `batch` processes. `node bench/batch.ts [CONCEPTS]`
// The processes run the build, so run `npm run build` first. Set BENCH_NODE to run them with another Node.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Result } from '../lib/concept/result.ts';
import { exportStream, FORMAT_NAMES } from '../lib/export/formats.ts';
import { workbook } from '../lib/export/workbook.ts';
import { scanTable } from '../lib/input/table.ts';
import { openLexicon } from '../lib/lexicon/open.ts';

const CONCEPTS = Number(process.argv[2] ?? 300);
const MAIN = fileURLToPath(new URL('../dist/command/wordkin.cjs', import.meta.url));
const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.resourceUsage())))`;
const folder = mkdtempSync(join(tmpdir(), 'wordkin-bench-'));

const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);
const heading = (...cells: string[]): void => {
  console.log();
  row(...cells);
  row('---', ...cells.slice(1).map(() => '--:'));
};

async function timed(work: () => Promise<void>): Promise<string[]> {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(cpu);
  return [(performance.now() - start) / 1e3, (user + system) / 1e6].map((seconds) => seconds.toFixed(2));
}

async function readers(): Promise<void> {
  const shape = { columns: { source: [], target: [] }, required: ['source', 'target'] } as const;
  const pairs = Array.from({ length: 1_000_000 }, (_, index) => [`word ${index}`, `Wörter ${index}`]);
  const lines = (write: (pair: string[]) => string): string => pairs.map(write).join('\n');
  const objects = (): string => lines(([source, target]) => JSON.stringify({ source, target }));
  const columns = ['source', 'target'].map((name) => ({ heading: name, width: 20 }));
  const files: Record<string, () => Promise<string | Uint8Array>> = {
    TSV: async () => `source\ttarget\n${lines((pair) => pair.join('\t'))}`,
    'CSV, every cell quoted': async () => `source,target\n${lines((pair) => `"${pair.join('","')}"`)}`,
    'JSON Lines': async () => objects(),
    JSON: async () => `[${objects().replaceAll('\n', ',')}]`,
    XLSX: async () => {
      const chunks: Uint8Array[] = [];
      for await (const chunk of workbook([{ name: 'Pairs', columns, rows: [pairs.slice(0, 100_000)] }]))
        chunks.push(chunk);
      return Buffer.concat(chunks);
    },
  };
  heading('Reading', 'Rows', 'Seconds', 'CPU seconds');
  for (const [name, make] of Object.entries(files)) {
    const path = join(folder, 'pairs');
    writeFileSync(path, await make());
    let count = 0;
    const times = await timed(async () => {
      for await (const rows of scanTable(path, shape)) count += rows.length;
    });
    row(name, count, ...times);
  }
}

/** Three siblings from each of many WordNet classes. */
function writeConcepts(count: number): string {
  const lexicon = openLexicon();
  const english = lexicon.vocabulary('en');
  const lines: string[] = [];
  for (let index = 0; lines.length < count; index += 7919) {
    const [parent] = lexicon.taxonomy.hypernyms(english.at(index % english.size).senses[0]!.sense);
    const siblings = parent === undefined ? [] : lexicon.taxonomy.hyponyms(parent);
    const seeds = siblings
      .filter((sense) => lexicon.vocabulary('de').wordsFor(sense).length > 0)
      .flatMap((sense) => english.wordsFor(sense)[0]?.term ?? []);
    if (seeds.length >= 3) lines.push(JSON.stringify({ id: lines.length, seeds: seeds.slice(0, 3) }));
  }
  writeFileSync(join(folder, 'concepts.jsonl'), lines.join('\n'));
  return join(folder, 'concepts.jsonl');
}

function batch(count: number, name: string, ...options: string[]): (string | number)[] {
  const argv = [
    'batch',
    writeConcepts(count),
    '--from',
    'en',
    '--to',
    'de',
    '-q',
    '-o',
    join(folder, name),
    ...options,
  ];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(
    process.env.BENCH_NODE ?? process.execPath,
    ['--import', REPORT_USAGE, MAIN, ...argv],
    {
      env: { ...process.env, WORDKIN_HOME: folder },
      encoding: 'utf8',
    },
  );
  const seconds = (performance.now() - start) / 1e3;
  if (!statSync(join(folder, name), { throwIfNoEntry: false })) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout);
  return [count, seconds.toFixed(2), ((userCPUTime + systemCPUTime) / 1e6).toFixed(2), Math.round(maxRSS / 1024)];
}

async function formats(results: Result[]): Promise<void> {
  const terms = Math.round(results.reduce((sum, result) => sum + result.terms.length, 0) / results.length);
  function* repeated(): Generator<Result> {
    for (let index = 0; index < 10_000; index++) yield { ...results[index % results.length]!, id: `c${index}` };
  }
  heading(`Writing 10,000 results of ${terms} terms`, 'MB', 'Seconds', 'CPU seconds');
  for (const format of FORMAT_NAMES) {
    let size = 0;
    const times = await timed(async () => {
      for await (const chunk of exportStream(format, repeated(), { languages: ['en', 'de'] })) size += chunk.length;
    });
    row(format, (size / 1e6).toFixed(1), ...times);
  }
}

try {
  // The first run builds the embedded index.
  batch(1, 'first.jsonl');
  heading('`batch` process, English to German, embedded data', 'Concepts', 'Seconds', 'CPU seconds', 'Peak MB');
  for (const count of [1, Math.ceil(CONCEPTS / 10)]) row('All evidence, to JSON Lines', ...batch(count, 'all.jsonl'));
  for (const count of [Math.ceil(CONCEPTS / 10), CONCEPTS])
    row('`--evidence wordnet`, to XLSX', ...batch(count, `${count}.xlsx`, '--evidence', 'wordnet'));
  const outcomes = readFileSync(join(folder, 'all.jsonl'), 'utf8').trim().split('\n');
  await formats(outcomes.map((line) => JSON.parse(line)).filter((outcome) => outcome.terms));
  await readers();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
