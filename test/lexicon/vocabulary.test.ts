import { readdirSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { LANGUAGE_CODES } from '../../lib/text/language.ts';

const lexicon = openLexicon();
const { senses, taxonomy } = lexicon;
const termsOf = (words) => words.map(({ term }) => term);
const senseOf = (english, defined) =>
  lexicon
    .vocabulary('en')
    .find(english)
    .flatMap((entry) => entry.senses)
    .find(({ sense }) => senses.definition(sense)?.includes(defined)).sense;

test('callers share one lexicon, of at most 36 MB', () => {
  expect(openLexicon()).toBe(lexicon);
  const folder = new URL('../../data/lexicon/', import.meta.url);
  const sizes = readdirSync(folder).map((name) => statSync(new URL(name, folder)).size);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(36_000_000);
});

describe.each(LANGUAGE_CODES)('%s', (language) => {
  // This fails if `fold` or `unaccent` has changed since the data was compiled.
  test('finds its entries by their spelling and by their senses', () => {
    const vocabulary = lexicon.vocabulary(language);
    expect(vocabulary.size).toBeGreaterThan(1000);
    const lost = [];
    for (let index = 0; index < vocabulary.size; index += Math.ceil(vocabulary.size / 250)) {
      const { term, senses } = vocabulary.at(index);
      const found = [
        vocabulary.find(term.normalize('NFD')),
        vocabulary.findUnaccented(term),
        ...senses.map(({ sense }) => vocabulary.wordsFor(sense)),
      ];
      const weighed = senses.length > 0 && senses.every(({ weight }) => weight > 0 && weight <= 1);
      if (!weighed || !found.every((words) => termsOf(words).includes(term))) lost.push(term);
    }
    expect(lost).toEqual([]);
  });

  test('credits its sources, all under open licences', () => {
    const { credits } = lexicon.vocabulary(language);
    expect(credits.length).toBeGreaterThan(1);
    for (const { licence } of credits)
      expect(licence).toMatch(/^(WordNet|CC BY(-SA)?( |$)|Unicode|MIT|BSD|Apache|ODC-By)/);
  });
});

test('find agrees with a scan of every entry', () => {
  const vocabulary = lexicon.vocabulary('ka');
  const terms = Array.from({ length: vocabulary.size }, (_, index) => vocabulary.at(index).term);
  const plain = (text) => text.replaceAll('-', ' ').trim();
  fc.assert(
    fc.property(fc.constantFrom(...terms), fc.nat(3), (term, cut) => {
      const text = term.slice(0, term.length - cut);
      expect(termsOf(vocabulary.find(text))).toEqual(terms.filter((other) => plain(other) === plain(text)));
    }),
  );
});

test.each([
  ['de', 'FUSS', 'Fuß'],
  ['en', 'TURKEY', 'Turkey'],
  ['en', 'TURKEY', 'turkey'],
  ['sr', 'jabuka', 'јабука'],
  ['zh', '蘋果', '苹果'],
  ['he', 'כֶּלֶב', 'כלב'],
])('%s: %s finds %s', (language, text, term) => {
  expect(termsOf(lexicon.vocabulary(language).find(text))).toContain(term);
});

test('accents may be left off, but only when asked', () => {
  expect(lexicon.vocabulary('fr').find('chene')).toEqual([]);
  expect(termsOf(lexicon.vocabulary('fr').findUnaccented('chene'))).toContain('chêne');
});

test('suggests near spellings', () => {
  expect(lexicon.vocabulary('en').suggest('elefant', 3)).toContain('elephant');
  expect(lexicon.vocabulary('en').suggest('qqwv', 3)).toEqual([]);
  expect(lexicon.vocabulary('en').suggest('x'.repeat(300), 3)).toEqual([]);
});

test.each([
  ['es', 'crane', 'wading bird', 'grulla'],
  ['es', 'crane', 'heavy objects', 'grúa'],
  ['de', 'dog', 'genus Canis', 'Hund'],
  ['ru', 'crane', 'wading bird', 'журавль'],
  ['sr', 'apple', 'fruit', 'јабука'],
  ['hr', 'apple', 'fruit', 'jabuka'],
  ['no', 'apple', 'fruit', 'eple'],
  ['ja', 'economics', 'social science', '経済学'],
  ['zh', 'guitar', 'stringed', '吉他'],
  ['kk', 'apple', 'fruit', 'алма'],
])('the usual %s word for %s (%s) is %s', (language, english, defined, term) => {
  expect(lexicon.vocabulary(language).wordsFor(senseOf(english, defined))[0].term).toBe(term);
});

// A known fault: the frequency of a phrase is estimated from its words, too low here, so "patate" comes first.
test.fails('the usual fr word for potato is pomme de terre', () => {
  expect(lexicon.vocabulary('fr').wordsFor(senseOf('potato', 'edible tuber'))[0].term).toBe('pomme de terre');
});

test("a homonym's translations stay apart", () => {
  expect(termsOf(lexicon.vocabulary('es').wordsFor(senseOf('crane', 'wading bird')))).not.toContain('grúa');
});

test('a word that one dictionary gives in passing weighs far less than the usual one', () => {
  const words = lexicon.vocabulary('es').wordsFor(senseOf('dog', 'genus Canis'));
  const weightOf = (word) => words.find(({ term }) => term === word).weight;
  expect(weightOf('cachorro')).toBeLessThanOrEqual(weightOf('perro') / 2);
});

test('the taxonomy runs both ways', () => {
  const guitar = senseOf('guitar', 'stringed');
  const [parent] = taxonomy.hypernyms(guitar);
  expect(lexicon.vocabulary('en').wordsFor(parent)[0].term).toBe('stringed instrument');
  expect(taxonomy.hyponyms(parent)).toContain(guitar);
  expect(taxonomy.category(guitar)).toBe('noun.artifact');
  expect(taxonomy.related(guitar)).toContain(senseOf('guitarist', 'musician'));
  expect([guitar, senseOf('Paris', 'France')].map(taxonomy.isInstance)).toEqual([false, true]);
  expect(senses.commonness(guitar)).toBeGreaterThan(senses.commonness(senseOf('cittern', 'instrument')));
});

test('a sense outside WordNet has translations and no taxonomy', () => {
  const [{ sense }] = lexicon.vocabulary('en').find('3D printer')[0].senses;
  expect(termsOf(lexicon.vocabulary('de').wordsFor(sense))).toContain('3D-Drucker');
  expect([taxonomy.hypernyms(sense), taxonomy.hyponyms(sense), taxonomy.category(sense)]).toEqual([[], [], undefined]);
});

test('lists its keys, and the Serbian ones in both alphabets', () => {
  expect([...lexicon.vocabulary('en').keys()]).toContain('sweet potato');
  expect([...lexicon.vocabulary('sr').keys()]).toEqual(expect.arrayContaining(['јабука', 'jabuka']));
});

test('Spanish has none of the Albanian words that its source file ends with', () => {
  expect(lexicon.vocabulary('es').find('dallëndyshja')).toEqual([]);
});

test('a sense outside WordNet keeps the definition that its source has', () => {
  const outside = Array.from({ length: 500 }, (_, step) => senses.count - 1 - 200 * step);
  const foreign = outside.filter((sense) => senses.foreignDefinition(sense));
  expect(foreign.length).toBeGreaterThan(100);
  for (const sense of foreign) {
    expect(LANGUAGE_CODES).toContain(senses.foreignDefinition(sense).language);
    expect(senses.definition(sense)).toBeUndefined();
  }
});

test('the senses have a stamp of their own', () => {
  expect(senses.version).toMatch(/^[\da-f]{12}$/);
  expect(senses.version).not.toBe(lexicon.version);
});

test('gives the frequency of entries, phrases and other words', () => {
  const english = lexicon.vocabulary('en');
  expect(english.frequency('Dog')).toBeCloseTo(5.1, 1);
  expect(english.find('dog')[0].frequency).toBe(english.frequency('dog'));
  expect(english.frequency('sweet potato')).toBeGreaterThan(1);
  expect(english.frequency('sweet potato')).toBeLessThan(english.frequency('potato'));
  expect(english.find('Kubernetes')).toEqual([]);
  expect(english.frequency('Kubernetes')).toBeGreaterThan(1.5);
  expect(english.frequency('qqwvzx')).toBe(0);
  expect(lexicon.vocabulary('sr').frequency('јабука')).toBe(lexicon.vocabulary('hr').frequency('jabuka'));
  expect(lexicon.vocabulary('kk').frequency('алма')).toBeUndefined();
});

test('a word is vulgar in some of its senses only', () => {
  const english = lexicon.vocabulary('en');
  expect(english.isVulgar('cock', senseOf('cock', 'obscene'))).toBe(true);
  expect(english.isVulgar('cock', senseOf('cock', 'chicken'))).toBe(false);
  expect(english.isVulgar('penis', senseOf('penis', 'organ'))).toBe(false);
  expect(lexicon.vocabulary('de').isVulgar('Schwanz', senseOf('cock', 'obscene'))).toBe(true);
  expect(lexicon.vocabulary('de').isVulgar('Schwanz', senseOf('tail', 'posterior'))).toBe(false);
});
