// Scores and times alignment. `node bench/align.ts [FROM TO SOURCE TARGET]`, where concepts that match have one id.
// Without files it takes the held-out training concepts. WORDKIN_HOME needs English and German corpora.
// Run `npm run build` first.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Alignment, align } from '../lib/compare/concept-alignment/align.ts';
import { readTermLists } from '../lib/compare/concept-alignment/term-list-file.ts';
import { DEFAULT_MIN_SCORE } from '../lib/compare/concept-alignment/weights.ts';
import { SYNSETS } from '../lib/compare/similar/word-senses.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import { alignmentTrials } from '../training/alignment/trials.ts';
import { COSTS, costOf, heading, percent, row, scratchHome } from './report.ts';

const MEMBERS = 8;
const LARGE = 1000;

const [from = '', to = '', source, target] = process.argv.slice(2);
const trials =
  source && target
    ? [{ kind: source, from, to, source: await readTermLists(source), target: await readTermLists(target) }]
    : alignmentTrials(true);
const lexicon = openLexicon();
const home = scratchHome();

heading('Concepts', 'Among', 'Right first', 'And above the cut-off', 'No match, with the right concept removed');
for (const kind of new Set(trials.map((trial) => trial.kind))) {
  const own = trials.filter((trial) => trial.kind === kind);
  const concepts: Alignment['concepts'] = [];
  for (const { kind: _, ...request } of own)
    concepts.push(...(await align({ ...request, minScore: 0, contexts: false }, { home })).concepts);
  const right = concepts.filter(({ id, matches }) => matches[0]?.id === id);
  const kept = right.filter(({ matches }) => matches[0]!.score >= DEFAULT_MIN_SCORE);
  // A pair's score does not depend on the other concepts, so removing one only removes its match.
  const silent = concepts.filter(({ id, matches }) =>
    matches.every((match) => match.id === id || match.score < DEFAULT_MIN_SCORE),
  );
  row(kind, own[0]!.target.length, ...[right, kept, silent].map(({ length }) => percent(length, concepts.length)));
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
