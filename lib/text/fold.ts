import { simplify } from './han.ts';
import type { LanguageCode } from './language.ts';

const PLAIN = /^[ -~]*$/;

/** Marks that running text mostly leaves out: Hebrew and Arabic vowels, tatweel, soft hyphens and direction marks. */
const OPTIONAL_MARKS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670\u00ad\u200b\u200e\u200f]/g;

/** Cyrillic stress marks, which only dictionaries write. */
const STRESS = /(?<=\p{Script=Cyrillic})[\u0300\u0301]/gu;

const LETTERS: Partial<Record<LanguageCode, [RegExp, string][]>> = {
  ar: [[/[أإآٱ]/g, 'ا']],
  de: [[/ß/g, 'ss']],
  el: [[/ς/g, 'σ']],
  fa: [
    [/ي/g, 'ی'],
    [/ك/g, 'ک'],
    [/\u200c/g, ' '],
  ],
  fr: [[/œ/g, 'oe']],
  he: [
    [/־/g, ' '],
    [/׳/g, "'"],
    [/״/g, '"'],
  ],
  ro: [
    [/ş/g, 'ș'],
    [/ţ/g, 'ț'],
  ],
  ru: [[/ё/g, 'е']],
};

/** Kana voicing marks, Vietnamese tones and Indic vowel signs make different words, and are not accents. */
const ACCENTS = /(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu;
const STRUCK: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', æ: 'ae', ð: 'd' };

/** Letters that never combine with a neighbour, which leaves out marks and the parts of Korean syllables. */
const LETTER = /^(?![\u1100-\u11ff])[\p{Ll}\p{Lo}\d]$/u;
const [KEPT, CHANGED] = [1, 2];

/** By language: whether folding keeps each letter that has been met. */
const fates: Partial<Record<LanguageCode, Uint8Array>> = {};

/** The key under which spellings of one term meet: case, Unicode form, hyphens and Chinese script are ignored. */
export function fold(text: string, language: LanguageCode): string {
  // Most text is a key once it is in lower case, and seeing that is several times quicker than folding it.
  const lower = language === 'tr' ? text : text.toLowerCase();
  fates[language] ??= new Uint8Array(0x10000);
  const known = fates[language];
  for (let at = 0; at < lower.length; at++) {
    const code = lower.charCodeAt(at);
    if (code === 32 && at > 0 && at < lower.length - 1 && lower.charCodeAt(at - 1) !== 32) continue;
    known[code] ||= LETTER.test(lower[at]!) && foldFully(lower[at]!, language) === lower[at] ? KEPT : CHANGED;
    if (known[code] === CHANGED) return foldFully(text, language);
  }
  return lower;
}

export function foldFully(text: string, language: LanguageCode): string {
  if (language !== 'tr' && PLAIN.test(text)) return tidy(text.toLowerCase());
  const normal = text.normalize('NFKC').replace(OPTIONAL_MARKS, '').replace(STRESS, '').replace(/[’ʼ‘]/g, "'");
  let key = (language === 'tr' ? normal.toLocaleLowerCase('tr') : normal.toLowerCase()).normalize('NFC');
  for (const [letter, plain] of LETTERS[language] ?? []) key = key.replace(letter, plain);
  return tidy(language === 'zh' ? simplify(key) : key);
}

/** A looser key, for words typed without their accents. */
export function unaccent(key: string, language: LanguageCode): string {
  if (language === 'vi' || PLAIN.test(key)) return key;
  return key
    .normalize('NFD')
    .replace(ACCENTS, '')
    .replace(/[øłđıæð]/g, (letter) => STRUCK[letter]!)
    .normalize('NFC');
}

function tidy(key: string): string {
  return key.replace(/[\s_\-‐]+/g, ' ').trim();
}
