import { fold } from '../text/fold.ts';
import type { LanguageCode } from '../text/language.ts';

const CYRILLIC = [...'љњџабвгдђежзијклмнопрстћуфхцчш'];
const LATIN = ['lj', 'nj', 'dž', ...'abvgdđežzijklmnoprstćufhcčš'];

function transliterator(from: string[], to: string[]): (text: string) => string {
  const letters = new RegExp(from.join('|'), 'gi');
  return (text) =>
    text.replace(letters, (letter) => {
      const lower = letter.toLowerCase();
      const other = to[from.indexOf(lower)] ?? letter;
      return lower === letter ? other : capitalize(other);
    });
}

export const serbianLatin = transliterator(CYRILLIC, LATIN);
export const serbianCyrillic = transliterator(LATIN, CYRILLIC);

/** Serbian forms in Latin letters, rewritten in Cyrillic if `model` is. */
export function inAlphabetOf(model: string, forms: string[]): string[] {
  return serbianLatin(model) === model ? forms : forms.map(serbianCyrillic);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The key that an entry is stored under. Serbian's is in Latin letters, so that either alphabet finds it. */
export function keyOf(text: string, language: LanguageCode): string {
  const key = fold(text, language);
  return language === 'sr' ? serbianLatin(key) : key;
}

const SAME = '=';
const CAPITAL = '^';
const VERBATIM = '!';

/** A spelling as its differences from its key, which are few: "Port-Said" is `^===-^`, and most are empty. */
export function shortenSpelling(term: string, key: string): string {
  if (term.length !== key.length || /[\u{10000}-\u{10ffff}=^!]/u.test(term)) return VERBATIM + term;
  const marks = [...term].map((letter, i) =>
    letter === key[i] ? SAME : letter === key[i]!.toUpperCase() ? CAPITAL : letter,
  );
  return marks.join('').replace(/=+$/, '');
}

export function restoreSpelling(stored: string, key: string): string {
  if (stored === '') return key;
  if (stored[0] === VERBATIM) return stored.slice(1);
  let start = '';
  for (let i = 0; i < stored.length; i++) {
    start += stored[i] === SAME ? key[i] : stored[i] === CAPITAL ? key[i]!.toUpperCase() : stored[i];
  }
  return start + key.slice(stored.length);
}
