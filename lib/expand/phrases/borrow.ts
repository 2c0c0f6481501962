import { obtain } from '../../common/obtain.ts';
import { capitalize } from '../../lexicon/key.ts';
import type { Entry, Lexicon } from '../../lexicon/types.ts';
import { LEARNED, LOANWORD_DATA, RARE_LETTERS } from '../../text/data/loanwords.ts';
import { fold, unaccent } from '../../text/fold.ts';
import { type LanguageCode, languageOf } from '../../text/language.ts';
import type { Composed } from './composed.ts';
import { listOf } from './grammar.ts';
import { share } from './parts.ts';

type Spelling = Pick<Composed, 'term' | 'score'>;

interface Rule {
  /** Sticky, and so tried at one place. */
  fits: RegExp;
  letters: string;
  spellings: string[];
}

/** Shorter or commoner words are mostly native, and resemble another language's by chance: "gift", "billion". */
const LONG = /^\p{L}{6,30}$/u;
const MOST_ZIPF = 4;
/** The frequency lists take a few unlisted words for listed ones, so only this many spellings are tried. */
const MOST_SPELLINGS = 24;
const NEXT = 0.7;

const tables = new Map<string, Map<string, Rule[]>>();

/** A learned word as the target language spells it, if that is a word there. Other pairs go by way of English. */
export function borrow(word: string, from: LanguageCode, to: LanguageCode, lexicon: Lexicon): Composed[] {
  const key = fold(word, from);
  const source = lexicon.vocabulary(from);
  if (from === to || !LONG.test(key) || (source.frequency(key) ?? 0) > MOST_ZIPF) return [];
  const english = from === 'en' ? [{ term: key, score: 1 }] : intoEnglish(key, from, lexicon);
  const spellings = to === 'en' ? english : english.slice(0, 1).flatMap((word) => outOfEnglish(word, to));
  const [own, target] = [source.find(key), lexicon.vocabulary(to)];
  const senses = new Set(own.flatMap(({ senses }) => senses.map(({ sense }) => sense)));
  const isName = (term: string, language: LanguageCode): boolean =>
    /^\p{Lu}/u.test(term) && !languageOf(language).capitalNouns;
  const mayBeLoan =
    share(own, 'verb', lexicon) < 0.5 && (own.length === 0 || own.some(({ term }) => !isName(term, from)));
  const capital = languageOf(to).capitalNouns && share(own, 'adjective', lexicon) < 0.5;
  // An entry that shares no sense with the word is a false friend if the source language has other words for it.
  const isUnclaimed = (entry: Entry): boolean =>
    !isName(entry.term, to) && (own.length === 0 || entry.senses.every(({ sense }) => !source.wordsFor(sense)[0]));
  const found: Composed[] = [];
  for (const { term, score } of spellings) {
    const learned = mayBeLoan && LEARNED.test(to === 'en' ? term : english[0]!.term);
    const entries = target.find(term);
    const entry =
      entries.find((entry) => entry.senses.some(({ sense }) => senses.has(sense))) ??
      entries.find((entry) => learned && isUnclaimed(entry));
    if (entry) found.push({ term: entry.term, score, attested: 'entry', parts: 1 });
    // Every language's text quotes foreign words, but less often than their own language uses them.
    const least = unaccent(term, to) === unaccent(key, from) ? (source.frequency(key) ?? 0) - 0.5 : 0;
    if (learned && entries.length === 0 && (target.frequency(term) ?? 0) > Math.max(least, 0)) {
      found.push({ term: capital ? capitalize(term) : term, score, attested: 'frequency', parts: 1 });
    }
  }
  const merit = ({ term, score, attested }: Composed): number =>
    score + (attested === 'entry' ? 1 : 0) + (target.frequency(term) ?? 0);
  // Text has words without their accents too, so only the best of those that differ in nothing else is kept.
  const plain = ({ term }: Composed): string => unaccent(term, to);
  const ranked = found.sort((a, b) => merit(b) - merit(a));
  return ranked.filter((one) => ranked.find((other) => plain(other) === plain(one)) === one);
}

