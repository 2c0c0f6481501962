import type { Credit } from '../../lib/common/credit.ts';
import { capitalize } from '../../lib/lexicon/key.ts';
import type { Sense } from '../../lib/lexicon/types.ts';
import { type LanguageCode, languageOf } from '../../lib/text/language.ts';
import { type AllLinks, append, type Claim, type Links, sum } from './links.ts';
import type { Synset } from './wordnet.ts';

const MOST_WORDS_PER_SENSE = 30;
const LEAST_WEIGHT = 0.25;

export interface RankedLink {
  key: string;
  term: string;
  sense: Sense;
  weight: number;
  sources: Credit[];
  /** Its place among the words for the sense. */
  rank: number;
  /** Higher for the commoner senses of its word. */
  salience: number;
}

/** From how many languages name each sense, and how often WordNet's tagged text uses it. In [0, 1]. */
export function commonnessOf(synsets: Synset[], links: AllLinks): number[] {
  const named = synsets.map(() => 0);
  for (const { byKey } of Object.values(links)) {
    const best = new Map<Sense, number>();
    for (const senses of byKey.values()) {
      for (const [sense, { weight }] of senses) best.set(sense, Math.max(best.get(sense) ?? 0, weight));
    }
    for (const [sense, weight] of best) named[sense]! += weight;
  }
  return synsets.map(({ words }, sense) => {
    const uses = sum(words.map((word) => word.uses));
    return 0.8 * Math.min(1, named[sense]! / 40) ** 0.75 + 0.2 * Math.min(1, Math.log1p(uses) / Math.log(100));
  });
}

/** Settles each link's spelling and weight, the order of a sense's words, and the order of a word's senses. */
export function rankLinks({ byKey, language }: Links, synsets: Synset[], commonness: number[]): RankedLink[] {
  const bySense = new Map<Sense, (RankedLink & { usualness: number })[]>();
  for (const [key, senses] of byKey) {
    const votesFor = (claims: Claim[]): number => sum(claims.map(({ vote }) => vote));
    const allVotes = sum([...senses.values()].map(({ claims }) => votesFor(claims)));
    for (const [sense, { claims, weight }] of senses) {
      if (weight < LEAST_WEIGHT) continue;
      const synset = synsets[sense]!;
      const term = withUsualCase(spellingOf(claims), synset, language);
      const votes = votesFor(claims);
      const english = language === 'en' ? synset.words.find((word) => word.term === term) : undefined;
      append(bySense, sense, {
        key,
        term,
        sense,
        weight,
        sources: claims.map(({ source }) => source),
        rank: 0,
        // A word that the sources often mention is a common one, which breaks ties; so does being short.
        usualness: votes + 0.25 * Math.log(allVotes) - 0.004 * term.length - (term.includes(' ') ? 0.1 : 0),
        salience: english
          ? 5 +
            Math.log1p(english.uses) / 3 +
            0.3 / english.number +
            commonness[sense]! * (english === synset.words[0] ? 2 : 1.5)
          : weight * (commonness[sense]! + 0.1) * (1 + Math.log1p(votes)),
      });
    }
  }
  return [...bySense.values()].flatMap((words) =>
    words
      .sort((a, b) => b.usualness - a.usualness)
      .slice(0, MOST_WORDS_PER_SENSE)
      .map((link, rank) => ({ ...link, rank, salience: link.salience * (language === 'en' || rank === 0 ? 1 : 0.8) })),
  );
}

function spellingOf(claims: Claim[]): string {
  const votes = new Map<string, number>();
  for (const { term, vote } of claims) votes.set(term, (votes.get(term) ?? 0) + vote);
  return [...votes].sort((a, b) => b[1] - a[1])[0]![0];
}

function withUsualCase(term: string, { partOfSpeech, words }: Synset, language: LanguageCode): string {
  if (language === 'en') return term;
  if (languageOf(language).capitalNouns)
    return partOfSpeech === 'noun' && !term.includes(' ') ? capitalize(term) : term;
  // Wordnets that drew on Wikipedia's titles give common nouns a capital.
  const isCommon = /^[a-z]/.test(words[0]?.term ?? '') && /^\p{Lu}\p{Ll}[^\p{Lu}]+$/u.test(term);
  return isCommon ? term.toLocaleLowerCase(language) : term;
}
