// Times `--among` on long lists, and what `--llm` adds to a call when the model answers at once.

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { hash } from '../lib/common/random.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import { COSTS, costOf, heading, row, scratchFolder } from './report.ts';

const home = scratchFolder();
const expand = (...options: string[]): string[] =>
  costOf(home, 'expand', '--from', 'en', '--to', 'de', ...options, 'hammer', 'saw', 'chisel');

/** Half are words of the lexicon, and half compounds of two, which it mostly lacks. */
function candidates(count: number): string[] {
  const german = openLexicon().vocabulary('de');
  const word = (label: string): string => german.at((hash(label) >>> 0) % german.size).term;
  const terms = new Set<string>();
  for (let at = 0; terms.size < count; at++) {
    terms.add(word(`${at} head`) + (terms.size % 2 ? word(`${at} tail`).toLowerCase() : ''));
  }
  return [...terms];
}

// The command is waited for on this thread, so the stand-in needs its own.
const standIn = new Worker(
  `import { parentPort } from 'node:worker_threads';
  import { fakeModel, TOOL_ANSWER } from '${new URL('../test/support/fake-model.ts', import.meta.url)}';
  parentPort.postMessage((await fakeModel(() => TOOL_ANSWER)).url);`,
  { eval: true },
);
const [url] = await once(standIn, 'message');
const ask = ['--llm', 'stand-in', '--source-url', `llm=${url}`];

// The first run fills the caches.
expand();
heading('Whole command', ...COSTS);
row('Neither option', ...expand());
row('--llm', ...expand(...ask));
row('--llm, answer in the cache', ...expand(...ask));
for (const count of [1000, 100_000]) {
  const path = join(home, 'candidates.txt');
  writeFileSync(path, candidates(count).join('\n'));
  for (const format of ['table', 'json'])
    row(`--among, ${count} lines, ${format}`, ...expand('--among', path, '-f', format));
}
await standIn.terminate();
