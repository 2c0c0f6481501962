import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { beforeAll, expect, test } from 'vitest';
import {
  addCorpus,
  countByTerm,
  expand,
  exportResults,
  FORMATS,
  readConcepts,
  readListedTerms,
} from '../../lib/index.ts';
import { runCommand } from '../support/command.ts';
import { newHome } from '../support/orchard.ts';

const FRUIT = { from: 'en', to: 'de', seeds: ['apple', 'pear', 'plum'] };
const home = newHome();
const path = join(home, 'text.txt');
const counts = ({ terms }) => Object.fromEntries(terms.map(({ term, count, documents }) => [term, [count, documents]]));

beforeAll(async () => {
  writeFileSync(path, 'Wir ernten Äpfel, Birnen und Kirschen.\nEin Apfel liegt bei den Äpfeln.\nDie Mango ist reif.\n');
  await addCorpus([path], { language: 'de', home });
});

test.each([{}, { evidence: ['vectors'] }, { method: 'paper' }, { among: ['Apfel', 'Tisch'] }])(
  'each term has the counts that match gives: %j',
  async (options) => {
    const result = await expand({ ...FRUIT, ...options }, { home });
    expect(counts(result).Apfel).toEqual([3, 2]);
    expect(counts(result)).toEqual(counts({ terms: await countByTerm(result.terms, [path], { language: 'de' }) }));
  },
);

test('inCorpus keeps the terms that occur, in their order', async () => {
  const [all, kept] = [await expand(FRUIT, { home }), await expand({ ...FRUIT, inCorpus: true }, { home })];
  expect(Object.entries(counts(kept))).toEqual(Object.entries(counts(all)).filter(([, [count]]) => count > 0));
  expect(Object.keys(counts(kept))).toContain('Kirsche');
  expect(kept.cutoff).toBe(kept.terms.length);
  expect(kept.translations.map(({ term }) => term)).toContain('Pflaume');
});

test('with top, it gives the best that occur', async () => {
  const { terms } = await expand({ ...FRUIT, inCorpus: true, top: 4 }, { home });
  expect(terms.map(({ term }) => term).sort()).toEqual(['Apfel', 'Birne', 'Kirsche', 'Mango']);
});

test('a list too long for one query is counted whole', async () => {
  const among = [...Array.from({ length: 400 }, (_, at) => `${'Wort'.repeat(45)}${at}`), 'Mango'];
  const { terms } = await expand({ ...FRUIT, among }, { home });
  expect(terms.map(({ count }) => count).sort()).toEqual([...Array(400).fill(0), 1]);
});

test('without a corpus there are no counts, and inCorpus is refused', async () => {
  const english = { ...FRUIT, to: 'en' };
  expect((await expand(english, { home })).terms[0]).not.toHaveProperty('count');
  await expect(expand({ ...english, inCorpus: true }, { home })).rejects.toMatchObject({
    name: 'InputError',
    code: 'no-corpus',
  });
});

test('the command takes the option, and its tables have the columns', async () => {
  const words = ['expand', '--from', 'en', '--to', 'de', ...FRUIT.seeds, '--in-corpus'];
  const [table, csv] = await Promise.all([runCommand(home, ...words), runCommand(home, ...words, '--format', 'csv')]);
  expect(table.stdout).toMatch(/Count +Documents\n[\s\S]*Apfel .* 3 +2\n/);
  expect(csv.stdout).toMatch(/,count,documents\n[\s\S]*,Apfel,.*,3,2\n/);
  expect(csv.stdout).not.toContain(',Pflaume,');
});

test("a batch's cell overrules the option", async () => {
  const bytes = Buffer.from('seeds,in corpus\n"oak, elm",no\n"ash, fir",\n"yew, box",TRUE\n');
  const concepts = await readConcepts({ name: 'a.csv', bytes }, { defaults: { from: 'en', to: 'de', inCorpus: true } });
  expect(concepts.map(({ inCorpus, error }) => error ?? inCorpus)).toEqual([undefined, true, true]);
});

test('a workbook has the columns too', async () => {
  const book = read(await exportResults('xlsx', [await expand(FRUIT, { home })]));
  expect(utils.sheet_to_json(book.Sheets.Terms)).toContainEqual(
    expect.objectContaining({ de: 'Apfel', count: 3, documents: 2 }),
  );
});

test('a result with counts is a list for match in every format', async () => {
  const result = await expand({ ...FRUIT, inCorpus: true, top: 4 }, { home });
  for (const [format, { extension }] of Object.entries(FORMATS)) {
    const bytes = Buffer.from(await exportResults(format, [result]));
    const terms = await readListedTerms({ name: `list.${extension}`, bytes }, { language: 'de' });
    const found = await countByTerm(terms, [path], { language: 'de' });
    expect([format, found.reduce((sum, { count }) => sum + count, 0)]).toEqual([format, 6]);
  }
});
