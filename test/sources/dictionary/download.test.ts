import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, test } from 'vitest';
import { expand } from '../../../lib/app/wordkin.ts';
import { addDictionary } from '../../../lib/sources/dictionary/dictionaries.ts';
import { downloadDictionary } from '../../../lib/sources/dictionary/download.ts';
import { openStoredDictionaries } from '../../../lib/sources/dictionary/stored.ts';
import { runCommand } from '../../support/command.ts';
import { hasty, type Loopback, loopback } from '../../support/loopback.ts';
import { newHome } from '../../support/orchard.ts';

const german = (word, ...senses) => ({ word, lang: 'German', lang_code: 'de', pos: 'noun', senses });
const sense = (gloss, more = {}) => ({ glosses: [gloss], ...more });
const GERMAN = [
  german('Bello', sense('dog', { tags: ['colloquial'] })),
  german('Birne', sense('pear (fruit (raw), or tree); light bulb'), sense('A round, bald human head.')),
  german('Birnen', sense('pears', { tags: ['form-of', 'plural'] })),
  german('Grubenwagen', sense('a mine tub, dog', { links: [['mine tub', 'mine tub']] })),
  german('Hund', sense('dog, hound')),
];
const CRANE = {
  ...{ word: 'crane', lang: 'English', lang_code: 'en', pos: 'noun', senses: [sense('bird')] },
  translations: Object.entries({ de: 'Kranich', fi: 'kurki' }).map(([lang_code, word]) => ({
    lang_code,
    word,
    sense: 'bird',
  })),
};
const packed = (entries) => gzipSync(entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));

const FILES = {
  '/dictionary/German/kaikki.org-dictionary-German.jsonl.gz': packed(GERMAN),
  '/dictionary/English/kaikki.org-dictionary-English.jsonl.gz': packed([CRANE]),
  '/dictionary/Serbo-Croatian/kaikki.org-dictionary-SerboCroatian.jsonl.gz': packed([
    { ...german('krȕška', sense('pear')), lang: 'Serbo-Croatian', lang_code: 'sh' },
  ]),
  '/dictionary/Norwegian%20Bokm%C3%A5l/kaikki.org-dictionary-NorwegianBokm%C3%A5l.jsonl.gz': packed([
    { ...german('pære', sense('a pear')), lang: 'Norwegian Bokmål', lang_code: 'nb' },
  ]),
  '/dictionary/raw-wiktextract-data.jsonl.gz': packed([CRANE, ...GERMAN]),
};

let site: Loopback;
afterEach(() => site?.close());

async function setUp() {
  site = await loopback(({ url, headers }, response) => {
    const file = FILES[url.pathname];
    if (!file) return { status: 404, json: null };
    const start = Number(/\d+/.exec(headers.range ?? '0')[0]);
    const range = start > 0 && { 'content-range': `bytes ${start}-${file.length - 1}/${file.length}` };
    response
      .writeHead(range ? 206 : 200, { 'content-length': file.length - start, ...range })
      .end(file.subarray(start));
  });
  const home = newHome();
  return {
    home,
    download: (language, options = {}) => downloadDictionary({ language, home, url: site.url, ...hasty(), ...options }),
    lookUp: (words, from, to) => openStoredDictionaries(home)[0].lookUp(words, from, to),
  };
}

test("the command adds a language's glosses, the plainest first, and keeps no download", async () => {
  const { home, lookUp } = await setUp();
  const { stdout } = await runCommand(home, 'dictionary', 'download', 'German', '--source-url', `kaikki=${site.url}`);
  expect(stdout).toContain('Added "Wiktionary": 7 pairs between de and en.');
  expect(await lookUp(['Birne', 'Birnen'], 'de', 'en')).toEqual([['pear', 'light bulb'], []]);
  expect(await lookUp(['dog'], 'en', 'de')).toEqual([['Hund', 'Grubenwagen', 'Bello']]);
  expect(readdirSync(join(home, 'downloads', 'kaikki'))).toEqual(['lock']);
});

test.each([
  ['hr', 'en', ['kruška', 'pear']],
  ['en', 'no', ['pear', 'pære']],
  ['de', 'fi', ['Kranich', 'kurki']],
])('finds the file for %s and %s', async (language, to, pair) => {
  const { download } = await setUp();
  expect(await download(language, { to })).toMatchObject({ sample: [pair], credit: { licence: 'CC BY-SA 4.0' } });
});

test('takes the file of all languages where the site has no other, and says so', async () => {
  const { download } = await setUp();
  const notes = [];
  expect((await download('fi', { onNote: (note) => notes.push(note) })).sample).toEqual([['kurki', 'crane']]);
  expect(notes).toEqual([expect.stringContaining('all of Wiktionary')]);
});

test('goes on from where a connection broke', async () => {
  const { download } = await setUp();
  site.faults.push(({ url }, response) => {
    const file = FILES[url.pathname];
    response.writeHead(200, { 'content-length': file.length }).write(file.subarray(0, 50), () => response.socket.end());
  });
  expect((await download('de')).pairs).toBe(7);
  expect(site.requests.at(-1).headers.range).toBe('bytes=50-');
});

test('a page in place of the file changes nothing, and the next call starts afresh', async () => {
  const { download, lookUp } = await setUp();
  await download('de');
  site.faults.push((_, response) => void response.end('Sorry, we are closed\nPlease, come later\n'));
  await expect(download('de')).rejects.toThrow("is not kaikki.org's JSON Lines");
  expect(await lookUp(['Hund'], 'de', 'en')).toEqual([['dog', 'hound']]);
  expect((await download('de')).replaced).toBe(true);
});

test('it fills gaps, but overrules neither an earlier glossary nor the senses that the lexicon tells apart', async () => {
  const { home } = await setUp();
  const add = (name, bytes) => addDictionary({ name, bytes }, { from: 'en', to: 'de', home });
  await add('own.tsv', Buffer.from('heron\tFischreiher'));
  const words = { Kran: 'crane', Kranich: 'crane', Reiher: 'heron', Knurzling: 'flurbo', Adebar: 'stork' };
  await add('kaikki', packed(Object.entries(words).map(([word, gloss]) => german(word, sense(gloss)))));
  const concept = { from: 'en', to: 'de', seeds: ['crane', 'heron', 'ibis', 'flurbo'], top: 100 };
  const { translations, terms } = await expand(concept, { home });
  expect(translations.map(({ term }) => term)).toEqual(['Kranich', 'Fischreiher', 'Ibis', 'Knurzling']);
  expect(terms.map(({ term }) => term)).toContain('Storch');
});

test("another edition's glosses are not taken for English", async () => {
  const { home } = await setUp();
  const bytes = packed([{ ...german('Hund', sense('Haustier')), lang: 'Deutsch' }]);
  await expect(addDictionary({ name: 'de', bytes }, { from: 'de', to: 'en', home })).rejects.toThrow('no translations');
});
