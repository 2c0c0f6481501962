import type { Sense } from '../../../lib/lexicon/types.ts';
import type { LanguageCode } from '../../../lib/text/language.ts';
import { append, type Links } from '../links.ts';
import { wordList } from '../wordfreq.ts';
import { RELATIVES } from './cognates.ts';
import type { Known } from './evidence.ts';
import { type Guess, guesser } from './judge.ts';
import type { Likeness } from './labse.ts';
import { fitChance } from './logistic.ts';
import type { Words } from './words.ts';

/** A guess about a word that is no entry, with the features by which it is accepted or not. */
export interface Proposal extends Guess {
  language: LanguageCode;
  term: string;
}

const LEAST_CHANCE = 0.33;
/** A frequency list has other languages' words too, at frequencies lower than their own by more than this. */
const FOREIGN_GAP = 0.8;
/** Stands for the cosine of a sense whose words the model did not read. */
const USUAL_COSINE = 0.8;

/** The guesses about new words that look like the right ones about entries, by a model fitted to those. */
export function propose(own: Links, words: Words, likeness: Likeness, known: Known): Proposal[] {
  const { language, byKey } = own;
  const guesses = [...words.spellings.keys()].flatMap(guesser(own, words, likeness, known));
  const isEntry = (key: string): boolean => !!byKey.get(key)?.size;
  const chanceOf = fitChance(
    guesses
      .filter(({ key }) => isEntry(key))
      .map(({ key, sense, features }) => ({ features, right: byKey.get(key)!.has(sense) })),
  );
  const named = new Set<Sense>([...byKey.values()].flatMap((senses) => [...senses.keys()]));
  const formOdds = formOddsOf([...words.spellings.keys()], (key) => isEntry(key) || words.isListed(key));
  return guesses.flatMap((guess) => {
    const { key, sense, isName, cosine = USUAL_COSINE, share, signals } = guess;
    const [term, chance] = [words.spellings.get(key)!, chanceOf(guess.features)];
    if (isEntry(key) || chance < LEAST_CHANCE || isForeign(key, language)) return [];
    const { partOfSpeech, category } = known.synsets[sense]!;
    const hasCapital = /^\p{Lu}/u.test(term);
    const showsNames = /^\p{Cased}/u.test(term);
    if ((showsNames && hasCapital !== isName) || (isName && !category)) return [];
    const features = [
      Math.log(chance / (1 - chance)),
      Number(named.has(sense)),
      3 * known.commonness[sense]!,
      10 * (cosine - USUAL_COSINE),
      3 * share,
      Number(signals.length > 1),
      Number(partOfSpeech === 'verb'),
      Number(words.isListed(key)),
      words.isListed(key) ? 0 : formOdds(key),
      Number(isName && !showsNames),
    ];
    return { ...guess, language, term, features };
  });
}

function isForeign(key: string, language: LanguageCode): boolean {
  const zipf = wordList(language)?.get(key);
  const others = ['en' as const, ...(RELATIVES[language] ?? [])];
  return !!zipf && others.some((other) => (wordList(other)!.get(key) ?? 0) - zipf > FOREIGN_GAP);
}

/** The logarithm of how much likelier a word's first and last letters make it that it is a known dictionary form. */
function formOddsOf(keys: string[], isKnown: (key: string) => boolean): (key: string) => number {
  const prior = keys.filter(isKnown).length / keys.length;
  const parts = [(key: string) => key.slice(0, 1), (key: string) => key.slice(-2)].map((partOf) => {
    const groups = new Map<string, string[]>();
    for (const key of keys) append(groups, partOf(key), key);
    const shares = new Map(
      [...groups].map(([part, some]) => [part, (some.filter(isKnown).length + 3 * prior) / (some.length + 3)]),
    );
    return (key: string) => Math.log(shares.get(partOf(key))! / prior);
  });
  return (key) => parts[0]!(key) + parts[1]!(key);
}
