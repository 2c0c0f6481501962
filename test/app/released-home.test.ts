import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { categorizer, expand, listCorpora, listCorrections, listDictionaries, repairCorpora } from '../../lib/index.ts';
import { localDocuments } from '../../lib/sources/corpus/local-search.ts';
import { workspace } from '../sources/corpus/support.ts';

// Version 0.1.0 made all of this, and was killed during the batch. It must never be made again by a later one.
const SAMPLE = 'test/fixtures/formats/home-1';
const CORPORA = [
  { language: 'de', name: 'Garten', licence: 'MIT', files: 1, documents: 3, bytes: 183 },
  { language: 'en', name: 'orchard', licence: 'CC0-1.0', files: 2, documents: 5, bytes: 301 },
];

function copy() {
  const space = workspace();
  cpSync(SAMPLE, space.root, { recursive: true });
  return space;
}

const corporaIn = (home) => listCorpora({ home }).sort((a, b) => a.language.localeCompare(b.language));
const jsonLines = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

it('has its corpora, and answers from them', async () => {
  const { home, ask } = copy();
  expect(corporaIn(home)).toEqual(CORPORA);
  const added = ['fruit', 'trees'].flatMap((name) =>
    readFileSync(`${SAMPLE}/orchard/${name}.txt`, 'utf8').trim().split('\n'),
  );
  expect([...localDocuments(home, 'en')].sort()).toEqual(added.sort());
  expect((await ask({ kind: 'listed', forms: ['plum', 'plums'] })).snippets).toContainEqual(
    expect.stringContaining('Marta'),
  );
  expect((await ask({ kind: 'phrase', term: 'the mill' })).count).toBe(2);
});

it('gains what a repair needs as soon as it is listed', async () => {
  const { home } = copy();
  listCorpora({ home });
  rmSync(join(home, 'corpora/de/catalog.json'));
  expect(await repairCorpora({ home, language: 'de' })).toEqual([]);
  expect(corporaIn(home)).toEqual(CORPORA);
});

it('applies its dictionary and corrections', async () => {
  const { home } = copy();
  expect(listDictionaries({ home })).toMatchObject([{ name: 'glossary', pairs: 2 }]);
  expect(listCorrections({ home })).toMatchObject([{ accept: ['Mispel'], reject: ['Quitte'] }]);
  const termsOf = async (...seeds) =>
    (await expand({ from: 'en', to: 'de', seeds }, { home })).terms.map(({ term }) => term);
  const fruit = await termsOf('apple', 'pear', 'plum');
  expect([fruit.includes('Mispel'), fruit.includes('Quitte')]).toEqual([true, false]);
  expect(await termsOf('cherry', 'apricot')).toContain('Marille');
});

it('labels with its categorizer, in another language', () => {
  const label = categorizer(JSON.parse(readFileSync(`${SAMPLE}/categorizer.json`, 'utf8')), { language: 'es' });
  const texts = ['Habrá lluvia, nieve y niebla.', 'El cantante toca la guitarra en el concierto.'];
  expect(texts.map((text) => label(text).category)).toEqual(['weather', 'music']);
});

it('resumes its batch, and keeps the results that it had', async () => {
  const { root, start } = copy();
  const [output, partial] = [join(root, 'terms.jsonl'), join(root, 'terms.jsonl.partial')];
  const had = jsonLines(join(partial, readdirSync(partial)[0])).map(({ outcome }) => outcome);
  const run = await start([join(root, 'concepts.csv'), '--top', '8', '-o', output], { name: 'batch' }).ended;
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining('Resuming: 2 of 4') });
  expect(jsonLines(output)).toMatchObject([...had, { id: 'stone' }, { id: 'timber' }]);
  expect(existsSync(partial)).toBe(false);
});
