// Times the table readers, the export formats, and whole `batch` processes. `node bench/batch.ts [CONCEPTS]`
// The processes use the corpora in WORDKIN_HOME. Run `npm run build` first. Set BENCH_NODE to run them with another Node.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../lib/concept/result.ts';
import { exportStream, FORMAT_NAMES } from '../lib/formats/export/formats.ts';
import { workbook } from '../lib/formats/export/workbook.ts';
import { scanTable } from '../lib/formats/input/table.ts';
import { drawConcepts } from './concepts.ts';
import { COSTS, costOf, heading, row, scratchHome } from './report.ts';

const CONCEPTS = Number(process.argv[2] ?? 1000);
const folder = scratchHome();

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

function batch(count: number, name: string, ...options: string[]): (string | number)[] {
  const [input, output] = [join(folder, 'concepts.json'), join(folder, name)];
  writeFileSync(input, JSON.stringify(drawConcepts(count, 'de', 'en')));
  return [count, ...costOf(folder, 'batch', input, '--quiet', '--output', output, ...options)];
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

// The first run fills the caches.
batch(1, 'first.jsonl');
heading('`batch` process, German to English', 'Concepts', ...COSTS);
for (const count of [1, Math.ceil(CONCEPTS / 10), CONCEPTS])
  row('`--evidence text`, to JSON Lines', ...batch(count, `${count}.jsonl`, '--evidence', 'text'));
row('All evidence, to JSON Lines', ...batch(30, 'all.jsonl'));
row('All evidence, to XLSX', ...batch(Math.ceil(CONCEPTS / 10), 'all.xlsx'));
const outcomes = readFileSync(join(folder, 'all.jsonl'), 'utf8').trim().split('\n');
await formats(outcomes.map((line) => JSON.parse(line)));
await readers();
