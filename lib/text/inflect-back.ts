import { type FormTree, grammarOf, type WordClass } from './inflection-rules.ts';
import type { LanguageCode } from './language.ts';

/** A dictionary form that a text may have, if there is such a word of that class. */
export interface Base {
  key: string;
  wordClass: WordClass | 'adverb';
  /** Too loose a rule to apply to a text that is a word in its own right: "building" is not just a form of "build". */
  loose: boolean;
}

const MOST_GUESSES = 24;

/** What a `fold` key may be a form of, by its ending. The longest ending comes first. `bold` tries invariable and short words too. */
export function basesOf(key: string, language: LanguageCode, bold = false): Base[] {
  const { forms, shortest, patterns, invariable, unmutate, join } = grammarOf(language);
  const bases: Base[] = [];
  if (!bold && invariable?.test(key)) return bases;
  let wordStart = key.length;
  while (wordStart > 0 && key[wordStart - 1] !== ' ') wordStart--;
  for (let form = longestForm(key, forms); form; form = form.shorter) {
    if (form.rules.length === 0) continue;
    const cut = key.length - form.length;
    const written = key.slice(0, cut);
    let unmutated: string[] | undefined;
    for (const { wordClass, fits, ending, mutates } of form.rules) {
      // An ending that is written apart, as in Persian, is no part of the last word.
      if (cut + ending.length - (cut < wordStart ? 0 : wordStart) < (bold ? Math.min(2, shortest) : shortest)) continue;
      const loose = wordClass !== 'noun';
      if (mutates) {
        unmutated ??= unmutate(written);
        for (const stem of unmutated) if (fits(stem)) bases.push({ key: join(stem, ending), wordClass, loose });
      } else if (fits(written)) bases.push({ key: join(written, ending), wordClass, loose });
    }
  }
  for (const [pattern, replacement, wordClass = 'noun'] of patterns) {
    if (pattern.test(key)) bases.push({ key: key.replace(pattern, replacement), wordClass, loose: true });
  }
  return bases;
}

/** The longest end of the key that leaves a stem, and is the end of some rule's form. */
function longestForm(key: string, forms: FormTree): FormTree | undefined {
  let form = forms;
  for (let at = key.length - 1; at > 0; at--) {
    const longer = form.longer.get(key.charCodeAt(at));
    if (!longer) break;
    form = longer;
  }
  return key === '' ? undefined : form;
}

/** The key without each clitic that it may carry, the least removed first. */
export function withoutClitics(key: string, language: LanguageCode): string[] {
  const { prefixes, particles, shortest } = grammarOf(language);
  const bare: string[] = [];
  for (const { clitic, replacement } of prefixes) {
    if (key.startsWith(clitic)) bare.push(replacement + key.slice(clitic.length));
  }
  for (const particle of particles) if (key.endsWith(particle)) bare.push(key.slice(0, -particle.length));
  if (bare.length === 0) return bare;
  return bare.filter((text) => text.length >= shortest).sort((a, b) => b.length - a.length);
}

/** What one word of a phrase may be in the phrase's dictionary form, itself first. */
export function wordInPhrase(word: string, place: number, language: LanguageCode): string[] {
  const { article } = grammarOf(language);
  const words = article && place > 0 && word.startsWith(article) ? [word, word.slice(article.length)] : [word];
  const readings = [...words];
  for (const bare of words) {
    for (const { key, wordClass } of basesOf(bare, language)) {
      if (wordClass !== 'verb' && !readings.includes(key)) readings.push(key);
    }
  }
  return readings;
}

/** Possible dictionary forms of a noun or noun phrase that no dictionary has. */
export function guessUninflected(key: string, language: LanguageCode): string[] {
  const guesses = [key, ...withoutClitics(key, language)].flatMap((text) => {
    const bases = basesOf(text, language).filter(({ loose }) => !loose);
    return [text, ...bases.map((base) => base.key), ...phraseGuesses(text.split(' '), language)];
  });
  return [...new Set(guesses)].slice(1, MOST_GUESSES + 1);
}

function phraseGuesses(words: string[], language: LanguageCode): string[] {
  if (words.length === 1 || language === 'en') return [];
  const [first, second] = words.slice(0, 2).map((word, place) => wordInPhrase(word, place, language));
  return first!.flatMap((one) => second!.map((other) => [one, other, ...words.slice(2)].join(' ')));
}
