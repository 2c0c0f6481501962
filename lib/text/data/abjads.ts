import type { LanguageCode } from './languages.ts';

/** A script that writes few vowels spells a word in several ways. Its consonants are what stays the same. */
export interface Abjad {
  /** What to take from a word, in order, to leave its stem's consonants. */
  notStem: RegExp[];
  /** An entry that matches may also be another with a prefix: המלכה is "coronation", but far more often "the queen". */
  prefixed: RegExp;
  /** Letters that no loanword has. */
  native: RegExp;
  /** The letter for each consonant of a loanword, with those that the script does not tell apart as one. */
  sounds: Record<string, string>;
  /** Rewrites an English word as those consonants. */
  englishSounds: [RegExp, string][];
}

export const ABJADS: Partial<Record<LanguageCode, Abjad>> = {
  he: {
    notStem: [/(?<=...)(יות|יים|ים|ות|ית|יה|ה|ת|י)$/, /(?<!^)[וי]/g],
    prefixed: /^[הובלמש].{3}/,
    native: /[חע]/,
    sounds: Object.fromEntries([...'בגדזטתכקלמנסשפצר'].map((letter, at) => [letter, 'bgdsttkklmnsspsr'[at]!])),
    englishSounds: [
      [/tion|c(?=[eiy])|z/g, 's'],
      [/[cq]/g, 'k'],
      [/x/g, 'ks'],
      [/f/g, 'p'],
      [/j/g, 'g'],
      [/[aeiouyhvw]/g, ''],
      [/(.)\1/g, '$1'],
    ],
  },
};
