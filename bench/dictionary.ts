// Imports dictionaries of 100,000 and 1,000,000 pairs, or the sizes given, and times look-ups in them.
//
//   node bench/dictionary.ts [PAIRS...]
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hash } from '../lib/common/random.ts';
import { addDictionary } from '../lib/sources/dictionary/dictionaries.ts';
import { dictionaryFiles } from '../lib/sources/dictionary/folder.ts';
import { openStoredDictionaries } from '../lib/sources/dictionary/stored.ts';

const LOOK_UPS = 2000;
const MB = 2 ** 20;

const english = (at: number): string => `term ${hash(`en ${at}`).toString(36)}`;
const german = (at: number): string => `Wört${hash(`de ${at}`).toString(36)}`;

async function* table(pairs: number): AsyncGenerator<Uint8Array> {
  for (let from = 0; from < pairs; from += 2000) {
    const rows = Array.from(
      { length: Math.min(2000, pairs - from) },
      (_, at) => `${english(from + at)}\t${german(from + at)}\n`,
    );
    yield Buffer.from(rows.join(''));
  }
}

console.log('| Pairs | Import | CPU | Peak memory | On disk | Opening | Look-up of 3 words |');
console.log('|--:|--:|--:|--:|--:|--:|--:|');
for (const pairs of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100_000, 1_000_000]) {
  const home = mkdtempSync(join(tmpdir(), 'wordkin-bench-'));
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  await addDictionary({ name: 'pairs.tsv', bytes: table(pairs) }, { home, from: 'en', to: 'de' });
  const [imported, cpu] = [performance.now(), process.cpuUsage(cpuBefore)];
  const dictionary = openStoredDictionaries(home)[0]!;
  const opened = performance.now();
  for (let at = 0; at < LOOK_UPS; at++) {
    const wanted = [1, 2, 3].map((word) => hash(`${at} ${word}`) % pairs);
    const found = await dictionary.lookUp(wanted.map(german), 'de', 'en');
    if (!wanted.every((row, index) => found[index]!.includes(english(row)))) throw new Error('A pair was lost.');
  }
  const cells = [
    pairs.toLocaleString('en'),
    `${((imported - start) / 1000).toFixed(1)} s`,
    `${((cpu.user + cpu.system) / 1e6).toFixed(1)} s`,
    `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
    `${Math.round(statSync(dictionaryFiles(home)[0]!).size / MB)} MB`,
    `${(opened - imported).toFixed(1)} ms`,
    `${((performance.now() - opened) / LOOK_UPS).toFixed(2)} ms`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
  dictionary.close();
  rmSync(home, { recursive: true });
}
