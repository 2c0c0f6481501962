import { serbianCyrillic, serbianLatin } from '../../lib/lexicon/key.ts';
import { simplify } from '../../lib/text/han.ts';
import { LANGUAGE_CODES, type LanguageCode, languageOf } from '../../lib/text/language.ts';

const LONGEST_TERM = 50;
const MOST_WORDS = 5;

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const BRACKETED = /\s*(?:\([^()]*\)|（[^（）]*）|\[[^[\]]*\])(?!\p{L})/gu;
const POINTS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670]/g;
const TONES = /(?<=[aeiouryаеиоур]\p{M}?)[\u0300-\u0304\u030f\u0311]/giu;

/** Marks of stress and tone that dictionaries write and text does not, as they stand in decomposed text. */
const DICTIONARY_MARKS: Partial<Record<LanguageCode, RegExp>> = {
  ...Object.fromEntries(['be', 'bg', 'kk', 'ru', 'uk'].map((code) => [code, /[\u0300\u0301]/g])),
  hr: TONES,
  sr: TONES,
  sl: /(?<=[aeiour]\p{M}?)[\u0300-\u0302\u030f\u0311\u0323]/giu,
  lt: /[\u0300\u0301\u0303]/g,
};

const RESPELLINGS: Partial<Record<LanguageCode, (term: string) => string>> = {
  fa: (term) => term.replaceAll('ي', 'ی').replaceAll('ك', 'ک'),
  hr: serbianLatin,
  ro: (term) => term.replaceAll('ş', 'ș').replaceAll('ţ', 'ț').replaceAll('Ş', 'Ș').replaceAll('Ţ', 'Ț'),
  sr: serbianCyrillic,
  // The Chinese wordnet joins a word to its particle with a plus.
  zh: (term) => simplify(term.replace(/\+[的地得]$/, '').replaceAll('+', '')),
};

const LETTERS: Record<string, string> = {
  Jpan: '\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}',
  Kore: '\\p{sc=Hangul}',
  Hans: '\\p{sc=Han}',
};

/** A term is made of the language's own letters. Where the script has no capitals, Latin ones may join in: "T恤". */
const SHAPES = new Map(
  LANGUAGE_CODES.map((code) => {
    const script = languageOf(code).scripts[0]!;
    const own = LETTERS[script] ?? `\\p{scx=${script}}`;
    const inner = `${own}${script in LETTERS ? 'A-Z' : ''}\\d`;
    const joints = ` \\-'.·・\\u200c\\u200d${code === 'he' ? '"' : ''}`;
    return [code, new RegExp(`^(?=.*[${own}])[${inner}][${inner}${joints}]*(?<![-·・])$`, 'u')];
  }),
);

/** The real spellings in a source's text: usually one, none if it is an affix, a romanisation or a remark. */
export function cleanTerms(text: string, language: LanguageCode): string[] {
  return text
    .replace(INVISIBLE, '')
    .replace(BRACKETED, '')
    .split(/[,;、，；،]/)
    .map((term) => respell(term, language))
    .filter(
      (term) =>
        SHAPES.get(language)!.test(term) &&
        !term.includes('..') &&
        term.length <= LONGEST_TERM &&
        term.split(' ').length <= MOST_WORDS,
    );
}

function respell(text: string, language: LanguageCode): string {
  const marks = DICTIONARY_MARKS[language];
  const plain = marks ? text.normalize('NFD').replace(marks, '') : text;
  const term = (language === 'he' ? fullSpelling(plain) : plain)
    .replace(POINTS, '')
    .normalize(languageOf(language).unspaced && language !== 'th' ? 'NFKC' : 'NFC')
    .replace(/[’ʼ]/g, "'")
    .replace(/[\s_]+/g, ' ')
    .trim();
  return RESPELLINGS[language]?.(term) ?? term;
}

/** Unpointed Hebrew writes with ו and י some vowels that pointed Hebrew shows only by a point. */
function fullSpelling(pointed: string): string {
  return pointed
    .normalize('NFD')
    .replace(/\u05bb/g, 'ו')
    .replace(/(?<!ו\p{M}*)\u05b9(?!\p{M}*(?:[או]|ה$))/gu, 'ו')
    .replace(/(?<![מה])\u05b4(?=\p{M}*[^י\p{M}][\u05b1-\u05bb]?\u05bc)/gu, 'י');
}
