import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { fold } from '../../lib/text/fold.ts';
import { languageOf } from '../../lib/text/language.ts';
import { lemmatizer } from '../../lib/text/lemmas.ts';
import { searchKeys } from '../../lib/text/search-text.ts';
import { sentenceAround, sentencesOf } from '../../lib/text/sentences.ts';
import { tokensOf, wordsOf } from '../../lib/text/tokens.ts';

const texts = (tokens) => tokens.map(({ text }) => text);
const anyText = fc.string({
  unit: fc.constantFrom(...'aBl7ж  \n.,-\'’‘"(+。苹果カーのก😀𠮷', 'e\u0301', '. A'),
  maxLength: 40,
  size: 'max',
});

test.each([
  ['en', 'written', "Use Node.js, C++ or .NET (it's 1,3-fold).", "Use Node.js , C++ or .NET ( it's 1,3-fold ) ."],
  ['en', 'written', "'Gala' at the farmers' market", "' Gala ' at the farmers' market"],
  ['en', 'search', "Node.js isn't T-shaped", "Node . js isn ' t T - shaped"],
  ['de', 'written', '„Ost- und Westeuropa“', '„ Ost- und Westeuropa “'],
  ['fr', 'written', 'L’oignon d’aujourd’hui', 'L’ oignon d’ aujourd’hui'],
  ['it', 'written', "storia dell'arte", "storia dell' arte"],
  ['af', 'written', "dit is 'n hond", "dit is 'n hond"],
  ['he', 'written', 'חיילי צה"ל', 'חיילי צה"ל'],
  ['ko', 'written', '사과·배', '사과 · 배'],
  ['zh', 'written', '我喜欢Node.js和苹果。', '我 喜欢 Node.js 和 苹果 。'],
  ['zh', 'characters', '水果包括苹果', '水 果 包括 苹 果'],
  ['ja', 'characters', 'ピアノを弾く', 'ピアノ を 弾 く'],
])('%s, %s: %s', (code, grain, text, expected) => {
  expect(texts(tokensOf(text, languageOf(code), grain))).toEqual(expected.split(' '));
});

test('tokens cover all but white space, in order and in whole characters', () => {
  const grains = fc.constantFrom('written', 'characters', 'search');
  fc.assert(
    fc.property(anyText, fc.constantFrom('en', 'fr', 'he', 'ja', 'th'), grains, (text, code, grain) => {
      const tokens = tokensOf(text, languageOf(code), grain);
      expect(texts(tokens).join('')).toBe(text.replace(/\s/g, ''));
      for (const token of tokens) {
        expect(text.slice(token.start, token.end)).toBe(token.text);
        expect(token.text.isWellFormed()).toBe(true);
        expect(token.isWord).toBe(/[\p{L}\p{N}\p{M}]/u.test(token.text));
      }
    }),
  );
});

test('an index holds the search words, folded', () => {
  fc.assert(
    fc.property(anyText, fc.constantFrom('en', 'tr', 'ru'), (text, code) => {
      const words = texts(wordsOf(text, languageOf(code)));
      expect(words).toEqual(text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []);
      expect(searchKeys(text, languageOf(code))).toEqual(words.map((word) => fold(word, code)));
    }),
  );
});

test('sentences cover the text, and end at no full stop before a small letter', () => {
  const split = (text) => sentencesOf(text).map(({ start, end }) => text.slice(start, end));
  expect(split('Oaks, e.g. this one. "Why?" No\n好。好')).toEqual([
    'Oaks, e.g. this one. ',
    '"Why?" ',
    'No\n',
    '好。',
    '好',
  ]);
  fc.assert(fc.property(anyText, (text) => split(text).join('') === text));
});

test('a long sentence is cut at whole words around a span', () => {
  const text = `First. ${'very '.repeat(30)}oak${' tall'.repeat(30)}. Last.`;
  const start = text.indexOf('oak');
  expect(sentenceAround(text, { start, end: start + 3 }, languageOf('en'))).toMatch(/^… (very )+oak( tall)+ …$/);
  expect(sentenceAround('First. An oak. Last.', { start: 10, end: 13 }, languageOf('en'))).toBe('An oak.');
});

test("a sentence's tokens keep their offsets in the text, and have dictionary forms", () => {
  const lexicon = openLexicon();
  const lemmaOf = lemmatizer(lexicon.vocabulary('en'), lexicon.senses);
  const text = 'Look here. Mice ate cherries, zzyrk.';
  const tokens = tokensOf(text, languageOf('en'), 'written', sentencesOf(text)[1]).filter(({ isWord }) => isWord);
  expect(tokens.map(({ start }) => start)).toEqual([11, 16, 20, 30]);
  expect([0, 2, 3].map((at) => lemmaOf(tokens[at].text)?.term)).toEqual(['mouse', 'cherry', undefined]);
});
