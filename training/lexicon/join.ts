import { obtain } from '../../lib/common/obtain.ts';
import type { Sense } from '../../lib/lexicon/types.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { type AllLinks, type Link, sum } from './links.ts';
import type { Synset } from './wordnet.ts';

/** A word of a sense, with all the senses of that word. */
interface Word {
  language: LanguageCode;
  key: string;
  senses: Map<Sense, Link>;
}

/** Words that come to one of WordNet's senses by a join are less sure than they were in a sense of their own. */
const JOINED_TRUST = 0.8;
const ROUNDS = 2;

/**
 * Each dictionary makes its own sense for a meaning that WordNet lacks, or that was not recognized there. This joins
 * such a sense to another that has the same words in enough of the languages that both have, and closes the gaps.
 */
export function joinSenses(links: AllLinks, synsets: Synset[]): void {
  const words = synsets.map((): Word[] => []);
  for (const { language, byKey } of Object.values(links)) {
    for (const [key, senses] of byKey) for (const sense of senses.keys()) words[sense]!.push({ language, key, senses });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (let sense = synsets.length - 1; !synsets[sense]!.category; sense--) {
      const twin = twinOf(sense, words, synsets);
      if (twin === undefined) continue;
      const target = synsets[twin]!;
      for (const word of words[sense]!.splice(0)) {
        if (!word.senses.has(twin)) words[twin]!.push(word);
        for (const claim of word.senses.get(sense)!.claims) {
          links[word.language].add(twin, target.category ? { ...claim, trust: claim.trust * JOINED_TRUST } : claim);
        }
        word.senses.delete(sense);
      }
      target.definition ||= synsets[sense]!.definition;
      target.gloss ??= synsets[sense]!.gloss;
    }
  }
  const kept = [...synsets.keys()].filter((sense) => words[sense]!.length > 0);
  const numbers = new Map(kept.map((sense, number) => [sense, number]));
  for (const { byKey } of Object.values(links)) {
    for (const [key, senses] of byKey) {
      byKey.set(key, new Map([...senses].map(([sense, link]) => [numbers.get(sense)!, link])));
    }
  }
  for (const [number, sense] of kept.entries()) synsets[number] = synsets[sense]!;
  synsets.length = kept.length;
}

function twinOf(sense: Sense, words: Word[][], synsets: Synset[]): Sense | undefined {
  const agreement = new Map<Sense, Map<LanguageCode, number>>();
  for (const { language, key, senses } of words[sense]!) {
    const alike = [...senses].filter(
      ([other]) => other !== sense && synsets[other]!.partOfSpeech === synsets[sense]!.partOfSpeech,
    );
    // A word of one other sense, above all a long one, is seldom shared by chance.
    const telling = alike.length > 1 ? 1 : key.includes(' ') || key.length > 8 ? 1.6 : 1.25;
    for (const [other, { weight }] of alike) {
      const byLanguage = obtain(agreement, other, () => new Map());
      const strength = telling * Math.min(1, weight / 0.6);
      byLanguage.set(language, Math.max(byLanguage.get(language) ?? 0, strength));
    }
  }
  const own = new Set(words[sense]!.map(({ language }) => language));
  const [best, second] = [...agreement]
    .map(([other, byLanguage]) => {
      const shared = new Set(words[other]!.map(({ language }) => language).filter((language) => own.has(language)));
      const dissent = shared.size - byLanguage.size;
      return { other, score: sum([...byLanguage.values()]) - 0.35 * dissent };
    })
    .sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  if (!synsets[best.other]!.category) return best.score >= 1.2 ? best.other : undefined;
  return best.score >= 1.5 && best.score - (second?.score ?? 0) >= 0.3 ? best.other : undefined;
}
