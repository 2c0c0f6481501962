import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startServer } from '../../../lib/app/server/server.ts';
import { categorize } from '../../../lib/compare/categorize/categorize.ts';
import { categorizer } from '../../../lib/compare/categorize/categorizer.ts';
import { Evaluator } from '../../../lib/compare/categorize/evaluation.ts';
import { readDocuments, readModel } from '../../../lib/compare/categorize/files.ts';
import { trainCategorizer } from '../../../lib/compare/categorize/train.ts';
import { SYNSETS } from '../../../lib/compare/similar/word-senses.ts';
import { jsonLines, withCorpora } from '../similar/support.ts';

const train = [
  ['cooking', 'Bake the bread in a hot oven.'],
  ['cooking', 'The soup needs salt, butter and an onion.'],
  ['law', 'The judge sent the thief to prison.'],
  ['Law. ', 'A lawyer spoke in court about Zorblax.'],
  ['weather', 'Heavy rain and wind are coming.'],
  ['weather', 'The storm brought thunder and clouds.'],
].map(([category, text]) => ({ category, text }));
const model = await trainCategorizer(train, { language: 'en' });
const label = (text, language = 'en', options = {}) => categorizer(model, { language, ...options })(text);
const { home, file, wordkin } = await withCorpora();

describe('labels', () => {
  test.each([
    ['en', 'The attorney questioned the jury.', 'law', 'attorney'],
    ['es', 'Mañana habrá lluvias y nieve.', 'weather', 'lluvias'],
    ['de', 'Sie mag Mitternachtszwiebelsuppen.', 'cooking', 'Mitternachtszwiebelsuppen'],
    ['zh-TW', '律師走進法庭。', 'law', '律師'],
    ['he', 'הלחם והמרק על השולחן', 'cooking', 'הלחם'],
    ['he', 'הפרוסקיוטור', 'law', 'הפרוסקיוטור'],
    ['fr', 'Zorblax', 'law', 'Zorblax'],
  ])('%s: %s', (language, text, category, word) => {
    expect(label(text, language)).toMatchObject({ category, words: expect.arrayContaining([word]) });
  });

  test.each(['wordnet', 'translate'])("the paper's method, by %s", async (approach) => {
    const paper = await trainCategorizer(train, { language: 'en', method: 'paper', k: 20 });
    expect(Math.max(...paper.profiles.map(({ vector }) => vector.ids.length))).toBe(20);
    expect(categorizer(paper, { language: 'es', approach })('La lluvia').category).toBe('weather');
  });

  test('a document with no known word gets no category', () => {
    for (const text of ['', '42 of the', 'qqqxz']) expect(label(text)).toEqual({ category: null, score: 0, words: [] });
  });

  test('any text gets a score from 0 to 1, whatever was labelled before', () => {
    const [warm, other] = [categorizer(model, { language: 'de' }), categorizer(model, { language: 'de' })];
    const piece = fc.oneof(fc.constantFrom('Regen ', 'Suppe ', 'Richter ', 'suppen'), fc.string({ unit: 'binary' }));
    const texts = fc.sample(fc.string({ unit: piece }), 100);
    const labels = texts.map(warm);
    expect(texts.toReversed().map(other).reverse()).toEqual(labels);
    expect(labels.filter(({ score }) => !(score >= 0 && score <= 1))).toEqual([]);
  });

  test('seed words stand in for examples', async () => {
    const seeds = [
      { id: 'kin', terms: ['aunt', 'nephew', 'cousin'] },
      { id: 'weather', terms: ['rain', 'snow', 'hail'] },
    ];
    const { labels } = await categorize(
      { seeds, trainLanguage: 'en', language: 'es', documents: ['Mi sobrina', 'Hay niebla'] },
      { home },
    );
    expect(labels.map(({ category }) => category)).toEqual(['kin', 'weather']);
  });
});

describe('training', () => {
  test('learns from names, and stores only synsets of WordNet for them', async () => {
    const named = [
      { category: 'a', text: 'Toyota Nissan Hyundai' },
      { category: 'b', text: 'PostgreSQL MongoDB Redis' },
    ];
    const learned = await trainCategorizer(named, { language: 'en' });
    const labels = ['Mazda', 'Die Datenbank'].map(categorizer(learned, { language: 'de' }));
    expect(labels.map(({ category }) => category)).toEqual(['a', 'b']);
    expect(Math.max(...learned.profiles.flatMap(({ senses }) => senses.ids))).toBeLessThan(SYNSETS);
  });

  test('takes a label however it is typed', () => {
    expect(model.profiles.map(({ category }) => category)).toEqual(['cooking', 'law', 'weather']);
  });

  test.each([
    [train.slice(0, 2), /at least two categories, and found only "cooking"/],
    [[...train, { category: '42', text: 'of the' }], /"42" apart/],
    [[{ text: 'rain' }], /"category" is missing/],
    [Array.from({ length: 1001 }, (_, category) => ({ category, text: 'rain' })), /limit of 1000 categories/],
  ])('refuses bad examples, case %#', async (examples, message) => {
    await expect(trainCategorizer(examples, { language: 'en' })).rejects.toThrow(message);
  });
});

test('F1 follows its definition', () => {
  const evaluator = new Evaluator({ profiles: [{ category: 'a' }, { category: 'b' }] });
  for (const [expected, given] of [
    ['a', 'a'],
    ['A', 'b'],
    ['b', 'b'],
    ['b', null],
  ])
    evaluator.add(expected, given);
  expect(evaluator.result()).toEqual({
    documents: 4,
    accuracy: 0.5,
    macroF1: 0.583,
    categories: [
      { category: 'a', documents: 2, precision: 1, recall: 0.5, f1: 0.667 },
      { category: 'b', documents: 2, precision: 0.5, recall: 0.5, f1: 0.5 },
    ],
  });
});

