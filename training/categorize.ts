// Fits the weights of `categorize`: `node training/categorize.ts EXAMPLES-en.tsv SEEDS-en.csv...`.
// The seeds name the examples' categories. Each weight is chosen from a few values, by accuracy on unseen examples.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { categorizer } from '../lib/compare/categorize/categorizer.ts';
import { readExamples } from '../lib/compare/categorize/files.ts';
import type { Model } from '../lib/compare/categorize/model.ts';
import { growCategorizer } from '../lib/compare/categorize/seeds.ts';
import { synsetShareFor, trainCategorizer } from '../lib/compare/categorize/train.ts';
import { WEIGHTS } from '../lib/compare/categorize/weights.ts';
import { readTermLists } from '../lib/compare/concept-alignment/term-list-file.ts';
import { mean } from '../lib/expand/model/statistics.ts';
import { HELD_OUT, readTrainingConcepts } from './concepts.ts';

const FOLDS = 5;
const FEW = 5;
const language = 'en';

const [path, ...seedPaths] = process.argv.slice(2);
if (!path || seedPaths.length === 0) throw new Error('Give a file of examples, and one or more of seeds.');
const examples: { text: string; category: string }[] = [];
for await (const example of readExamples(path)) examples.push(example);
const categories = [...new Set(examples.map(({ category }) => category))];

function accuracy(model: Model, unseen: typeof examples): number {
  const label = categorizer(model, { language });
  return mean(unseen.map(({ text, category }) => Number(label(text).category === category)));
}

async function choose(name: keyof typeof WEIGHTS, values: number[], measure: () => Promise<number[]>): Promise<void> {
  const scores: number[] = [];
  for (const value of values) {
    WEIGHTS[name] = value;
    scores.push(mean(await measure()));
    console.log(`${name} ${value}: ${(100 * scores.at(-1)!).toFixed(1)}%`);
  }
  WEIGHTS[name] = values[scores.indexOf(Math.max(...scores))]!;
}

/** Each fold is tested on a model of the others, or with `few`, the others on a model of a few of its examples. */
async function crossValidation(few: boolean): Promise<() => number[]> {
  const trials = Array.from({ length: FOLDS }, async (_, fold) => {
    const part = (inFold: boolean) => examples.filter((_, at) => (at % FOLDS === fold) === inFold);
    const seen = few
      ? categories.flatMap((name) =>
          part(true)
            .filter(({ category }) => category === name)
            .slice(0, FEW),
        )
      : part(false);
    const model = await trainCategorizer(seen, { language });
    return () => accuracy({ ...model, synsetShare: synsetShareFor(seen.length / categories.length) }, part(!few));
  });
  const measures = await Promise.all(trials);
  return () => measures.map((measure) => measure());
}

const [many, few] = [await crossValidation(false), await crossValidation(true)];
await choose('synsets', [0.5, 0.65, 0.8, 0.95], async () => many());
await choose('examples', [5, 10, 20, 40], async () => [...many(), ...few()]);

const home = mkdtempSync(join(tmpdir(), 'wordkin-'));
const seeds = await Promise.all(seedPaths.map((each) => readTermLists(each)));
// Narrow categories too: from three members of each concept, tell which concept its others are of.
const narrow = readTrainingConcepts().filter(({ fold, kind }) => fold === HELD_OUT + 1 && kind !== 'broad');
const members = narrow.map(({ id, core }) => ({ id, terms: core.en!.map(([term]) => term!) }));
const firsts = members.map(({ id, terms }) => ({ id, terms: terms.slice(0, 3) }));
const rest = members.flatMap(({ id, terms }) => terms.slice(3).map((text) => ({ text, category: id })));
await choose('grown', [0, 0.5, 1.5], async () => {
  const score = async (lists: typeof firsts, unseen: typeof examples) =>
    accuracy(await growCategorizer(lists, { language, home }), unseen);
  return [mean(await Promise.all(seeds.map((each) => score(each, examples)))), await score(firsts, rest)];
});
rmSync(home, { recursive: true });

const file = new URL('../lib/compare/categorize/weights.ts', import.meta.url);
const source = readFileSync(file, 'utf8');
writeFileSync(
  file,
  source.replace(/(\w+): [\d.]+,/g, (_, name: keyof typeof WEIGHTS) => `${name}: ${WEIGHTS[name]},`),
);
