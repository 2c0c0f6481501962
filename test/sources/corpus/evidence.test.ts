import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { expand, exportResults, removeCorpus } from '../../../lib/index.ts';
import { openLocalSearch } from '../../../lib/sources/corpus/local-search.ts';
import { Records } from '../../../lib/sources/lists/records.ts';
import { column, docxOf, pdfOf } from '../../support/office.ts';
import { manyLines, workspace } from './support.ts';

const FRUIT = ['Apples', 'Pears', 'Plums', 'Zibberberries', 'Cherries'];
const SENTENCE = 'The farm sells apples, pears, plums, zibberberries and cherries.';
const CONCEPT = { from: 'en', to: 'en', seeds: ['apple', 'pear', 'plum'], evidence: ['text' as const], top: 10 };

async function placesOf({ home }, term, language = 'en') {
  const search = openLocalSearch(home);
  const [{ lists }] = await search.answer([{ language, match: { kind: 'listed', forms: [term] }, snippets: 100 }]);
  search.close();
  const [records, places] = [new Records(lists), []];
  for (let record = 0; record < records.length; record = records.next(record)) places.push(records.place(record));
  return places;
}

it.each([
  ['a.txt', `Notes\n\n${SENTENCE.toUpperCase()}`, 'ZIBBERBERRIES', { line: 3 }],
  ['a.md', `# Shop\n\nFruit:\n\n${FRUIT.map((item) => `- ${item}\n`).join('')}`, 'Zibberberries', { line: 5 }],
  ['a.csv', `id,text\n1,None.\n2,"${SENTENCE}"`, 'zibberberries', { row: 3 }],
  ['a.pdf', pdfOf([column(['Notes']), column(FRUIT.map((item) => `• ${item}`))]), 'Zibberberries', { page: 2 }],
  ['a.docx', docxOf(['Notes', SENTENCE]), 'zibberberries', { paragraph: 2 }],
])('a term from %s names its place', async (name, content, match, place) => {
  const { add, file, root, home } = workspace();
  file(`shop/2024/${name}`, content);
  await add(join(root, 'shop'));
  const result = await expand(CONCEPT, { home });
  const { example } = result.terms.find(({ term }) => term.startsWith('zibberberr'));
  expect(example).toEqual({
    text: expect.stringContaining(match),
    language: 'en',
    match,
    file: `shop/2024/${name}`,
    ...place,
  });
  const explained = String(await exportResults('table', [result], { explain: true }));
  expect(explained).toContain(`in: shop/2024/${name}, ${Object.entries(place).flat().join(' ')}`);
});

it('numbers lines through the blocks of several files, and counts the lists of each', async () => {
  const space = workspace();
  const long = manyLines(50_000).with(49_000, SENTENCE);
  const files = await space.add([space.file('a.txt', ['None.', SENTENCE]), space.file('b.txt', long)]);
  expect(files.map(({ lists }) => lists)).toEqual([1, 50_000]);
  expect((await placesOf(space, 'plum')).sort((a, b) => a.line - b.line)).toEqual([
    { file: 'a.txt', line: 2 },
    { file: 'b.txt', line: 49_001 },
  ]);
});

it('names the file that still holds a text', async () => {
  const space = workspace();
  await space.add([space.file('a.txt', SENTENCE), space.file('b.txt', SENTENCE)]);
  await removeCorpus(['a.txt'], space.options);
  expect(await placesOf(space, 'plum')).toEqual([{ file: 'b.txt', line: 1 }]);
});

it('gives no line for text that was stored without its blank lines', async () => {
  const space = workspace();
  cpSync('test/fixtures/formats/home-1', space.root, { recursive: true });
  expect((await placesOf(space, 'plum'))[0]).toEqual({ file: 'fruit.txt' });
});

it('gives a new Korean word once, without any of its particles', async () => {
  const { add, file, home } = workspace('ko');
  await add(
    file(
      'a.txt',
      ['을 샀다.', '이 맛있다.', '은 비싸다.'].map((end) => `사과, 포도, 복숭아, 샤인머스캣${end}`),
    ),
  );
  const { terms } = await expand({ ...CONCEPT, from: 'ko', to: 'ko', seeds: ['사과', '포도', '복숭아'] }, { home });
  expect(terms.map(({ term }) => term).filter((term) => /^샤인\S*$/.test(term))).toEqual(['샤인머스캣']);
});
