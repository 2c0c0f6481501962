import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold, foldFully, unaccent } from '../../lib/text/fold.ts';
import { LANGUAGE_CODES, resolveLanguage } from '../../lib/text/language.ts';

test.each([
  ['DE', 'de'],
  ['deu', 'de'],
  ['ｄｅ', 'de'],
  ['German', 'de'],
  ['Deutsch', 'de'],
  ['pt-BR', 'pt'],
  ['pt_BR', 'pt'],
  ['iw', 'he'],
  ['nb', 'no'],
  ['zh-CN', 'zh'],
  ['zh-TW', 'zh-Hant'],
  ['zh-hant', 'zh-Hant'],
])('%s names %s', (name, tag) => expect(resolveLanguage(name)).toBe(tag));

test.each(['Germn', 'constructor', '', 'sw'])('"%s" is refused, with the nearest', (name) => {
  expect(() => resolveLanguage(name)).toThrow(
    name === 'Germn' ? /nearest is de \(German\)/ : /Unknown language.*nearest/,
  );
});

test.each([
  ['de', 'FUSS', 'Fuß'],
  ['en', 'Sugar-Cane', 'sugar  cane'],
  ['tr', 'IRMAK', 'ırmak'],
  ['zh', '經濟學', '经济学'],
  ['he', 'תַּפּוּחַ', 'תפוח'],
  ['ru', 'берёза', 'бере\u0301за'],
])('%s: %s and %s have one key', (code, one, other) => expect(fold(one, code)).toBe(fold(other, code)));

test('accents come off, but kana voicing and Vietnamese tones stay', () => {
  expect([unaccent('chêne', 'fr'), unaccent('バス', 'ja'), unaccent('má', 'vi')]).toEqual(['chene', 'バス', 'má']);
});

test('a key does not depend on the Unicode form', () => {
  fc.assert(
    fc.property(fc.constantFrom(...LANGUAGE_CODES), fc.string({ unit: 'grapheme' }), (code, text) => {
      expect(fold(text.normalize('NFD'), code)).toBe(fold(text.normalize('NFC'), code));
    }),
    { numRuns: 500 },
  );
});

test('the quick way to a key gives what the full one does', () => {
  const letters = fc.constantFrom(...'aedlnjžIıİßẞœéеёЁσςΣאַأيكำかﾞ蘋苹𠮷가7 -_’\u0301\u1100\u1161\u11a8\u200c');
  fc.assert(
    fc.property(fc.string({ unit: letters, maxLength: 4 }), (text) => {
      expect(LANGUAGE_CODES.filter((language) => fold(text, language) !== foldFully(text, language))).toEqual([]);
    }),
    { numRuns: 1000 },
  );
  const everyLetter = Array.from({ length: 0x10000 }, (_, code) => `a${String.fromCharCode(code)}`);
  expect(everyLetter.filter((text) => fold(text, 'de') !== foldFully(text, 'de'))).toEqual([]);
});
