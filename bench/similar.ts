// Finds translations for frequent German nouns that are hidden from the lexicon. `node bench/similar.ts EN-DE.tsv[.gz] [0|1]`
// The file of English and German pairs says what is right. WORDKIN_HOME needs both corpora. Run `npm run build` first.
// The 1,000 commonest nouns are dealt into two halves: half 1 is for tuning, and half 0, the default, for reporting.

import { obtain } from '../lib/common/obtain.ts';
import { LEAST_SCORE } from '../lib/compare/similar/glosses.ts';
import { openSpace } from '../lib/compare/similar/open.ts';
import { cellText, readTable } from '../lib/formats/input/table.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import type { Entry, Lexicon } from '../lib/lexicon/types.ts';
import { localDocuments } from '../lib/sources/corpus/local-search.ts';
import { COSTS, costOf, heading, percent, row, scratchHome } from './report.ts';

const [pairs, half = '0'] = process.argv.slice(2);
if (!pairs) throw new Error('Give a file of English and German pairs.');
const home = scratchHome();
const lexicon = openLexicon();
const german = lexicon.vocabulary('de');

const right = new Map<string, Set<string>>();
for await (const pair of readTable<string>(pairs, {
  columns: { 1: [], 2: [] },
  required: ['1', '2'],
  headerless: 2,
})) {
  obtain(right, cellText(pair, '2') ?? '', () => new Set()).add(cellText(pair, '1')?.toLowerCase() ?? '');
}

/** Capitalised inside a sentence, in the file of pairs, and no form of another word. Commonest first. */
function nouns(): string[] {
  const counts = new Map<string, number>();
  for (const document of localDocuments(home, 'de')) {
    for (const [word] of document.matchAll(/(?<=[a-z] )[A-ZÄÖÜ][a-zäöüß]+/g)) {
      if (right.has(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
  }
  const words = [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  return words.filter((word) => german.findUninflected(word).length === 0);
}

/** The lexicon without some German words: they seed no group, and their forms are not gathered. */
function hiding(words: string[]): Lexicon {
  const hidden = new Set(words.map((word) => word.toLowerCase()));
  const shown = (entries: Entry[]): Entry[] => entries.filter(({ term }) => !hidden.has(term.toLowerCase()));
  const vocabulary = new Proxy(german, {
    get(_, name: 'find') {
      if (typeof german[name] !== 'function') return german[name];
      return name.startsWith('find') ? (text: string) => shown(german[name](text)) : german[name].bind(german);
    },
  });
  return { ...lexicon, vocabulary: (language) => (language === 'de' ? vocabulary : lexicon.vocabulary(language)) };
}

const all = nouns();
const sets = {
  'The 1,000 commonest': all.slice(0, 1000).filter((_, index) => index % 2 === +half),
  'Ranks 5,001 to 6,000': all.slice(5000, 6000).filter((_, index) => index % 2 === +half),
};
const space = await openSpace('de', 'en', { home: scratchHome(), lexicon: hiding(Object.values(sets).flat()) });
heading('Every second noun of', 'Nouns', 'Right first', 'In the top ten', 'Given a gloss', 'Glosses right');
for (const [name, words] of Object.entries(sets)) {
  let [first, topTen, glossed, glossedRight] = [0, 0, 0, 0];
  for (const word of words) {
    const number = space.from.find(word);
    const neighbours = number === undefined ? [] : space.nearest(number, 10);
    const place = neighbours.findIndex(({ term }) => right.get(word)!.has(term.toLowerCase()));
    const guessed = (neighbours[0]?.score ?? 0) >= LEAST_SCORE;
    first += +(place === 0);
    topTen += +(place >= 0);
    glossed += +guessed;
    glossedRight += +(guessed && place === 0);
  }
  row(
    name,
    words.length,
    ...[first, topTen, glossed].map((count) => percent(count, words.length)),
    percent(glossedRight, glossed),
  );
}

heading('Whole process', ...COSTS);
const similar = ['similar', '--from', 'de', '--to', 'en', all[0]!];
row('First use, building both languages', ...costOf(home, ...similar));
row('From the cache', ...costOf(home, ...similar));
