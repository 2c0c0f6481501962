import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openLexicon } from '../../../lib/lexicon/open.ts';
import { localDocuments, openLocalSearch } from '../../../lib/sources/corpus/local-search.ts';
import { TermMatcher } from '../../../lib/sources/matching/term-matcher.ts';
import { combineSearch } from '../../../lib/sources/search/combine.ts';
import { countsQuery } from '../../../lib/sources/search/query.ts';
import { indexed, workspace } from './support.ts';

async function counts({ home, options: { language } }, terms, wrap = (search) => search) {
  const search = openLocalSearch(home, { embeddedIndex: false });
  const [answer] = await wrap(search)
    .answer([countsQuery(language, terms)])
    .finally(() => search.close());
  return answer.occurrences?.map(({ count, documents }) => [count, documents]);
}

test('counts each term over all its forms, and over all that was added', async () => {
  const space = await indexed('en', ['Apples, an apple and sweet potatoes.', 'It is sweet.', 'Potato and apple.']);
  const terms = ['apple', 'potato', 'sweet potato', 'quince'];
  expect(await counts(space, terms)).toEqual([
    [3, 2],
    [1, 1],
    [1, 1],
    [0, 0],
  ]);
  await space.add(space.file('more.txt', ['An apple and a quince.']));
  expect(await counts(space, terms)).toEqual([
    [4, 3],
    [1, 1],
    [1, 1],
    [1, 1],
  ]);
});

test('there are no counts without a corpus', async () => {
  expect(await counts(workspace('de'), ['Apfel'])).toBeUndefined();
});

test('no other source is asked', async () => {
  const space = await indexed('en', ['An apple.']);
  const other = {
    traits: { name: 'other' },
    coverage: async () => ({ version: '1', credits: [] }),
    answer: () => expect.unreachable(),
  };
  expect(await counts(space, ['apple'], (local) => combineSearch([other, local]))).toEqual([[1, 1]]);
});

test('a damaged index is built again', async () => {
  const space = await indexed('en', ['An apple.', 'Two apples.']);
  await counts(space, ['apple']);
  const path = join(space.store, space.stored('.positions')[0]);
  writeFileSync(path, readFileSync(path, 'latin1').replace('apples', 'applez'), 'latin1');
  expect(await counts(space, ['apple'])).toEqual([[2, 2]]);
});

test.each([
  ['en', ' ', 'sweet potato potatoes Potato salad of the WHO who Turkey turkey x-ray ray sweet-potato , . mice'],
  ['ja', '', '東京 都 京都 の 猫 を 食べ ました 。 バイオリン PC'],
])('the counts are those of reading the text: %s', async (language, joint, vocabulary) => {
  const phrase = (maxLength) =>
    fc.array(fc.constantFrom(...vocabulary.split(' ')), { minLength: 1, maxLength }).map((words) => words.join(joint));
  const space = await indexed(language, fc.sample(phrase(30), { seed: 1, numRuns: 400 }));
  const documents = [...localDocuments(space.home, language)];
  const agrees = async (terms) => {
    const matcher = new TermMatcher(terms, language, openLexicon());
    const found = documents.map((text) => matcher.find(text));
    const read = terms.map((_, at) =>
      found.map((hits) => hits.filter(({ term }) => term === at).length).filter(Boolean),
    );
    expect(await counts(space, terms)).toEqual(read.map((each) => [each.reduce((a, b) => a + b, 0), each.length]));
  };
  await fc.assert(fc.asyncProperty(fc.array(phrase(3), { maxLength: 8 }), agrees), { seed: 1, numRuns: 15 });
});
