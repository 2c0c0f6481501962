import { cpSync, mkdirSync, mkdtempSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { expand } from '../../../lib/app/wordkin.ts';
import { addDictionary, listDictionaries, removeDictionary } from '../../../lib/sources/dictionary/dictionaries.ts';
import { dictionaryFiles } from '../../../lib/sources/dictionary/folder.ts';
import { openStoredDictionaries } from '../../../lib/sources/dictionary/stored.ts';
import { memorySearch } from '../../support/memory-search.ts';

function setUp() {
  const home = mkdtempSync(join(process.env.WORDKIN_HOME!, 'home-'));
  return {
    home,
    add(name: string, content: string | Buffer, options = {}) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), content);
      return addDictionary(join(home, name), { home, from: 'en', to: 'de', ...options });
    },
    lookUp: (words, from = 'en', to = 'de') => openStoredDictionaries(home)[0]!.lookUp(words, from, to),
    names: () => listDictionaries({ home }).map(({ name }) => name),
  };
}

describe('a table', () => {
  it.each([
    ['words.tsv', 'foot\tFuß\nfoot\tPfote\n'],
    ['words.tsv.gz', gzipSync('foot\tFuß\tnoun\nfoot\tPfote\tnoun\n')],
    ['words.csv', '\ufeffNote;Deutsch;English\r\nx;"Fuß; Pfote";foot\r\n'],
    ['words.csv', 'de-AT,en-GB\nFuß,foot\nPfote,foot\n'],
    ['words.jsonl', '{"en":"foot","de":["Fuß","Pfote"]}\n'],
    ['words.json', '[["foot","Fuß"],["foot","Pfote"],["foot","Fuß"]]'],
  ])('in %s translates both ways, in any letter case', async (name, content) => {
    const { add, lookUp } = setUp();
    await add(name, content);
    expect(await lookUp(['FOOT', 'hand'])).toEqual([['Fuß', 'Pfote'], []]);
    expect(await lookUp(['fuss'], 'de', 'en')).toEqual([['foot']]);
    expect(await lookUp(['foot'], 'en', 'fr')).toEqual([[]]);
  });

  it('prefers the spelling as typed, and reports the rows left out', async () => {
    const { add, lookUp } = setUp();
    expect(await add('a.tsv', 'Turkey\tTürkei\nhen\t\nturkey\tTruthahn\n')).toMatchObject({
      pairs: 2,
      skipped: { rows: 1, first: 2 },
    });
    expect(await lookUp(['turkey'])).toEqual([['Truthahn', 'Türkei']]);
  });

  it('overrules the lexicon, and is credited', async () => {
    const { home, add } = setUp();
    await add('austrian.tsv', 'apricot\tMarille\n', { licence: 'CC0' });
    const search = [memorySearch({ de: ['Marille, Birne und Kirsche'] })];
    const { translations, sources } = await expand(
      { from: 'en', to: 'de', seeds: ['apricots', 'pear'] },
      { home, search },
    );
    expect(translations[0]).toMatchObject({ term: 'Marille', dictionary: 'austrian' });
    expect(sources).toContainEqual({ name: 'austrian', licence: 'CC0' });
  });

  it.each([
    ['', 'has no row with a word and its translation'],
    ['Fuß,foot\nApfel,apple\nHund,dog\n', 'seems to have de first and en second'],
    ['1,foot,Fuß\n2,dog,Hund\n3,cat,Katze\n', 'has numbers where words should be'],
    ['fr,en\npied,foot\n', 'headed fr and en, but --from and --to say en and de'],
    [`${'hand,Hand\n'.repeat(20_000)}"foot,Fuß\n`, 'row 20001'],
  ])('that is bad leaves the earlier import as it was', async (content, message) => {
    const { home, add, lookUp } = setUp();
    await add('a.csv', 'foot,Fuß\n');
    await expect(add('a.csv', content)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(message),
    });
    expect(await lookUp(['foot', 'hand'])).toEqual([['Fuß'], []]);
    expect(readdirSync(join(home, 'dictionaries'))).toHaveLength(1);
  });
});

describe("kaikki's JSON Lines", () => {
  const listed = (sense: string, words: object) =>
    Object.entries(words).map(([lang_code, word]) => ({ lang_code, word, sense }));
  const content = [
    { title: 'cranes', redirect: 'crane', pos: 'hard-redirect' },
    {
      word: 'crane',
      lang_code: 'en',
      pos: 'noun',
      translations: [
        ...listed('bird', { de: 'Kranich', ru: 'жура́вль', cmn: '鶴 /鹤' }),
        { lang_code: 'de', note: 'none' },
      ],
      senses: [
        { translations: [...listed('machine', { ru: 'кран' }), { code: 'de', word: 'Kran', sense: 'machine' }] },
      ],
    },
  ]
    .map((entry) => JSON.stringify(entry))
    .join('\n');

  it.each([
    ['en', 'de', 'crane', ['Kranich', 'Kran']],
    ['zh', 'en', '鶴', ['crane']],
    ['de', 'ru', 'Kranich', ['журавль']],
  ])('give %s to %s', async (from, to, word, translations) => {
    const { add, lookUp } = setUp();
    expect((await add('kaikki.jsonl', content, { from, to })).credit.name).toBe('Wiktionary');
    expect(await lookUp([word], from, to)).toEqual([translations]);
  });

  it('name a line that is cut short, and languages that are not there', async () => {
    const { add } = setUp();
    await expect(add('kaikki.jsonl', `${content}\n{"word":`)).rejects.toThrow('line 3: not valid JSON');
    await expect(add('kaikki.jsonl', content, { to: 'fi' })).rejects.toThrow('no translations between en and fi');
  });
});

describe('the store', () => {
  it('replaces an import of the same file, but not of another with its name', async () => {
    const { home, add, names } = setUp();
    await add('a/terms.tsv', 'foot\tFuß\n');
    await add('b/terms.tsv', 'hand\tHand\n');
    expect(await add('a/terms.tsv', 'knee\tKnie\n')).toMatchObject({ name: 'terms', replaced: true });
    expect(names()).toEqual(['terms', 'terms-2']);
    removeDictionary('terms', { home });
    expect(names()).toEqual(['terms-2']);
    expect(() => removeDictionary('terms', { home })).toThrow('No dictionary is named "terms"');
  });

  it('keeps any name inside its folder, and asks which of two to remove', async () => {
    const { home, add } = setUp();
    await Promise.all([
      add('a.tsv', 'foot\tFuß\n', { name: '../x' }),
      add('b.tsv', 'foot\tpied\n', { name: '../x', to: 'fr' }),
    ]);
    expect(() => removeDictionary('../x', { home })).toThrow('--from and --to');
    removeDictionary('../x', { home, to: 'French' });
    expect(listDictionaries({ home })).toMatchObject([{ name: '../x', to: 'de' }]);
  });

  it('says what to do about a file that is cut short, and that works', async () => {
    const { home, add, names, lookUp } = setUp();
    await add('a.tsv', 'foot\tFuß\n');
    truncateSync(dictionaryFiles(home)[0]!, 9000);
    await expect(lookUp(['foot'])).rejects.toThrow('is damaged. Add it again');
    await add('a.tsv', 'foot\tFuß\n');
    expect(names()).toEqual(['a']);
  });

  it('opens format 1', async () => {
    const { home, lookUp } = setUp();
    cpSync('test/fixtures/formats/dictionary-1.sqlite', join(home, 'dictionaries', 'sample.sqlite'));
    expect(await lookUp(['Marille'], 'de', 'en')).toEqual([['apricot']]);
  });
});
