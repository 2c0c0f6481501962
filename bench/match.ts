// Finds 10,000 nouns and phrases in a file of English text. `node bench/match.ts TEXT [PYTHON]`, after `npm run build`.
// With a Python that has spaCy, its PhraseMatcher gets the same. With an English corpus in WORDKIN_HOME, counts are timed too.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hash } from '../lib/common/random.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import { homeFolder } from '../lib/platform/home.ts';
import { openLocalSearch } from '../lib/sources/corpus/local-search.ts';
import { countsQuery } from '../lib/sources/search/query.ts';
import { heading, median, row, runCommand, scratchFolder } from './report.ts';

const TERMS = 10_000;

const [text, python] = process.argv.slice(2);
if (!text) throw new Error('Give a file of English text.');
const english = openLexicon().vocabulary('en');
const terms = Array.from({ length: english.size }, (_, index) => english.at(index))
  .filter(({ senses, frequency }) => frequency && english.partOfSpeech(senses[0]!.sense) === 'noun')
  .map(({ term }) => term)
  .sort((a, b) => hash(a) - hash(b))
  .slice(0, TERMS);

const folder = scratchFolder();
const [list, output] = [join(folder, 'terms.txt'), join(folder, 'matches.jsonl')];
writeFileSync(list, terms.join('\n'));
const megabytes = statSync(text).size / 1e6;
const report = (name: string, matches: number, seconds: number, peak: number): void =>
  row(name, matches.toLocaleString('en'), seconds.toFixed(1), (megabytes / seconds).toFixed(1), peak.toFixed(0));

heading(`${megabytes.toFixed(0)} MB`, 'Matches', 'CPU seconds', 'MB/s', 'Peak MB');
const { cpuSeconds, peakMegabytes } = runCommand(folder, 'match', list, '--lang', 'en', text, '--output', output);
const lines = readFileSync(output).reduce((sum, byte) => sum + +(byte === 10), 0);
report('`wordkin match`, the whole process, writing JSON Lines', lines, cpuSeconds, peakMegabytes);
if (python) {
  const script = fileURLToPath(new URL('phrase-matcher.py', import.meta.url));
  const rival = JSON.parse(execFileSync(python, [script, list, text], { encoding: 'utf8' }));
  report('spaCy, tokenizing and matching', rival.matches, rival.seconds, rival.peak);
  report('spaCy, matching alone', rival.matches, rival.matching, rival.peak);
}

const search = openLocalSearch(homeFolder(), { embeddedIndex: false });
async function timeCounts(some: string[]): Promise<number> {
  const before = process.cpuUsage();
  await search.answer([countsQuery('en', some)]);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e3;
}
const corpus = await search.coverage('en');
if (corpus) {
  heading(`Counts in ${(corpus.bytes! / 1e6).toFixed(0)} MB`, 'CPU ms');
  row('The first, with building the index if it is missing', (await timeCounts(['tree'])).toFixed(0));
  for (const size of [50, 300]) {
    const times = [];
    for (let turn = 0; turn < 15; turn++) times.push(await timeCounts(terms.slice(turn * size, (turn + 1) * size)));
    row(`${size} terms, median`, median(times).toFixed(0));
  }
}
search.close();