function outOfEnglish(word: Spelling, to: LanguageCode): Spelling[] {
  const spellings = respell(word, to, false);
  const pairs = listOf(LOANWORD_DATA[to]?.stress);
  const stressed = spellings.slice(0, MOST_SPELLINGS / 2).flatMap(({ term, score }) => {
    const vowels = [...term].flatMap((letter, at) => (pairs.some(([plain]) => plain === letter) ? [at] : []));
    // In Latin letters, a stressed last letter marks a form of a native verb.
    return vowels
      .slice(-3)
      .filter((at) => to === 'el' || at < term.length - 1)
      .flatMap((at) =>
        pairs
          .filter(([plain]) => plain === term[at])
          .map(([, accented]) => ({ term: term.slice(0, at) + accented + term.slice(at + 1), score })),
      );
  });
  return [...spellings, ...stressed];
}

/** The rules run backwards without their contexts, and a word so found must give the first one when they run forwards. */
function intoEnglish(key: string, from: LanguageCode, lexicon: Lexicon): Spelling[] {
  const english = lexicon.vocabulary('en');
  const plain = (term: string): string => unaccent(fold(term, from), from);
  return respell({ term: plain(key), score: 1 }, from, true)
    .filter(({ term }, place) => english.find(term).length > 0 || (place < MOST_SPELLINGS && english.frequency(term)))
    .flatMap(({ term }) => {
      const again = respell({ term, score: 1 }, from, false).find((other) => plain(other.term) === plain(key));
      return again ? [{ term, score: again.score }] : [];
    })
    .sort((a, b) => (english.frequency(b.term) ?? 0) - (english.frequency(a.term) ?? 0));
}

/** The likeliest spellings of a word, by a beam search from left to right. */
function respell({ term: word, score }: Spelling, language: LanguageCode, backwards: boolean): Spelling[] {
  if (!LOANWORD_DATA[language]) return [];
  const rules = obtain(tables, `${language} ${backwards}`, () => compile(language, backwards));
  const beams: Spelling[][] = Array.from({ length: word.length + 1 }, () => []);
  const best = (at: number): Spelling[] =>
    beams[at]!.sort((a, b) => b.score - a.score).slice(0, MOST_SPELLINGS * (backwards ? 2 : 1));
  beams[0]!.push({ term: '', score });
  for (let at = 0; at < word.length; at++) {
    const starts = best(at);
    const letter = word[at]!;
    const fitting = (rules.get(letter) ?? []).filter(({ fits }) => {
      fits.lastIndex = at;
      return fits.test(word);
    });
    const kept = { letters: letter, spellings: [letter] };
    const steps = backwards ? [...(letter <= 'z' ? [kept] : []), ...fitting] : [fitting[0] ?? kept];
    for (const { letters, spellings } of steps) {
      for (const [place, spelling] of spellings.entries()) {
        const usual = NEXT ** (backwards ? rarity(spelling, letters) : place);
        for (const start of starts) {
          beams[at + letters.length]!.push({ term: start.term + spelling, score: start.score * usual });
        }
      }
    }
  }
  const spellings = best(word.length);
  // English's silent "e" leaves no trace to run backwards from.
  return backwards ? spellings.flatMap((one) => [one, { ...one, term: `${one.term}e` }]) : spellings;
}

/** Backwards, one letter is seldom the trace of several, and several that fit a rule seldom do so by chance. */
function rarity(english: string, letters: string): number {
  if (letters.length > 1) return 0;
  return RARE_LETTERS.test(english) ? 6 : english.length > 1 || english === 'y' ? 2 : 0.2;
}

/** Rules by their first letter. */
function compile(language: LanguageCode, backwards: boolean): Map<string, Rule[]> {
  const rules = new Map<string, Rule[]>();
  const add = (before: string, letters: string, after: string, spellings: string[]): void => {
    const fits = new RegExp(`(?<=${before})${letters}(?=${after})`, 'y');
    const known = obtain(rules, letters[0]!, () => []);
    const same = known.find((rule) => rule.fits.source === fits.source);
    if (!same) known.push({ fits, letters, spellings });
    else if (backwards) same.spellings = [...new Set([...same.spellings, ...spellings])];
  };
  for (const rule of listOf(LOANWORD_DATA[language]!.rules)) {
    const [pattern, spellings] = rule.split(':') as [string, string];
    const [before = '', letters = '', after = ''] = pattern.includes('/') ? pattern.split('/') : ['', pattern];
    if (!backwards) add(before, letters, after, spellings.split(','));
    for (const spelling of backwards ? spellings.split(',') : []) {
      const plain = unaccent(fold(spelling, language), language);
      if (plain && plain !== letters) add(before === '^' ? '^' : '', plain, after === '$' ? '$' : '', [letters]);
    }
  }
  return rules;
}
