import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addCorpus, countByTerm, match, matchFiles, occurrences } from '../../../lib/index.ts';
import { runCommand } from '../../support/command.ts';
import { newHome } from '../../support/orchard.ts';

const folder = newHome();
function file(name, content) {
  const path = join(folder, name);
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, content);
  return path;
}

async function allIn(terms, paths, options = {}) {
  const all = [];
  for await (const batch of matchFiles(terms, paths, { language: 'en', ...options })) all.push(...batch);
  return all;
}

describe('in texts', () => {
  test('gives the matches, and counts by term and by document', () => {
    const terms = ['pear', { term: 'aubergine', forms: ['eggplant'] }, 'knife', 'knife'];
    expect(match({ language: 'English', terms, documents: ['A knife, two knives.', '', '🍆 Eggplants'] })).toEqual({
      matches: [
        { term: 'knife', text: 'knife', document: 0, start: 2, end: 7 },
        { term: 'knife', text: 'knives', document: 0, start: 13, end: 19 },
        { term: 'aubergine', text: 'Eggplants', document: 2, start: 3, end: 12 },
      ],
      terms: [
        { term: 'knife', count: 2, documents: 1 },
        { term: 'aubergine', count: 1, documents: 1 },
        { term: 'pear', count: 0, documents: 0 },
      ],
      documents: [2, 0, 1],
    });
  });

  test('context keeps to its line, and to whole words', () => {
    const { matches } = match({ language: 'en', terms: ['pear'], documents: ['No.\nA pear is sweeter'], context: 8 });
    expect(matches).toMatchObject([{ before: 'A ', after: ' is' }]);
  });

  test.each([
    [{ terms: [' '] }, /no terms/],
    [{ terms: ['a'.repeat(201)] }, /200/],
    [{ terms: Array.from({ length: 200_001 }, (_, at) => `t${at}`) }, /limit of 200000/],
    [{ language: 'Klingon' }, /Unknown language/],
    [{ documents: 'text' }, /documents/],
  ])('refuses bad input: %#', (change, message) => {
    expect(() => match({ language: 'en', terms: ['pear'], documents: [], ...change })).toThrow(message);
  });

  test('in any text, matches are in order and apart, and a term is found in itself', () => {
    const text = fc.string({
      unit: fc.oneof(fc.constantFrom(..."ab -'.,\n猫"), fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 })),
    });
    const holds = (language, given, documents) => {
      const terms = given.map((term) => `x${term.slice(0, 20).toWellFormed()}`);
      const found = match({ language, terms, documents });
      for (const [at, { document, start, end, text }] of found.matches.entries()) {
        expect(documents[document].slice(start, end)).toBe(text);
        const last = found.matches[at - 1];
        expect(start).toBeGreaterThanOrEqual(last?.document === document ? last.end : 0);
      }
      const [{ term }] = found.terms;
      expect(match({ language, terms: [term], documents: [term] }).matches.length).toBeGreaterThan(0);
    };
    const inputs = [fc.constantFrom('en', 'zh'), fc.array(text, { minLength: 1 }), fc.array(text)];
    fc.assert(fc.property(...inputs, holds), { seed: 1, numRuns: 200 });
  });
});

describe('in files', () => {
  test('offsets and lines hold through a long file, however it was saved', async () => {
    const text = '😀 Sweet\r\npotatoes and pears.\r\n\r\n'.repeat(9000);
    for (const content of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text}`, 'utf16le')]) {
      const found = await allIn(['sweet potato', 'pear'], [file('long.txt', content)], { context: 5 });
      expect(found).toHaveLength(18_000);
      expect(found.filter((each) => text.slice(each.start, each.end) !== each.text)).toEqual([]);
      expect(found.at(-1)).toMatchObject({ text: 'pears', line: 26_999 });
    }
  });

  test('markup is no text, and a file that is no document is named and left out', async () => {
    file('site/a.html', '<!doctype html><script>pear()</script>\n<p class="pear">Two <b>pe</b>ars</p>');
    file('site/b.png', Buffer.of(137, 80, 78, 71, 0, 0));
    const notes = [];
    const found = await allIn(['pear'], [join(folder, 'site')], { onNote: (note) => notes.push(note) });
    expect(found).toMatchObject([{ text: 'pears', file: join(folder, 'site/a.html'), line: 2 }]);
    expect(notes).toEqual([expect.stringContaining('b.png')]);
  });

  test('a corpus has the same counts, and shows each occurrence with its place', async () => {
    const home = newHome();
    const paths = [
      file('a.txt', 'A pear and a prickly pear.\nNothing.\nPears, pears.\n'),
      file('b.md', '# Fruit\n\n\nOne *pear*.\n'),
    ];
    await addCorpus(paths, { language: 'en', home });
    const among = ['prickly pear', 'pear'];
    expect((await countByTerm(among, paths, { language: 'en' }))[0]).toEqual({ term: 'pear', count: 4, documents: 3 });
    const ask = (more) => occurrences({ language: 'en', term: 'pear', among, ...more }, { home });
    const all = await ask({});
    expect(all.occurrences.map((each) => `${each.file}:${each.line} ${each.before}[${each.text}]`).sort()).toEqual([
      'a.txt:1 A [pear]',
      'a.txt:3 Pears, [pears]',
      'a.txt:3 [Pears]',
      'b.md:4 One [pear]',
    ]);
    for (const offset of [1, 2, 3, 4]) {
      expect(await ask({ offset, limit: 2 })).toEqual({
        count: 4,
        occurrences: all.occurrences.slice(offset, offset + 2),
      });
    }
  });
});

describe('the command', () => {
  const [list, text] = [
    file('list.txt', 'Apfel\nrote Bete\nQuitte\n'),
    file('text.txt', 'Äpfel und rote Beten.\nEin Apfel.\n'),
  ];
  const run = async (...words) => (await runCommand(folder, 'match', list, '--lang', 'de', text, ...words)).stdout;

  test('prints JSON Lines with offsets', async () => {
    expect(
      (await run('--format', 'jsonl'))
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { term: 'Apfel', text: 'Äpfel', file: text, start: 0, end: 5 },
      { term: 'rote Bete', text: 'rote Beten', file: text, start: 10, end: 20 },
      { term: 'Apfel', text: 'Apfel', file: text, start: 26, end: 31 },
    ]);
  });

  test('prints a concordance by default', async () => {
    const lines = (await run()).split('\n');
    expect(lines[2]).toMatch(/line 1 +rote Bete +Äpfel und +\[rote Beten\]\.$/);
    expect(lines[3].indexOf('[Apfel]')).toBe(lines[2].indexOf('[rote'));
  });

  test('counts by term, by file and by document', async () => {
    const [terms, files, documents] = await Promise.all(
      ['term', 'file', 'document'].map((by) => run('--count', by, '-f', 'json')),
    );
    expect(JSON.parse(terms).map(Object.values)).toEqual([
      ['Apfel', 2, 2],
      ['rote Bete', 1, 1],
      ['Quitte', 0, 0],
    ]);
    expect(JSON.parse(files)).toMatchObject([
      { file: text, count: 3, terms: [{ term: 'Apfel', count: 2 }, { count: 1 }] },
    ]);
    expect(JSON.parse(documents)).toMatchObject([
      { line: 1, count: 2 },
      { line: 2, count: 1 },
    ]);
  });

  test('a missing file is bad input', async () => {
    expect(await runCommand(folder, 'match', list, '--lang', 'de', 'absent.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('absent.txt'),
    });
  });
});
