import type { Credit } from '../../lib/common/credit.ts';
import { capitalize } from '../../lib/lexicon/key.ts';
import type { Sense } from '../../lib/lexicon/types.ts';
import { type LanguageCode, languageOf } from '../../lib/text/language.ts';
import { type AllLinks, append, type Claim, type Link, type Links, sum, votesFor } from './links.ts';
import { WORDNET } from './sources.ts';
import { estimateFrequency, wordList } from './wordfreq.ts';
import type { Synset } from './wordnet.ts';

const MOST_WORDS_PER_SENSE = 30;
export const LEAST_WEIGHT = 0.25;

export const K = {
  zipf: 0.5,
  weight: 1,
  cap: 5,
  wn: 0.3,
  uses: 0.3,
  own: 0.5,
  common: 1.5,
  enUses: 0.5,
  enNum: 0.5,
  enVotes: 0.5,
  enCommon: 1.5,
  share: 1,
  phrase: 0,
};

export interface RankedLink {
  key: string;
  term: string;
  sense: Sense;
  weight: number;
  sources: Credit[];
  vulgar: boolean;
  /** Of the key, in all its senses. */
  frequency?: number;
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

/**
 * Settles each link's spelling, the order of a word's senses, and the order of a sense's words. A word's frequency is
 * shared among its senses by their salience, so that a common word does not come first for its rare senses.
 */
export function rankLinks({ byKey, language }: Links, synsets: Synset[], commonness: number[]): RankedLink[] {
  const list = wordList(language);
  // A word that the list lacks is only somewhat rarer than the last one that it has.
  const leastZipf = ([...(list?.values() ?? [])].at(-1) ?? 0) - 0.5;
  const senseVotes = new Float64Array(synsets.length);
  for (const senses of byKey.values()) for (const [sense, link] of senses) senseVotes[sense]! += votesFor(link);

  const bySense = new Map<Sense, (RankedLink & { usualness: number })[]>();
  for (const [key, senses] of byKey) {
    const frequency = list && estimateFrequency(key, list, language);
    const allVotes = sum([...senses.values()].map(votesFor));
    // With no list, a word that the sources often mention is a common one.
    const zipf = frequency === undefined ? Math.log10(allVotes) : Math.min(K.cap, Math.max(leastZipf, frequency));
    const links = [...senses]
      .filter(([, { weight }]) => weight >= LEAST_WEIGHT)
      .map(([sense, link]) => {
        const term = withUsualCase(spellingOf(link.claims), synsets[sense]!, language);
        const english = language === 'en' ? synsets[sense]!.words.find((word) => word.term === term) : undefined;
        const votes = language === 'en' ? englishVotes(link, english?.uses) : votesFor(link);
        const salience =
          language === 'en'
            ? ((link.weight ** 4 * (1 + (english?.uses ?? 0)) ** K.enUses) / (english?.number ?? 3) ** K.enNum) *
              votes ** K.enVotes *
              (commonness[sense]! + 0.1) ** K.enCommon
            : link.weight *
              votes ** (1 - K.own) *
              (votes / senseVotes[sense]!) ** K.own *
              (commonness[sense]! + 0.1) ** K.common;
        return { sense, link, term, votes, salience };
      });
    const allSalience = sum(links.map(({ salience }) => salience));
    for (const { sense, link, term, votes, salience } of links) {
      const { weight, claims, vulgar = false } = link;
      const inSense = zipf + K.share * Math.log10(salience / allSalience);
      const usualness =
        Math.log(votes) +
        K.weight * Math.log(weight) +
        K.zipf * inSense -
        (vulgar ? 2 : 0) -
        0.004 * term.length -
        (term.includes(' ') ? K.phrase : 0);
      const sources = claims.map(({ source }) => source);
      append(bySense, sense, { key, term, sense, weight, sources, vulgar, frequency, rank: 0, salience, usualness });
    }
  }
  return [...bySense.values()].flatMap((words) =>
    words
      .sort((a, b) => b.usualness - a.usualness)
      .slice(0, MOST_WORDS_PER_SENSE)
      .map((link, rank) => Object.assign(link, { rank })),
  );
}

/** WordNet's own order is by use only where its tagged text has the sense, so the dictionaries count for more. */
function englishVotes({ claims }: Link, uses = 0): number {
  return sum(claims.map(({ source, vote }) => (source === WORDNET ? K.wn * vote : vote))) + K.uses * Math.log1p(uses);
}

export function spellingOf(claims: Claim[]): string {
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
