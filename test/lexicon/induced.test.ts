import { expect, test } from 'vitest';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { soundOf } from '../../training/lexicon/induce/cognates.ts';
import { fitChance } from '../../training/lexicon/induce/logistic.ts';

const lexicon = openLexicon();

/** The weight of the surest sense that the two words share, or 0. */
function weightBetween(language, term, english) {
  const sensesOf = (code, text) =>
    lexicon
      .vocabulary(code)
      .find(text)
      .flatMap((entry) => entry.senses);
  const theirs = new Set(sensesOf('en', english).map(({ sense }) => sense));
  return Math.max(0, ...sensesOf(language, term).map(({ sense, weight }) => (theirs.has(sense) ? weight : 0)));
}

test.each([
  ['uk', 'фотосинтез', 'photosynthesis'],
  ['ko', '인공수정', 'artificial insemination'],
  ['hi', 'आवृत्ति', 'frequency'],
  ['vi', 'địa chấn học', 'seismology'],
  ['he', 'מולטימדיה', 'multimedia'],
  ['fa', 'تبخیر', 'evaporation'],
])('%s: %s is induced as %s, and weighs no more than a word from Wiktionary', (language, term, english) => {
  expect(weightBetween(language, term, english)).toBeGreaterThanOrEqual(0.6);
  expect(weightBetween(language, term, english)).toBeLessThanOrEqual(0.8);
});

test.each([
  ['uk', 'лис', 'November'],
  ['he', 'יום', 'Tuesday'],
  ['vi', 'tháng', 'March'],
])('%s: %s is not taken for %s cut short', (language, term, english) => {
  expect(weightBetween(language, term, english)).toBe(0);
});

test('cognates sound alike across alphabets', () => {
  expect(['heroin', 'героин', 'героїн'].map(soundOf)).toEqual(['geroin', 'geroin', 'geroin']);
});

test('the logistic fit recovers the rates of its examples', () => {
  const examples = (value, percent) =>
    Array.from({ length: 1000 }, (_, place) => ({ features: [value], right: place % 100 < percent }));
  const chanceOf = fitChance([...examples(0, 20), ...examples(1, 90)]);
  expect(chanceOf([0])).toBeCloseTo(0.2, 1);
  expect(chanceOf([1])).toBeCloseTo(0.9, 1);
});
