import { gzipSync } from 'node:zlib';
import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportResults, FORMAT_NAMES, FORMATS } from '../../../lib/formats/export/formats.ts';
import { readListedTerms } from '../../../lib/formats/input/lists/read.ts';
import { anyTerms, HOSTILE, resultOf, termOf } from '../../support/results.ts';

const read = (content, options = {}, name = 'list.txt') =>
  readListedTerms({ name, bytes: Buffer.from(content) }, options);
const termsIn = async (...given) => (await read(...given)).map(({ term }) => term);
const FAILURE = { id: 'lost', from: 'en', to: 'de', error: { code: 'no-seeds', message: 'No seeds.' } };

function workbook(rows) {
  return write(utils.book_new(utils.aoa_to_sheet(rows), 'List'), { type: 'buffer', bookType: 'xlsx' });
}

describe.each(FORMAT_NAMES)('an export as %s', (format) => {
  const back = async (outcomes, language = 'de', options = {}) =>
    read(await exportResults(format, outcomes, options), { language }, 'no-extension');

  test('gives back each concept, without the failed ones and the glosses', async () => {
    const patterns = [{ pattern: 'C1 und C2', matches: 12 }];
    const fruit = resultOf([termOf('Apfel', { gloss: 'apple' }), 'Birne'], { id: 'fruit', patterns });
    const terms = await back([FAILURE, fruit, resultOf(HOSTILE)], 'de', { explain: true, field: 'my text' });
    expect(terms.map(({ term }) => term)).toEqual(['Apfel', 'Birne', ...HOSTILE]);
    expect(terms[1].id).toBe(format === 'lucene' ? 'Apfel, Birne' : 'fruit');
  });

  test('gives back any terms', () =>
    fc.assert(
      fc.asyncProperty(anyTerms, async (extra) => {
        const terms = ['Quitte', ...extra.map((term) => `${term}ö`)];
        expect((await back([resultOf(terms)], 'de', { single: true })).map(({ term }) => term)).toEqual(terms);
      }),
      { numRuns: 10, seed: 1 },
    ));

  test('keeps the forms that it holds', async () => {
    const terms = await back([resultOf([termOf('Apfel', { forms: ['Äpfel', 'Äpfeln'] })])]);
    const forms = ['table', 'xlsx', 'tbx'].includes(format) ? [] : ['Äpfel', 'Äpfeln'];
    expect(terms.flatMap(({ term, forms }) => [term, ...forms])).toEqual(['Apfel', ...forms]);
  });

  test.skipIf(['lucene', 'solr', 'elasticsearch', 'spacy'].includes(format))('gives one of its languages', async () => {
    const results = [resultOf(['Apfel']), resultOf(['apel'], { to: 'id' }), resultOf(['蘋果'], { to: 'zh-Hant' })];
    expect(await back(results, 'id')).toMatchObject([{ id: 'things', term: 'apel', forms: [], language: 'id' }]);
    expect(await back(results, 'zh')).toMatchObject([{ term: '蘋果', language: 'zh-Hant' }]);
    await expect(back(results, 'fr')).rejects.toThrow(/no terms in fr, only in de, id, zh-Hant/);
  });

  test('is read whole when it is long, and gzipped', async () => {
    const terms = Array.from({ length: 4000 }, (_, index) => `Größe ${index}`);
    const bytes = gzipSync(await exportResults(format, [resultOf(terms)]));
    expect(await termsIn(bytes, { language: 'de' }, `list.${FORMATS[format].extension}.gz`)).toEqual(terms);
  });
});

test.each([
  ['list.txt', '\ufeffseed\r\n\r\n salt, coarse \r\nword\r\n', ['seed', 'salt, coarse', 'word']],
  ['list.txt', '# Trees\n- oak\n2. ash\n#tag\n<b>', ['oak', 'ash', '#tag', '<b>']],
  ['list.txt', 'oak, ash; 1,3-butadiene\n', ['oak', 'ash', '1,3-butadiene']],
  ['list.csv', 'oak\n"salt, coarse"\nseed', ['oak', 'salt, coarse', 'seed']],
  ['list.csv', 'rank,terms\n1,"oak, ash"', ['oak', 'ash']],
  ['list.csv', 'Term\noak\nash', ['oak', 'ash']],
  ['list.csv', 'Trees\n\nNo.;Term;Note\n1;oak;tall', ['oak']],
  ['list.csv', 'Deutsch,Term [en-GB]\nEiche,oak\nUlme,\n', ['oak']],
  ['list.csv', '"id","term"\n"trees","oak"', ['oak']],
  ['list.txt', '\x1b[32moak\x1b[0m\nred\u00a0oak', ['oak', 'red oak']],
  ['list.json', '[\n {\n  "label": "TREE",\n  "pattern": "oak"\n }\n]', ['oak']],
  ['list.json', '["oak", "ash"]', ['oak', 'ash']],
  ['list.jsonl', '{"label":"TREE","pattern":[{"LOWER":"red"},{"LOWER":"oak"}]}', ['red oak']],
  ['list.xlsx', workbook([['oak'], ['seed'], ['salt, coarse']]), ['oak', 'seed', 'salt, coarse']],
  ['list.xlsx', workbook([['Term'], ['oak']]), ['oak']],
])('reads %s, case %#', async (name, content, terms) => {
  expect(await termsIn(content, { language: 'en' }, name)).toEqual(terms);
});

test("in another program's thesaurus, each concept is a list of its names", async () => {
  const turtle = `PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
    <http://example.org/car> skos:altLabel "auto"@en; skos:prefLabel "car"@en-GB, "Auto"@de; skos:broader <#vehicle> .`;
  expect(await read(turtle, { language: 'en' })).toMatchObject([
    { id: 'http://example.org/car', term: 'car' },
    { id: 'http://example.org/car', term: 'auto' },
  ]);
});

test.each([
  ['list.tsv', 'oak\tEiche\nash\tEsche', 'no header row that names "terms"'],
  ['list.xlsx', workbook([['oak', 'Eiche']]), 'no header row that names "terms"'],
  ['list.csv', 'id,from,to\noak,en,de\nash,en,de', 'no header row that names "terms"'],
  ['list.html', '<!DOCTYPE html><html><p>oak</p></html>', 'starts with the element "html"'],
  ['list.json', '{"query":{"match_all":{}}}', 'line 1: not a term'],
  ['list.txt', Buffer.from('Eiche\nFöhre', 'latin1'), 'line 2: not valid utf-8'],
])('refuses %s, case %#', (name, content, message) => expect(read(content, {}, name)).rejects.toThrow(message));