describe('a saved model', () => {
  const sample = fileURLToPath(new URL('../../fixtures/formats/categorizer-1.json', import.meta.url));
  const text = () => readFileSync(sample, 'utf8');

  test('of format 1 still labels', async () => {
    expect(categorizer(await readModel(sample), { language: 'de' })('Der Regen').category).toBe('weather');
  });

  test('of format 1 is still read by the words of definitions', async () => {
    // Neither this sense nor a hypernym of it is in the sample, but "rain" defines it.
    expect(categorizer(await readModel(sample), { language: 'en' })('umbrella').category).toBe('weather');
  });

  test('of format 2 still labels, by its vectors too', async () => {
    const label = categorizer(await readModel(sample.replace('-1.json', '-2.json')), { language: 'de' });
    expect(['Der Regen', 'Ein Rezept'].map((text) => label(text).category)).toEqual(['weather', 'cooking']);
  });

  test.each([
    ['cut short', () => text().slice(0, -20), /is damaged.*Train and save it again/],
    ['newer', () => text().replace('"version":1', '"version":3'), /newer wordkin/],
    ['something else', () => '[1]', /no categorizer/],
  ])('is refused when %s', async (_, content, message) => {
    await expect(readModel(file('bad.json', content()))).rejects.toThrow(message);
  });
});

describe('the command and the API', () => {
  const examples = file('train.tsv', ['label\ttext', ...train.map(({ category, text }) => `${category}\t${text}`)]);
  const rows = file('rows.csv', ['text,category', 'El juez,law', ',law', 'La sopa,weather']);
  const expected = ['El juez', '', 'La sopa'].map((text) => label(text, 'es'));

  test("give the library's labels, row for row, trained or saved", () => {
    const saved = join(rows, '..', 'model.json');
    const trained = wordkin(
      'categorize',
      '--train',
      examples,
      '--train-lang',
      'en',
      '--lang',
      'es',
      rows,
      '--format',
      'jsonl',
      '--save',
      saved,
    );
    expect(jsonLines(trained.stdout)).toEqual(expected.map((each, index) => ({ ...each, row: index + 2 })));
    expect(trained.stderr).toMatch(/law +1.00 +0.50 +0.67 +2\n.*Macro F1 0.222 and accuracy 0.333/s);
    expect(wordkin('categorize', '--model', saved, '--lang', 'es', rows, '--format', 'jsonl').stdout).toBe(
      trained.stdout,
    );
  });

  test.each([
    ['one column', ['text', '', 'El juez', '', '', 'La sopa', '', '']],
    ['several', ['note,text', ',', ',El juez', '', 'note,text', 'x,La sopa', ',']],
  ])('keep step with the blank rows of %s', (_, lines) => {
    const { stdout } = wordkin(
      'categorize',
      '--train',
      examples,
      '--train-lang',
      'en',
      '--lang',
      'es',
      file('gaps.csv', lines),
      '-f',
      'jsonl',
    );
    const [law, none, food] = expected;
    expect(jsonLines(stdout)).toEqual(
      [none, law, none, none, food].map((each, index) => ({ ...each, row: index + 2 })),
    );
  });

  test("keep step with a workbook's blank rows", async () => {
    const book = utils.book_new(utils.aoa_to_sheet([[], ['text'], ['a'], [], [], ['b']]), 'A');
    const documents = await Array.fromAsync(readDocuments({ name: 'a.xlsx', bytes: write(book, { type: 'buffer' }) }));
    expect(documents.map(({ row, text }) => row + text)).toEqual(['3a', '4', '5', '6b']);
  });

  test('give a blank row no id of another', () => {
    const sheet = file('ids.csv', ['id,text', '2,El juez', ',', '7,La sopa']);
    const { stdout } = wordkin(
      'categorize',
      '--train',
      examples,
      '--train-lang',
      'en',
      '--lang',
      'es',
      sheet,
      '-f',
      'csv',
    );
    expect(stdout.match(/^\d*(?=,)/gm)).toEqual(['2', '', '7']);
  });

  test('name the row at fault, and never save over an input', () => {
    const bad = file('bad.csv', ['text,category', 'rain,weather', 'soup,']);
    expect(wordkin('categorize', '--train', bad, '--lang', 'en', rows)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/row 3: no category/),
    });
    expect(wordkin('categorize', '--train', examples, '--lang', 'en', '--save', examples)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/it is the input/),
    });
  });

  test('serve all three methods', async () => {
    const server = await startServer({ port: 0, sources: { home: (await withCorpora('de', 'en')).home } });
    const post = async (path, body) =>
      (await fetch(server.url + path, { method: 'POST', body: JSON.stringify(body) })).json();
    try {
      const documents = ['El juez', '', 'La sopa'];
      const first = await post('/categorize', {
        train,
        trainLanguage: 'en',
        language: 'es',
        documents,
        returnModel: true,
      });
      expect(first).toEqual({ labels: expected, model });
      expect(await post('/categorize', { model, language: 'es', documents })).toEqual({ labels: expected });
      expect(await post('/categorize', { language: 'es', documents })).toMatchObject({ status: 400 });
      expect(await post('/similar', { from: 'de', to: 'en', word: 'Pflixa', top: 1 })).toMatchObject({
        neighbours: [{ term: 'nurse' }],
      });
      const sides = { source: [{ id: 1, terms: ['Schiff'] }], target: [{ id: 1, terms: ['ship'] }] };
      expect(await post('/align', { from: 'de', to: 'en', ...sides, skos: true })).toMatchObject({
        skos: expect.stringContaining('skos:exactMatch'),
      });
    } finally {
      await server.close();
    }
  });
});
