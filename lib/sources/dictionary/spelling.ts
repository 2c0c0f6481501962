import type { Credit } from '../../common/credit.ts';
import { simplify } from '../../text/han.ts';
import { type LanguageCode, languageOf } from '../../text/language.ts';

export const WIKTIONARY_CREDIT: Credit = {
  name: 'Wiktionary',
  licence: 'CC BY-SA 4.0',
  url: 'https://www.wiktionary.org',
};

/** Wiktionary's codes, where they are not ours. */
const WIKTIONARY_CODES: Partial<Record<LanguageCode, string[]>> = {
  zh: ['cmn', 'zh'],
  no: ['nb', 'no'],
  hr: ['sh', 'hr'],
  sr: ['sh', 'sr'],
};

/** English Wiktionary's names for languages, where they are not ours. */
const WIKTIONARY_NAMES: Partial<Record<LanguageCode, string[]>> = {
  hr: ['Serbo-Croatian'],
  no: ['Norwegian Bokmål', 'Norwegian'],
  sl: ['Slovene'],
  sr: ['Serbo-Croatian'],
};

/** Marks of stress, length and vowels, which dictionaries write and running text does not. */
const CYRILLIC_STRESS = /(?<=\p{sc=Cyrillic}\p{M}?)[\u0300\u0301\u0304\u030f\u0311]/gu;
const SLAVIC_TONES = /(?<=[aeiour]\p{M}?)[\u0300\u0301\u0302\u0304\u030f\u0311\u0323]/giu;
const SEMITIC_VOWELS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]/g;
const READING_MARKS: Partial<Record<LanguageCode, RegExp[]>> = {
  ar: [SEMITIC_VOWELS],
  be: [CYRILLIC_STRESS],
  bg: [CYRILLIC_STRESS],
  fa: [SEMITIC_VOWELS],
  he: [SEMITIC_VOWELS],
  hr: [SLAVIC_TONES],
  lt: [/[\u0300\u0301\u0303]/g],
  ru: [CYRILLIC_STRESS],
  sl: [SLAVIC_TONES],
  sr: [CYRILLIC_STRESS, SLAVIC_TONES],
  uk: [CYRILLIC_STRESS],
  ur: [SEMITIC_VOWELS],
};

export function wiktionaryCodes(language: LanguageCode): string[] {
  return WIKTIONARY_CODES[language] ?? [language];
}

export function wiktionaryNames(language: LanguageCode): string[] {
  return WIKTIONARY_NAMES[language] ?? [languageOf(language).name];
}

/** A word from Wiktionary as running text spells it. There may be several, or none in the language's script. */
export function plainSpellings(written: string, language: LanguageCode): string[] {
  if (language === 'zh') return [...new Set(written.split('/').map((part) => simplify(part.trim())))].filter(Boolean);
  // Serbo-Croatian comes in both scripts.
  if (language === 'hr' && /\p{sc=Cyrillic}/u.test(written)) return [];
  const marks = READING_MARKS[language] ?? [];
  const plain = marks
    .reduce((text, mark) => text.replace(mark, ''), written.normalize('NFD'))
    .normalize('NFC')
    .trim();
  return plain ? [plain] : [];
}
