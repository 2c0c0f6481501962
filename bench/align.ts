// Aligns eight English members of each concept with eight other German ones. `node bench/align.ts CONCEPTS.json.gz [FIRST_DRAW]`
// The file is an array of {id, members: {en, de}}. WORDKIN_HOME needs both corpora. Run `npm run build` first.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { hash } from '../lib/common/random.ts';
import { align } from '../lib/compare/concept-alignment/align.ts';
import type { TermList } from '../lib/compare/concept-alignment/term-lists.ts';
import { SYNSETS } from '../lib/compare/similar/word-senses.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import { COSTS, costOf, heading, percent, row, scratchHome } from './report.ts';

const MEMBERS = 8;
const DRAWS = 10;
const LARGE = 1000;

const [path, firstDraw = '0'] = process.argv.slice(2);
if (!path) throw new Error('Give a file of concepts.');
const stored: { id: string; members: { en: string[]; de?: string[] } }[] = JSON.parse(
  gunzipSync(readFileSync(path)).toString(),
);
const concepts = stored.filter(({ members }) => members.de?.length);
const lexicon = openLexicon();
const home = scratchHome();

const sensesOf = (term: string, language: 'en' | 'de'): number[] =>
  lexicon
    .vocabulary(language)
    .find(term)
    .flatMap(({ senses }) => senses.map(({ sense }) => sense));

/** Members at random, rare ones too. No German one shares a sense or its spelling with an English one. */
function draw(seed: number): Record<'source' | 'target', TermList[]> {
  const pick = (terms: string[]): string[] =>
    terms
      .map((term) => ({ term, order: hash(`${term}${seed}${term}`) }))
      .sort((a, b) => a.order - b.order)
      .slice(0, MEMBERS)
      .map(({ term }) => term);
  const source = concepts.map(({ id, members }) => ({ id, terms: pick(members.en) }));
  const target = concepts.map(({ id, members }, index) => {
    const taken = new Set(source[index]!.terms.flatMap((term) => [term.toLowerCase(), ...sensesOf(term, 'en')]));
    const others = members.de!.filter(
      (term) => ![term.toLowerCase(), ...sensesOf(term, 'de')].some((each) => taken.has(each)),
    );
    return { id, terms: pick(others) };
  });
  return { source, target };
}

/** Classes of WordNet, with the English words of some members against the German words of some. */
function writeLarge(): string[] {
  const lines: [string[], string[]] = [[], []];
  for (let id = 0; id < SYNSETS && lines[0].length < LARGE; id++) {
    const members = lexicon.taxonomy.hyponyms(id);
    const sides = (['en', 'de'] as const).map((language) =>
      members.flatMap((sense) =>
        lexicon
          .vocabulary(language)
          .wordsFor(sense)
          .map(({ term }) => term),
      ),
    );
    if (sides.some((terms) => terms.length < MEMBERS)) continue;
    for (const [side, terms] of sides.entries())
      lines[side]!.push(JSON.stringify({ id, terms: side ? terms.slice(-MEMBERS) : terms.slice(0, MEMBERS) }));
  }
  return lines.map((each, side) => {
    writeFileSync(join(home, `${side}.jsonl`), each.join('\n'));
    return join(home, `${side}.jsonl`);
  });
}

const large = ['align', '--from', 'en', '--to', 'de', '--format', 'jsonl', ...writeLarge()];
heading(`Whole process, ${LARGE} concepts against ${LARGE}`, ...COSTS);
row('Dictionary alone', ...costOf(home, ...large, '--no-contexts'));
row("First use, building both languages' vectors", ...costOf(home, ...large));
row('With cached vectors', ...costOf(home, ...large));

heading(
  `${concepts.length} concepts, ${DRAWS} draws`,
  'Right first',
  'Worst draw',
  'No match, with the right concept removed',
);
for (const contexts of [true, false]) {
  const rights: number[] = [];
  let silent = 0;
  for (let seed = +firstDraw; seed < +firstDraw + DRAWS; seed++) {
    const aligned = await align({ from: 'en', to: 'de', ...draw(seed), contexts }, { home });
    rights.push(aligned.concepts.filter(({ id, matches }) => matches[0]?.id === id).length);
    // A pair's score does not depend on the other concepts, so removing one only removes its match.
    silent += aligned.concepts.filter(({ id, matches }) => matches.every((match) => match.id === id)).length;
  }
  const [total, all] = [rights.reduce((sum, count) => sum + count), DRAWS * concepts.length];
  row(
    contexts ? 'Dictionary and corpora' : 'Dictionary alone',
    percent(total, all),
    percent(Math.min(...rights), concepts.length),
    percent(silent, all),
  );
}
