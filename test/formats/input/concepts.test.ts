import { expect, test } from 'vitest';
import { readConcepts } from '../../../lib/formats/input/concepts.ts';

const read = (content, defaults = { from: 'en', to: 'de' }) =>
  readConcepts({ name: 'in', bytes: Buffer.from(content) }, { defaults });

test.each([
  ['seeds in one cell', 'id,seeds\nfruit,"apple, pear"\ntrees,oak; elm'],
  ['seeds past the last heading', 'id,seeds\nfruit,apple,pear\ntrees,oak,elm'],
  ['numbered columns', 'Seed 1,Seed 2,Seed 3,Concept\napple,pear,,fruit\noak,,elm,trees'],
  ['a row for each seed', 'id,seed\nfruit,apple\ntrees,oak\nFRUIT,pear\ntrees,elm'],
  ['merged cells', 'id,from,seed\nfruit,en,apple\n,,pear\ntrees,en,oak\n,,elm'],
  ['lists that a script printed', `id,seeds\nfruit,"['apple', 'pear']"\ntrees,"[""oak"",""elm""]"`],
  ['JSON Lines', '{"id":"fruit","seeds":["apple","pear"],"to":null}\n{"id":"trees","seeds":"oak, elm","comment":1}'],
])('reads %s', async (_, content) => {
  expect(await read(content)).toMatchObject([
    { id: 'fruit', from: 'en', to: 'de', seeds: ['apple', 'pear'] },
    { id: 'trees', from: 'en', to: 'de', seeds: ['oak', 'elm'] },
  ]);
});

test('keeps apart rows that share an id but not a language, or that are lists already', async () => {
  const concepts = await read('id,to,seeds\na,de,x\na,fr,y\na,de,z\nb,de,x;y\nb,de,z;w');
  expect(concepts.map(({ seeds }) => seeds.join(''))).toEqual(['xz', 'y', 'xy', 'zw']);
});

test("a row's cells come before the defaults", async () => {
  const table = 'seeds,to,top,not,evidence,senses,reject\ncrane;heron,Spanish,5,a;b,Text;bridge,crane=grulla,c\noak';
  expect(await read(table, { from: 'en', to: 'de', top: 9, not: ['z'] })).toMatchObject([
    {
      to: 'es',
      top: 5,
      not: ['a', 'b'],
      evidence: ['text', 'bridge'],
      senses: [{ seed: 'crane', term: 'grulla' }],
      reject: ['c'],
    },
    { to: 'de', top: 9, not: ['z'] },
  ]);
});

test('gives a concept for each target, and "all" leaves out its own language', async () => {
  const targets = (await read('from,to,seeds\nen,"de, fr, German",oak\nfr,all,chêne')).map(({ to }) => to);
  expect(targets.slice(0, 2)).toEqual(['de', 'fr']);
  expect(targets.slice(2)).toHaveLength(45);
  expect(targets.slice(2)).not.toContain('fr');
});

test('a bad row or language fails alone, and is named', async () => {
  const outcomes = await read('id,to,seeds,top\na,xx;fr,oak;elm\nb,de,\nc,de,oak;elm,many\nd,de,oak;elm');
  expect(outcomes.map(({ id, to, error }) => [id, to, error?.message])).toEqual([
    ['a', 'xx', expect.stringMatching(/row 2: Unknown language "xx"/)],
    ['a', 'fr', undefined],
    ['b', 'de', expect.stringMatching(/row 3: .*"seeds" is missing/)],
    ['c', 'de', expect.stringMatching(/row 4: .*"top".*"many"/)],
    ['d', 'de', undefined],
  ]);
});

test.each([
  ['id,seeds\n', {}, 'has no concepts'],
  ['seeds\noak', { from: 'en' }, 'give --to'],
  ['{"seeds"\n{"seeds"', {}, 'line 1: not valid JSON'],
  [`seeds\n${'oak\n'.repeat(100_001)}`, { from: 'en', to: 'de' }, 'limit of 100000'],
])('refuses the whole file (%#)', (content, defaults, message) =>
  expect(read(content, defaults)).rejects.toThrow(message),
);

test('reads the example', async () => {
  const concepts = await readConcepts('examples/concepts.csv', { defaults: { to: 'fr' } });
  expect(concepts.map((concept) => concept.seeds.length)).toEqual([3, 3, 3, 3]);
});
