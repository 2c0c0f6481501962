import type { Entry, Lexicon, Sense } from '../../lexicon/types.ts';
import { fold } from '../../text/fold.ts';
import { codeOf, type LanguageCode, languageOf } from '../../text/language.ts';
import { LEXICON } from '../translate/direct.ts';
import { hasCapital, readingsOf } from '../translate/readings.ts';
import { AS_WRITTEN } from '../translate/translate.ts';
import type { Job, LookUp } from '../types.ts';
import { type Belief, believe, reweigh } from './beliefs.ts';
import { chanceWithin, likelyClasses } from './classes.ts';

/** Concepts are mostly of things. */
const PART_OF_SPEECH = { noun: 1, adjective: 0.25, verb: 0.06, adverb: 0.03 };

/** The share of a seed's belief that goes to its standing for itself, when it may be a name. */
const AS_A_NAME = 0.15;

/** What the lexicon alone says of each seed's senses, in the light of the other seeds where WordNet may be used. */
export function seedSenses({ concept, seeds }: Job, lexicon: Lexicon): Belief<Sense>[][] {
  const named = namedEntries(concept, lexicon);
  const alone = seeds.map((seed, index) => {
    const all = sensesOf(seed.word, codeOf(concept.from), lexicon);
    const own = named
      ? reweigh(all, (sense) => (named[index]?.senses.some((link) => link.sense === sense) ? 1 : 0.01))
      : all;
    if (seed.dictionary === LEXICON || seed.dictionary === AS_WRITTEN) return own;
    // The user, or their dictionary, has narrowed it down.
    const given = believe(seed.candidates.flatMap(({ senses }) => senses.map((sense) => [sense, 1] as const)));
    return given.length > 0 ? given : own;
  });

  if (!concept.evidence.includes('wordnet') || seeds.length < 2) return alone;
  const classes = likelyClasses(alone, barredSenses(concept, lexicon), lexicon);
  return alone.map((senses) => reweigh(senses, (sense) => 0.01 + chanceWithin(sense, classes, lexicon)));
}

/** Each seed's entry as a name, if all are written as names and none is known only as a common word: "Ford Fiat". */
export function namedEntries({ seeds, from }: Job['concept'], lexicon: Lexicon): (Entry | undefined)[] | undefined {
  if (languageOf(from).capitalNouns || !seeds.every(hasCapital)) return undefined;
  const entries = seeds.map((seed) => lexicon.vocabulary(codeOf(from)).find(seed));
  const named = entries.map((some, index) => some.find(({ term }) => term === seeds[index]));
  return named.every((entry, index) => entry || entries[index]!.length === 0) ? named : undefined;
}

export function barredSenses({ not, from, to }: Job['concept'], lexicon: Lexicon): Belief<Sense>[][] {
  return not.map((word) => {
    const senses = sensesOf(word, codeOf(from), lexicon);
    return senses.length > 0 ? senses : sensesOf(word, codeOf(to), lexicon);
  });
}

export function sensesOf(word: string, language: LanguageCode, lexicon: Lexicon): Belief<Sense>[] {
  const { senses } = lexicon;
  return believe(
    readingsOf(word, lexicon.vocabulary(language), languageOf(language)).flatMap((reading) =>
      reading.entry.senses.map(({ sense, weight }, rank) => {
        const usual = (0.08 + senses.commonness(sense)) ** 2 / Math.sqrt(1 + rank);
        return [sense, reading.weight * weight * usual * PART_OF_SPEECH[senses.partOfSpeech(sense)]] as const;
      }),
    ),
  );
}

/** The words that a language has for the senses. */
export function wordsFor(senses: Belief<Sense>[], language: LanguageCode, lexicon: Lexicon): Belief<string>[] {
  const vocabulary = lexicon.vocabulary(language);
  return believe(
    senses.flatMap(({ value, share }) =>
      vocabulary.wordsFor(value).map(({ term, weight }, rank) => [term, (share * weight) / (1 + rank) ** 1.5] as const),
    ),
  );
}

/**
 * "Python Java Perl": all have capitals, one is in no dictionary, and the rest are spelled alike in both languages.
 * Each then stands as written unless text says otherwise.
 */
export function areNames({ seeds }: Job): boolean {
  const known = seeds.filter(({ dictionary }) => dictionary !== AS_WRITTEN);
  const standsAlike = ({ word, candidates }: LookUp): boolean =>
    candidates.some(({ term, senses }) => senses.length > 0 && term.toLowerCase() === word.toLowerCase());
  return (
    known.length < seeds.length &&
    known.length > 0 &&
    seeds.every(({ word }) => hasCapital(word)) &&
    known.every(standsAlike)
  );
}

/** A seed's candidates, weighed by the senses that they stand for. */
export function translationsOf(seed: LookUp, senses: Belief<Sense>[], job: Job, lexicon: Lexicon): Belief<string>[] {
  const [from, to] = [codeOf(job.concept.from), codeOf(job.concept.to)];
  const direct = seed.dictionary === LEXICON && seed.route.length <= 2 && from !== to;
  if (!direct) return believe(seed.candidates.map(({ term }, rank) => [term, 1 / (1 + rank) ** 2]));

  // A name stands as written when its likely senses have no word in the target language.
  const vocabulary = lexicon.vocabulary(to);
  const worded = senses.reduce((sum, { value, share }) => sum + (vocabulary.wordsFor(value).length > 0 ? share : 0), 0);
  const bySense = new Map(wordsFor(senses, to, lexicon).map(({ value, share }) => [value, share * worded]));
  return believe(
    seed.candidates.map(({ term, senses }) => {
      const itself = term === seed.word && senses.length === 0;
      if (term === seed.word && areNames(job)) return [term, 2];
      // Names and loan words are often spelled alike.
      const alike = fold(term, to) === fold(seed.word, from) ? 2 : 1;
      return [term, itself ? AS_A_NAME : alike * (bySense.get(term) ?? 0)];
    }),
  );
}
