// Scores and times categorization. `node bench/categorize.ts TRAIN-en.tsv TEST-LANG.tsv...`
// Each file has "text" and "category" columns, and its name ends in its language. Run `npm run build` first.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { categorizer } from '../lib/compare/categorize/categorizer.ts';
import { Evaluator } from '../lib/compare/categorize/evaluation.ts';
import { readExamples } from '../lib/compare/categorize/files.ts';
import type { Model } from '../lib/compare/categorize/model.ts';
import type { Training } from '../lib/compare/categorize/schema.ts';
import { trainCategorizer } from '../lib/compare/categorize/train.ts';
import { localDocuments } from '../lib/sources/corpus/local-search.ts';
import type { LanguageCode } from '../lib/text/language.ts';
import { COSTS, costOf, heading, row, scratchHome } from './report.ts';

const FOLDS = 5;
const SENTENCES = 20_000;

type Examples = { text: string; category: string }[];
type Setting = Omit<Training, 'language'>;

const files: { path: string; language: LanguageCode; examples: Examples }[] = [];
for (const path of process.argv.slice(2)) {
  const examples: Examples = [];
  for await (const example of readExamples(path)) examples.push(example);
  files.push({ path, language: path.match(/(\w\w)\.\w+$/)![1] as LanguageCode, examples });
}
const [train, ...tests] = files;
if (!train) throw new Error('Give a training file, and then the files to test on.');

function score(
  evaluator: Evaluator,
  model: Model,
  examples: Examples,
  language: string,
  { approach }: Setting,
): Evaluator {
  const label = categorizer(model, { language, approach });
  for (const { text, category } of examples) evaluator.add(category, label(text).category);
  return evaluator;
}

function shown(evaluator: Evaluator): string {
  const { accuracy, macroF1 } = evaluator.result()!;
  return `${(100 * accuracy).toFixed(1)} / ${(100 * macroF1).toFixed(1)}`;
}

heading('Accuracy / macro F1, %', `${FOLDS}-fold, training file`, ...tests.map(({ language }) => language));
for (const method of ['definitions', 'paper'] as const) {
  const training = { language: train.language, method };
  const model = await trainCategorizer(train.examples, training);
  const folds = new Evaluator(model);
  for (let fold = 0; fold < FOLDS; fold++) {
    const part = (held: boolean): Examples => train.examples.filter((_, index) => (index % FOLDS === fold) === held);
    score(folds, await trainCategorizer(part(false), training), part(true), train.language, {});
  }
  for (const approach of ['both', 'wordnet', 'translate'] as const) {
    const scores = tests.map(({ examples, language }) =>
      score(new Evaluator(model), model, examples, language, { approach }),
    );
    row(`${method}, ${approach}`, shown(folds), ...scores.map(shown));
  }
}

// Distinct sentences from the corpora, since repeated ones would only time the cache of words.
const home = scratchHome();
const model = join(home, 'model.json');
heading('Whole process', ...COSTS);
row(
  `Train on ${train.examples.length} and save`,
  ...costOf(home, 'categorize', '--train', train.path, '--train-lang', train.language, '--save', model),
);
for (const { language } of tests) {
  const sentences: string[] = [];
  for (const document of localDocuments(home, language)) {
    for (const text of document.split(/(?<=\.) |(?<=。)/))
      if (text.length > 20) sentences.push(JSON.stringify({ text }));
    if (sentences.length >= SENTENCES) break;
  }
  if (sentences.length < SENTENCES) continue;
  const path = join(home, 'sentences.jsonl');
  writeFileSync(path, sentences.slice(0, SENTENCES).join('\n'));
  row(
    `Label ${SENTENCES} sentences, ${language}`,
    ...costOf(home, 'categorize', '--model', model, '--lang', language, path, '-f', 'jsonl'),
  );
}
