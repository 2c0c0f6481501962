import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../../../common/errors.ts';
import { LIMITS } from '../../../common/limits.ts';
import { categorizer, type Label } from '../../../compare/categorize/categorizer.ts';
import { type Evaluation, Evaluator } from '../../../compare/categorize/evaluation.ts';
import { readDocuments, readExamples, readModel } from '../../../compare/categorize/files.ts';
import type { Model } from '../../../compare/categorize/model.ts';
import { APPROACHES, METHODS, type Training } from '../../../compare/categorize/schema.ts';
import { trainCategorizer } from '../../../compare/categorize/train.ts';
import { readTermLists } from '../../../compare/concept-alignment/term-list-file.ts';
import type { ReadOptions } from '../../../formats/input/types.ts';
import { resolveLanguage } from '../../../text/language.ts';
import { wholeNumber } from '../concept-options.ts';
import { addInputOptions } from '../input-options.ts';
import { checkOutputFile, replaceFile } from '../output-file.ts';
import { addRecordOptions, openRecords, type RecordFlags, type RecordOutput, tabulate } from '../records.ts';

interface Flags extends RecordFlags, Omit<Training, 'language'>, Pick<ReadOptions, 'encoding' | 'sheet'> {
  lang?: string;
  train?: string;
  seeds?: string;
  model?: string;
  trainLang?: string;
  save?: string;
}

const EXAMPLES = `
Examples:
  wordkin categorize --train news.tsv --train-lang en --lang es noticias.csv
  wordkin categorize --train news.tsv --train-lang en --save news.json
  wordkin categorize --model news.json --lang de artikel.jsonl`;

export function register(program: Command): void {
  const command = program
    .command('categorize')
    .description('label documents in any language, from examples in one')
    .argument('[file]', 'documents in a "text" column; with a "category" column too, the labels are scored')
    .option('--lang <lang>', 'the language of the documents')
    .option('--train <file>', 'examples, in "text" and "category" columns')
    .addOption(
      new Option('--seeds <file>', 'or a few words for each, in "category" and "seeds" columns').conflicts('train'),
    )
    .addOption(
      new Option('--model <file>', 'or a saved model').conflicts([
        'train',
        'seeds',
        'trainLang',
        'method',
        'k',
        'save',
      ]),
    )
    .option('--train-lang <lang>', 'the language of the examples or seeds; by default that of the documents')
    .option('--save <file>', 'save the model')
    .addOption(new Option('--approach <name>', 'how words reach WordNet; both by default').choices(APPROACHES))
    .addOption(new Option('--method <name>', 'definitions by default; paper takes first senses alone').choices(METHODS))
    .option('--k <n>', "the synsets in a category's profile", wholeNumber(1, LIMITS.profileSynsets))
    .addHelpText('after', EXAMPLES);
  addRecordOptions(addInputOptions(command)).action(run);
}

async function run(file: string | undefined, flags: Flags): Promise<void> {
  const { lang, save } = flags;
  const source = flags.train ?? flags.seeds ?? flags.model;
  if (source === undefined)
    throw new InputError('missing-field', 'Give the categories with --train, --seeds or --model.');
  if (file === undefined && save === undefined)
    throw new InputError('missing-field', 'Give a file to label, or --save the model.');
  if (file !== undefined && lang === undefined)
    throw new InputError('missing-field', 'Give the language of the documents with --lang.');
  if (file === '-' && source === '-') throw new InputError('bad-value', 'Only one file can be standard input.');
  if (save !== undefined && flags.output !== undefined && resolve(save) === resolve(flags.output)) {
    throw new InputError('bad-value', '--save and --output name the same file.');
  }
  const language = lang === undefined ? undefined : resolveLanguage(lang);
  const inputs = file === undefined ? [source] : [source, file];
  const output = openRecords(flags, inputs);
  const saved = save === undefined ? undefined : checkOutputFile(save, inputs);
  const model = await modelOf(source, flags);
  if (saved) {
    await replaceFile(saved, [JSON.stringify(model)]);
    console.error(`Saved a model of ${model.profiles.length} categories.`);
  }
  if (file !== undefined) await labelFile(file, model, language!, flags, output);
}

async function modelOf(path: string, flags: Flags): Promise<Model> {
  const { encoding, sheet, method, k, approach, lang, trainLang: language = lang } = flags;
  if (flags.model !== undefined) return readModel(path);
  if (language === undefined) throw new InputError('missing-field', 'Give the language to train in with --train-lang.');
  const training = { language, method, k, approach };
  if (flags.train !== undefined) return trainCategorizer(readExamples(path, { encoding, sheet }), training);
  const categories = await readTermLists(path, { encoding, sheet, language });
  return (await import('../../../compare/categorize/seeds.ts')).growCategorizer(categories, training);
}

async function labelFile(
  file: string,
  model: Model,
  language: string,
  flags: Flags,
  output: RecordOutput,
): Promise<void> {
  const { encoding, sheet, approach } = flags;
  const label = categorizer(model, { language, approach });
  const evaluator = new Evaluator(model);
  async function* labels(): AsyncGenerator<Label & { id?: string; row: number }> {
    for await (const { id, row, text, category } of readDocuments(file, { encoding, sheet })) {
      const given = label(text);
      if (category !== undefined) evaluator.add(category, given.category);
      yield { id, ...given, row };
    }
  }
  // Rows are counted only in a file with no ids, where no number could be taken for one.
  let [count, named] = [0, false];
  await output.write(labels(), {
    columns: ['id', 'category', 'score', 'words', 'row'],
    rows({ id, category, score, words, row }) {
      count++;
      named ||= id !== undefined;
      return [[id ?? (named ? '' : String(count)), category ?? '', score, words.join(', '), String(row)]];
    },
  });
  const evaluation = evaluator.result();
  if (evaluation) console.error(await report(evaluation));
}

async function report({ categories, documents, accuracy, macroF1 }: Evaluation): Promise<string> {
  const rows = categories.map((each) => [each.category, each.precision, each.recall, each.f1, String(each.documents)]);
  const table = await tabulate([['category', 'precision', 'recall', 'F1', 'documents'], ...rows]);
  return `\n${table}Macro F1 ${macroF1.toFixed(3)} and accuracy ${accuracy.toFixed(3)}. Labelled documents: ${documents}.`;
}
