import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readingsOf } from '../../lib/expand/translate/readings.ts';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { SPELLINGS } from '../../lib/text/data/spellings.ts';
import { languageOf } from '../../lib/text/language.ts';
import { respellings } from '../../lib/text/spellings.ts';
import { memoryLexicon } from '../support/memory-lexicon.ts';

const lexicon = openLexicon();
const entries = (code, word, from = lexicon) =>
  readingsOf(word, from.vocabulary(code), languageOf(code)).map(({ entry }) => entry);
const terms = (code, word, from = lexicon) => entries(code, word, from).map(({ term }) => term);

test.each([
  ['de', 'der Hund', 'Hund', 'noun'],
  ['de', 'die Baeren', 'Bär', 'noun'],
  ['de', 'zu essen', 'essen', 'verb'],
  ['en', 'to fish', 'fish', 'verb'],
  ['en', '(to) fish', 'fish', 'verb'],
  ['en', 'a fish', 'fish', 'noun'],
  ['en', 'to do', 'do', 'verb'],
  ['fr', 'de l’eau', 'eau', 'noun'],
  ['fr', 'le rouge', 'rouge', 'noun'],
  ['sv', 'att äta', 'äta', 'verb'],
])('%s: "%s" is %s, as a %s alone', (code, word, term, partOfSpeech) => {
  const [entry] = entries(code, word);
  expect(entry.term).toBe(term);
  expect(new Set(entry.senses.map(({ sense }) => lexicon.senses.partOfSpeech(sense)))).toEqual(new Set([partOfSpeech]));
});

test.each([
  ['ar', 'مدرسه', 'مدرسة'],
  ['ar', 'مستشفي', 'مستشفى'],
  ['da', 'blaabaer', 'blåbær'],
  ['de', 'Kuehlschrank', 'Kühlschrank'],
  ['de', 'Kartoffel Salat', 'Kartoffelsalat'],
  ['en', 'neighbourhood', 'neighborhood'],
  ['en', 'organize', 'organise'],
  ['en', 'litres', 'liter'],
  ['en', 'icecream', 'ice cream'],
  ['fa', 'سيبزميني', 'سیب‌زمینی'],
  ['he', 'שלחן', 'שולחן'],
  ['he', 'תוכנית', 'תכנית'],
  ['hi', 'कागज', 'काग़ज़'],
  ['hi', 'आंख', 'आँख'],
  ['hi', 'अण्डा', 'अंडा'],
  ['it', "citta'", 'città'],
  ['ja', 'こんぴゅーたー', 'コンピュータ'],
  ['ja', 'ヴァイオリン', 'バイオリン'],
  ['uk', 'м`ясо', "м'ясо"],
  ['uk', 'хлiб', 'хліб'],
  ['ur', 'كيلا', 'کیلا'],
  ['vi', 'hoá học', 'hóa học'],
  ['vi', 'bác sỹ', 'bác sĩ'],
])('%s: %s finds a dictionary that has only %s', (code, word, term) => {
  expect(terms(code, word, memoryLexicon([{ [code]: [term] }]))).toEqual([term]);
});

test.each([
  ['de', 'gekauft', 'kaufen'],
  ['de', 'Loewen', 'Löwe'],
  ['el', 'σκυλοι', 'σκύλος'],
  ['es', 'comieron', 'comer'],
  ['fr', 'finissent', 'finir'],
  ['ja', '食べます', '食べる'],
  ['ru', 'читает', 'читать'],
])('%s: %s is a form of %s', (code, word, term) => {
  expect(terms(code, word)).toContain(term);
});

test('a word that is found as typed is not taken for another', () => {
  const words = memoryLexicon([{ en: ['The Hague', 'hague', 'power point', 'car pet', 'carpet'] }]);
  expect(terms('en', 'The Hague', words)).toEqual(['The Hague']);
  expect(terms('en', 'carpet', words)).toEqual(['carpet']);
  expect(terms('en', 'PowerPoint', words)).toEqual([]);
});

test.each(Object.keys(SPELLINGS))('%s: any text has few respellings, and none twice', (code) => {
  const text = fc.string({ unit: fc.constantFrom(..."aeoul iyיוاءكيजंんカーхя'$("), maxLength: 50, size: 'max' });
  fc.assert(
    fc.property(text, (word) => {
      const keys = respellings(word, languageOf(code), 'loose').flat();
      expect(new Set(keys).size).toBe(keys.length);
      expect(keys.length).toBeLessThan(5000);
    }),
    { numRuns: 20 },
  );
});
