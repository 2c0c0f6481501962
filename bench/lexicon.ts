/**
 * The lexicon's size and CPU time by language.
 *
 *     node bench/lexicon.ts [FOLDER]
 *
 * With a folder of dictionaries (`en-LANGUAGE.tsv.gz`, `english TAB foreign`), it is also compared with those.
 */
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Archive } from '../lib/lexicon/archive.ts';
import { diskCache } from '../lib/lexicon/cache.ts';
import { keyOf } from '../lib/lexicon/key.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import { StoredVocabulary } from '../lib/lexicon/vocabulary.ts';
import { LANGUAGE_CODES, type LanguageCode } from '../lib/text/language.ts';

const SAMPLE = 8000;
const dictionaries = process.argv[2];
const lexicon = openLexicon();
const cache = mkdtempSync(join(tmpdir(), 'wordkin-bench-'));
process.on('exit', () => rmSync(cache, { recursive: true }));

const fileOf = (language: LanguageCode): URL => new URL(`../data/lexicon/${language}.bin`, import.meta.url);

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The first call for a language fills the cache. */
function cachedLoad(language: LanguageCode): string {
  const start = cpuMilliseconds();
  const file = readFileSync(fileOf(language));
  new StoredVocabulary(
    new Archive(file, language, diskCache(cache, language, file)),
    language,
    lexicon.senses,
    () => 0,
  ).wordsFor(0);
  return (cpuMilliseconds() - start).toFixed(0);
}

/** The quickest of three passes, of which the first pays for compiling. */
function microseconds(texts: string[], act: (text: string) => unknown): string {
  const passes = [1, 2, 3].map(() => {
    const start = cpuMilliseconds();
    for (const text of texts) act(text);
    return cpuMilliseconds() - start;
  });
  return ((1000 * Math.min(...passes)) / texts.length).toFixed(1);
}

/** Of the dictionary's English words that the lexicon has as a noun of one sense: how many it translates, and how well. */
function agreement(language: LanguageCode): string[] {
  const path = join(dictionaries ?? '', `en-${language}.tsv.gz`);
  if (!dictionaries || !existsSync(path)) return ['', ''];
  const translations = new Map<string, string[]>();
  for (const line of gunzipSync(readFileSync(path)).toString().trim().split('\n')) {
    const [english, foreign] = line.split('\t') as [string, string];
    translations.set(english, [...(translations.get(english) ?? []), keyOf(foreign, language)]);
  }
  const answers = [...translations].flatMap(([english, right]) => {
    const senses = lexicon
      .vocabulary('en')
      .find(english)
      .flatMap((entry) => entry.senses);
    if (senses.length !== 1 || lexicon.senses.partOfSpeech(senses[0]!.sense) !== 'noun') return [];
    return [{ right, first: lexicon.vocabulary(language).wordsFor(senses[0]!.sense)[0]?.term }];
  });
  const given = answers.filter(({ first }) => first);
  const agreed = given.filter(({ first, right }) => right.includes(keyOf(first!, language)));
  return [given.length / answers.length, agreed.length / given.length].map((share) => `${Math.round(100 * share)}%`);
}

console.log(
  '| Language | Entries | kB | Load, ms | From cache | find, µs | findUninflected, µs | Translated | First word agrees |',
);
console.log('|---|--:|--:|--:|--:|--:|--:|--:|--:|');
for (const language of ['en' as const, ...LANGUAGE_CODES.filter((code) => code !== 'en')]) {
  const start = cpuMilliseconds();
  const vocabulary = lexicon.vocabulary(language);
  vocabulary.wordsFor(0);
  const load = (cpuMilliseconds() - start).toFixed(0);
  cachedLoad(language);
  const terms = Array.from({ length: SAMPLE }, (_, i) => vocabulary.at((i * 7919) % vocabulary.size).term);
  // As in text, single words of which half are inflected. The ranker has folded them already.
  const words = terms
    .filter((term) => !term.includes(' '))
    .map((term, i) => keyOf(vocabulary.inflect(term)[i % 2] ?? term, language));
  const cells = [
    language,
    vocabulary.size.toLocaleString('en'),
    Math.round(statSync(fileOf(language)).size / 1000),
    load,
    cachedLoad(language),
    microseconds(words, (text) => vocabulary.find(text)),
    microseconds(words, (text) => vocabulary.findUninflected(text)),
    ...agreement(language),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
