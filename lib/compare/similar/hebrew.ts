import { obtain } from '../../common/obtain.ts';
import type { Entry, Lexicon, Vocabulary } from '../../lexicon/types.ts';
import { fold } from '../../text/fold.ts';
import { withoutClitics } from '../../text/inflect-back.ts';

// Hebrew writes few vowels, and spells a word in several ways. Its consonants are what stays the same.

const PREPOSITIONS = ['של', 'ל', 'ב', 'אות', 'אית', 'עלי', 'עצמ'];
const PRONOUN_ENDINGS = ['י', 'ך', 'ו', 'ה', 'נו', 'כם', 'הם', 'הן', 'ם'];

/** Without their vowels, most of these spell a noun too: "if" is "mother", and "his" is "quail". */
export const HEBREW_FUNCTION_WORDS = [
  ...'אני אתה אנחנו אתם הן מי מה אם אז אבל אולי אין יש רק כך כן מן מול מעל מתחת מחוץ בתוך לפי לפני אחרי אחר אצל'.split(
    ' ',
  ),
  ...'בגלל בלי באמצעות למרות כאשר כפי אלה אלו זאת שם פה אף מדי יכול יכולים היו יהיה תהיה להיות ואת ואם וגם שגם'.split(
    ' ',
  ),
  ...PREPOSITIONS.flatMap((preposition) => PRONOUN_ENDINGS.map((ending) => preposition + ending)).filter(
    (word) => word !== 'שלם',
  ),
];

const FINALS: Record<string, string> = { ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' };
const ENDING = /(?<=...)(יות|יים|ים|ות|ית|יה|ה|ת|י)$/;

/** How a loanword's consonants are written, with those that Hebrew does not tell apart as one. */
const SOUNDS: Record<string, string> = {
  ב: 'b',
  ג: 'g',
  ד: 'd',
  ז: 's',
  ט: 't',
  ת: 't',
  כ: 'k',
  ק: 'k',
  ל: 'l',
  מ: 'm',
  נ: 'n',
  ס: 's',
  ש: 's',
  פ: 'p',
  צ: 's',
  ר: 'r',
};
const LATIN_SOUNDS: [RegExp, string][] = [
  [/tion/g, 's'],
  [/c(?=[eiy])|z/g, 's'],
  [/[cq]/g, 'k'],
  [/x/g, 'ks'],
  [/f/g, 'p'],
  [/j/g, 'g'],
  [/[aeiouyhvw]/g, ''],
  [/(.)\1/g, '$1'],
];

const SHORTEST = { stem: 3, loanword: 4 };
/** A rarer English word is likelier to share its consonants by chance than to have been borrowed. */
const LEAST_COMMONNESS = 0.15;

/** Finds the entries that an unknown Hebrew word may be: a word of the same stem, or else a borrowed English one. */
export function hebrewGuesser(lexicon: Lexicon): (word: string) => Entry[] {
  const stems = indexOf(lexicon.vocabulary('he'), ({ term }) => stemOf(fold(term, 'he')));
  const loanwords = indexOf(lexicon.vocabulary('en'), ({ term, senses: [first] }) =>
    lexicon.senses.commonness(first!.sense) >= LEAST_COMMONNESS && lexicon.senses.partOfSpeech(first!.sense) === 'noun'
      ? LATIN_SOUNDS.reduce((text, [letters, sound]) => text.replace(letters, sound), term.toLowerCase())
      : '',
  );
  return (word) => {
    const key = fold(word, 'he');
    for (const stem of [key, ...withoutClitics(key, 'he')].map(stemOf)) {
      const sounds = /[חע]/.test(stem) ? '' : Array.from(stem, (letter) => SOUNDS[letter] ?? '').join('');
      const found =
        (stem.length >= SHORTEST.stem && stems.get(stem)) ||
        (sounds.length >= SHORTEST.loanword && loanwords.get(sounds));
      if (found) return found;
    }
    return [];
  };
}

/** An entry may also be another with a prefix: המלכה is "coronation", but far more often "the queen". */
export function withoutPrefix(word: string): string | undefined {
  return /^[הובלמש].{3}/.test(word) ? word.slice(1) : undefined;
}

/** The fewer its letters, the more ways there are to read a word. */
export function certaintyOf(word: string): number {
  return Math.min(1, word.length / 6);
}

function stemOf(key: string): string {
  return key
    .replace(ENDING, '')
    .replace(/(?<!^)[וי]/g, '')
    .replace(/[ךםןףץ]/g, (letter) => FINALS[letter]!);
}

function indexOf(vocabulary: Vocabulary, keyOf: (entry: Entry) => string): Map<string, Entry[]> {
  const index = new Map<string, Entry[]>();
  for (let place = 0; place < vocabulary.size; place++) {
    const entry = vocabulary.at(place);
    const key = entry.term.includes(' ') ? '' : keyOf(entry);
    if (key) obtain(index, key, () => []).push(entry);
  }
  return index;
}
