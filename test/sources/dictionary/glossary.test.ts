import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { tablePairs } from '../../../lib/sources/dictionary/pairs.ts';
import { runCommand } from '../../support/command.ts';
import { newHome } from '../../support/orchard.ts';

async function read(content: string, options = {}) {
  const input = { name: 'glossary', bytes: Buffer.from(content) };
  const blocks = await Array.fromAsync(tablePairs(input, { from: 'en', to: 'de', ...options }, {}));
  return blocks.flatMap(({ pairs }) => pairs.map((pair) => pair.join('=')));
}

const APRICOT = ['apricot=Marille', 'apricot=Aprikose'];
const PARTS = 'English,Part of speech,Übersetzung\napricot,noun,"Marille, Aprikose"\n';

test.each([
  ['apricot,"Marille; Aprikose"'],
  ['apricot;"Marille, Aprikose"'],
  ['apricot,Marille; Aprikose'],
  ['apricot;Marille, Aprikose'],
  ['apricot,"Marille|Aprikose"'],
  ['apricot\t"Marille\nAprikose"'],
  ['apricot (fruit, tree)\tMarille {f} [österr., bayr.], Aprikose'],
  ['apricot (fruit, tree);Marille, Aprikose'],
  ['[bot.] apricot <apr.>\tMarille{f}[österr.]; Aprikose(f.)'],
  ['(an) apricot\tMarille (f.) (österr.); Aprikose {f}{ugs.}'],
  ['Term [de]\tTerm [en]\nMarille, Aprikose\tapricot'],
  ['"apricot (fruit; tree)","Marille; Aprikose"'],
  ['apricot\tMarille, Aprikose\tnoun'],
  ['Wort,Übersetzung\napricot,"Marille, Aprikose"'],
  ['Österreichisch,English\n"Marille, Aprikose",apricot'],
  ['deu,eng\n"Marille, Aprikose",apricot'],
  ['Deutsch;Wortart;Englisch\nMarille, Aprikose;Substantiv;apricot'],
  ['Exported,today\nTerm [en],Description [en],Term [de_AT]\napricot,A fruit,"Marille, Aprikose"'],
  [PARTS, { toColumn: 'übersetzung' }],
  [PARTS, { fromColumn: 'English', toColumn: 3 }],
  [PARTS, { fromColumn: 1, toColumn: '3' }],
  ['7,"Marille, Aprikose",noun,apricot', { fromColumn: 4, toColumn: 2 }],
  ['{"a":"apricot","b":["Marille","Aprikose"]}', { fromColumn: 'a', toColumn: 'b' }],
])('reads %j %j', async (content, options) => {
  expect(await read(content, options)).toEqual(APRICOT);
});

test.each([
  ['German\tDeutsch\nEnglish\tEnglisch', ['German=Deutsch', 'English=Englisch']],
  ['word\tWort\nterm\tBegriff', ['word=Wort', 'term=Begriff']],
  ['poly(vinyl chloride)\tPVC\n1,3-butadiene\tButadien', ['poly(vinyl chloride)=PVC', '1,3-butadiene=Butadien']],
  ['(S)-ketamine\tEisen(III)-oxid', ['(S)-ketamine=Eisen(III)-oxid']],
  ['foot;Fuß;0,5\nhand;Hand;0,7', ['foot=Fuß', 'hand=Hand']],
  ['flurbo\tKnurz\nlaptop\tNotebook', ['flurbo=Knurz', 'laptop=Notebook']],
])('takes %j as it stands', async (content, pairs) => expect(await read(content)).toEqual(pairs));

test.each([
  [PARTS, 'Its columns are 1 "English", 2 "Part of speech", 3 "Übersetzung". Name the two with --from-column'],
  ['apricot,noun,Marille\npear,noun,Birne', 'does not say which columns'],
  ['flurbo,Substantiv,Knurz', 'does not say which columns'],
  ['Term,English,Deutsch\na,apricot,Marille', '"Term" and "English". Name the two'],
  ['apricot,noun\npear,noun\nquince,noun\nugly,adjective', 'en in both columns'],
  ['Marille,apricot', 'de first and en second'],
  ['Knurzling,apricot\nParadeiser,tomato', 'de first and en second'],
  ['[["Marille","apricot"]]', 'de first and en second'],
  ['term,translation\nMarille,apricot', 'de first and en second'],
  ['кнурц,flurbo', 'ru first and en second', { to: 'ru' }],
  ['bank (river, lake),Ufer', 'row 1: "bank (river" is cut inside its brackets'],
  ['apricot,Marille;Aprikose', 'could have ";" or ","'],
  ['apricot,"Marille" f\ntomato,Paradeiser', 'row 1: a quotation mark'],
  ['アプリコ,flurbo', 'ja first and en second', { to: 'ja' }],
  ['apricot,"Marille" f', 'row 1: a quotation mark'],
  [PARTS, 'no column "Deutsch"', { toColumn: 'Deutsch' }],
  [PARTS, 'no column 4', { toColumn: 4 }],
  [PARTS, 'a column for each language', { fromColumn: 1, toColumn: 1 }],
])('refuses %j', (content, message, options) =>
  expect(read(content, options)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(message),
  }),
);

test('columns that are both named are taken on trust', async () =>
  expect(await read('Marille,apricot', { fromColumn: 1, toColumn: 2 })).toEqual(['Marille=apricot']));

test('reads what another CSV writer wrote with no header, whatever stands between the alternatives', () => {
  const words = {
    apricot: ['Marille', 'Aprikose'],
    'bank (river, lake)': ['Ufer'],
    'sweet potato': ['Süßkartoffel', 'Batate'],
  };
  return fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(Object.entries(words), { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom(', ', '; ', ' | ', '\n'),
      fc.boolean(),
      async (entries, delimiter, between, quotes) => {
        const text = Papa.unparse(
          entries.map(([en, de]) => [en, de.join(between)]),
          { delimiter, quotes },
        );
        expect(await read(text)).toEqual(
          entries.flatMap(([en, de]) => de.map((term) => `${en.split(' (')[0]}=${term}`)),
        );
      },
    ),
  );
});

test('the command takes the columns by name, and shows the first pairs', async () => {
  const home = newHome();
  writeFileSync(join(home, 'g.csv'), PARTS);
  const options = ['--from', 'en', '--to', 'de', '--to-column', 'Übersetzung'];
  const { stdout } = await runCommand(home, 'dictionary', 'add', ...options, join(home, 'g.csv'));
  expect(stdout).toBe('Added "g": 2 pairs between en and de.\n  apricot  →  Marille\n  apricot  →  Aprikose\n');
});
