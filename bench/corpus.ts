// Times whole `corpus add` processes, and queries on what they indexed.
//
//   node bench/corpus.ts [LANG=PATH[,PATH...]]... [MEGABYTES]...
//
// A number asks for that much generated English. With no arguments it generates English, Chinese and awkward input.
// The processes run the build, so run `npm run build` first. Set BENCH_NODE to run them with another Node.
import { appendFileSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openLexicon } from '../lib/lexicon/open.ts';
import { listCorpora } from '../lib/sources/corpus/corpora.ts';
import { localDocuments, openLocalSearch } from '../lib/sources/corpus/local-search.ts';
import { listReader } from '../lib/sources/lists/read-lists.ts';
import { sizeOf } from '../lib/sources/search/answers.ts';
import type { Match, Query } from '../lib/sources/search/types.ts';
import { codeOf, type LanguageCode, languageOf, resolveLanguage } from '../lib/text/language.ts';
import { english, pick } from './english.ts';
import { median, runCommand, scratchFolder } from './report.ts';

interface Case {
  name: string;
  language: LanguageCode;
  paths(): string[];
}

const TERMS = 250;
const ROUNDS = 7;

const folder = scratchFolder();
const [home, input] = [join(folder, 'home'), join(folder, 'input')];

/** English with a Han character or two for each word, which keeps its lists and its word frequencies. */
const chinese = (at: number): string =>
  english(at)
    .replace(/, | and | or /g, '、')
    .replace(/(\w+) ?/g, (_, word) => [word, word.slice(3)].filter(Boolean).map(han).join(''));
const han = (word: string): string => String.fromCharCode(0x4e00 + pick(word, 4000));

function generated(
  name: string,
  language: LanguageCode,
  megabytes: number,
  piece: (at: number) => string,
  ends = ['', ''],
): Case {
  const paths = (): string[] => {
    writeFileSync(input, ends[0]!);
    for (let at = 0; statSync(input).size < megabytes * 1e6; at += 1000) {
      appendFileSync(input, Array.from({ length: 1000 }, (_, more) => piece(at + more)).join(''));
    }
    appendFileSync(input, ends[1]!);
    return [input];
  };
  return { name, language, paths };
}

function smallFiles(): string[] {
  mkdirSync(input);
  for (let at = 0; at < 5000; at++) writeFileSync(join(input, `${at}.txt`), english(at));
  return [input];
}

function page(at: number): string {
  const paragraphs = [0, 1, 2, 3, 4, 5, 6, 7].map((part) => english(8 * at + part).replace(/\w{9,}/g, '[[$&]]'));
  const wikitext = `{{Infobox|id=${at}}}\n${paragraphs.join('<ref>{{cite book|title=Notes}}</ref>\n\n')}`;
  return `<page><ns>0</ns><text>${wikitext.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text></page>\n`;
}

function caseOf(argument: string): Case {
  if (+argument) return generated('Generated English', 'en', +argument, (at) => `${english(at)}\n`);
  const [language, paths] = argument.split('=') as [string, string];
  const code = codeOf(resolveLanguage(language));
  return { name: languageOf(code).name, language: code, paths: () => paths.split(',') };
}

function timeImport({ name, language, paths }: Case): string {
  const { seconds, cpuSeconds, peakMegabytes } = runCommand(home, 'corpus', 'add', '--lang', language, ...paths());
  const text = listCorpora({ home }).reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
  const store = join(home, 'corpora', language);
  const stored = readdirSync(store).reduce((sum, file) => sum + statSync(join(store, file)).size, 0) / 1e6;
  const figures = [text, seconds, cpuSeconds, text / seconds].map((figure) => figure.toFixed(1));
  return `| ${[name, ...figures, Math.round(peakMegabytes), Math.round(stored)].join(' | ')} |`;
}

/** Items from the middle of the text's own lists, as a concept's members would be. */
function listedTerms(code: LanguageCode): string[] {
  const terms = new Set<string>();
  const read = listReader(openLexicon(), code);
  for (const document of localDocuments(home, code)) {
    for (const { items } of read(document)) if (items.length > 2) terms.add(items[1]!.form.key);
    if (terms.size >= TERMS * ROUNDS) break;
  }
  return [...terms];
}

async function timeQueries({ name, language }: Case): Promise<string[]> {
  const terms = listedTerms(language);
  if (terms.length < TERMS * ROUNDS) return [];
  const search = openLocalSearch(home);
  const kinds: [label: string, snippets: number, match: (term: string, next: string) => Match][] = [
    ['lists, up to 100 sentences each', 100, (term) => ({ kind: 'listed', forms: [term] })],
    ['phrase counts', 0, (term) => ({ kind: 'phrase', term })],
    ['wildcard counts', 0, (left, right) => ({ kind: 'gap', left, right, words: 1 })],
    ['conjunctions, up to 100 snippets each', 100, (term, next) => ({ kind: 'all', terms: [term, next] })],
  ];
  const rows: string[] = [];
  for (const [label, snippets, match] of kinds) {
    const rounds: number[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const some = terms.slice(round * TERMS, (round + 1) * TERMS);
      const queries = some.map((term, at): Query => ({ language, snippets, match: match(term, some.at(at - 1)!) }));
      const [start, before] = [performance.now(), process.cpuUsage()];
      const answers = await search.answer(queries);
      const { user, system } = process.cpuUsage(before);
      rounds.push([
        answers.reduce((sum, answer) => sum + sizeOf(answer), 0),
        performance.now() - start,
        (user + system) / 1e3,
      ]);
    }
    rows.push(
      `| ${name} | ${label} | ${[0, 1, 2].map((column) => Math.round(median(rounds.map((round) => round[column]!)))).join(' | ')} |`,
    );
  }
  search.close();
  return rows;
}

const given = process.argv.slice(2).map(caseOf);
const usual = [caseOf('10'), caseOf('100'), generated('Generated Chinese', 'zh', 20, (at) => `${chinese(at)}\n`)];
const awkward: Case[] = [
  generated('One line', 'en', 200, (at) => `${english(at)} `),
  generated('One list', 'en', 5, (at) => `item${at % 5000}, `),
  generated('Only commas', 'en', 5, () => ',,,,, , '),
  generated('Clauses with no full stop', 'en', 5, (at) => `oak${at % 99} grew by ponds, `),
  { name: '5,000 small files', language: 'en', paths: smallFiles },
  generated('Generated dump, as XML', 'en', 10, page, ['<mediawiki>', '</mediawiki>']),
];

const queryRows: string[] = [];
console.log(
  '| Input | MB of text | Seconds | CPU seconds | MB/s | Peak MB | MB on disk |\n|---|--:|--:|--:|--:|--:|--:|',
);
for (const each of given.length > 0 ? given : [...usual, ...awkward]) {
  console.log(timeImport(each));
  if (!awkward.includes(each)) queryRows.push(...(await timeQueries(each)));
  for (const path of [home, input]) rmSync(path, { recursive: true, force: true });
}
console.log(
  `\n| Text | ${TERMS} queries for | Snippets | ms | CPU ms |\n|---|---|--:|--:|--:|\n${queryRows.join('\n')}`,
);
